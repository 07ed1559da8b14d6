"""Conquest's 3D table. WebGL is drawn in software here, so every page is a phone's size."""

from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pace import after
from tests.browser.test_coach import ask_the_coach
from tests.browser.test_conquest import armies, press, tap, territory
from tests.browser.test_small_screens import swipe

PROBES = Path(__file__).with_name("conquest_probes.js")
LABEL_PLACES = (
    "() => [...document.querySelectorAll('.cq-territory > g')].map((g) => g.getAttribute('transform'))"
)
LIVE_CONTEXTS = "() => probes.contexts.filter((context) => !context.isContextLost()).length"


def switch(table):
    return table.board.locator(".cq-switch")


def watch_webgl(table):
    table.page.add_init_script(path=PROBES)
    table.page.evaluate(f"() => {{ {PROBES.read_text()} }}")


def settle(table):
    """Wait until the table has stopped drawing, and give the number of its draws so far."""
    return table.page.evaluate("probes.settle()")


def expect_3d(table):
    expect(table.board.locator(".cq-3d canvas")).to_have_count(2)
    assert settle(table)


def choose_3d(table):
    watch_webgl(table)
    switch(table).click()
    expect_3d(table)


def label_places(table):
    settle(table)
    return table.page.evaluate(LABEL_PLACES)


def weakest(view):
    return min(view["legal"]["reinforce"]["territories"], key=lambda name: armies(view, name))


def rolled_faces(table):
    """The faces on top of the 3D dice, which must be those that the panel has from the server."""
    settle(table)
    faces = table.page.evaluate("probes.readDice()")
    told = table.board.locator(".cq-dice .die").evaluate_all("(dice) => dice.map((die) => die.ariaLabel)")
    assert [f"Die: {face}" for face in faces] == told
    return faces


def test_a_game_is_finished_by_tapping_on_a_phone_and_then_replayed(open_table, accessible):
    """The player attacks until every face of a die has come up, and then only defends, and soon loses."""
    table = open_table("conquest", 2, config={"botLevel": "high"}, phone=True)
    page, view, faces = table.page, table.turn(), set()
    choose_3d(table)
    while view:
        legal = view["legal"]
        if legal["reinforce"]:
            tap(table, weakest(view))
            press(table, f"Place {legal['reinforce']['armiesLeft']}")
        elif legal["occupy"]:
            press(table, f"Move {legal['occupy']['max']} in")
        else:
            if table.board.get_by_role("button", name="Back", exact=True).count():
                press(table, "Back")
            if legal["attacks"] and len(faces) < 6:
                tap(table, legal["attacks"][0]["from"], legal["attacks"][0]["to"])
                if not faces:
                    accessible(page)
                press(table, "Roll")
                after(table, view)
                faces.update(rolled_faces(table))
            else:
                press(table, "End turn")
        view = after(table, view)
    table.expect_result()
    expect_3d(table)
    assert faces == {1, 2, 3, 4, 5, 6}

    # The replay remembers the choice, and its jumps use the one table that it has built.
    page.goto(f"/matches/{table.view()['room']['matchId']}/replay")
    expect_3d(table)
    page.keyboard.press("End")
    expect(table.board.locator(".cq-territory.seat-1")).to_have_count(30)
    expect_3d(table)
    assert page.evaluate("probes.contexts.length") == 2


def test_the_table_loads_when_chosen_and_gives_way_to_the_chart_with_the_selection(open_table):
    table = open_table("conquest", 2, phone=True)
    page, chosen = table.page, weakest(table.turn())
    selection = table.board.locator(f"[data-territory={chosen}][aria-pressed=true]")
    tap(table, chosen)
    loaded = (
        "() => performance.getEntriesByType('resource').some(({ name }) => /three|table-3d\\//.test(name))"
    )
    assert not page.evaluate(loaded)
    choose_3d(table)
    assert page.evaluate(loaded)
    expect(selection).to_be_visible()

    page.keyboard.press("Shift")
    selection.focus()
    page.evaluate("probes.contexts[0].getExtension('WEBGL_lose_context').loseContext()")
    expect(table.board.get_by_text("The browser stopped drawing the 3D table.")).to_be_visible()
    expect(table.board.locator("canvas")).to_have_count(0)
    expect(selection).to_be_focused()

    switch(table).click()
    expect_3d(table)
    assert page.evaluate(LIVE_CONTEXTS) == 2
    switch(table).click()
    page.wait_for_function(f"() => ({LIVE_CONTEXTS})() === 0")
    expect(selection).to_be_visible()
    page.reload()
    expect(switch(table)).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(
    ("missing", "notice"), [("WebGL", "cannot draw the 3D table"), ("three.js", "could not be loaded")]
)
def test_the_chart_stays_when_the_table_cannot_start(open_table, missing, notice):
    table = open_table("conquest", 2, phone=True, tolerate="ERR_FAILED")
    view = table.turn()
    watch_webgl(table)
    if missing == "WebGL":
        table.page.evaluate("probes.withoutWebGL = true")
    else:
        table.page.route("**/three.js", lambda route: route.abort())
    tap(table, weakest(view))
    switch(table).click()
    expect(table.board.get_by_text(notice)).to_be_visible()
    expect(switch(table)).to_have_attribute("aria-pressed", "false")
    press(table, f"Place {view['legal']['reinforce']['armiesLeft']}")
    assert after(table, view)["legal"]["phase"] == "attack"


def test_the_camera_is_steered_without_making_a_move_and_shows_the_coachs_move(open_table):
    table = open_table("conquest", 2, phone=True, locale="ru")
    page, view = table.page, table.turn()
    choose_3d(table)
    home = label_places(table)
    tokens = [token.bounding_box() for token in table.board.locator(".cq-token").all()]
    assert all(max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) > 32 for a, b in combinations(tokens, 2))
    box = table.board.locator(".cq-3d").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag_from_a_target():
        territory(table, weakest(view)).hover()
        page.mouse.down()
        page.mouse.move(x, y)
        territory(table, weakest(view)).hover()
        page.mouse.up()

    for steer in (
        drag_from_a_target,
        lambda: swipe(page, (x - 40, y, -40, 0), (x + 40, y, 40, 0)),
        lambda: press(table, "Повернуть стол"),
        lambda: page.keyboard.press("Shift+ArrowUp"),
    ):
        steer()
        assert label_places(table) != home
        expect(table.board.locator(".chosen")).to_have_count(0)
        press(table, "Показать всю карту")
        assert label_places(table) == home

    # From a far corner, the camera goes to the move that the coach marks.
    page.mouse.move(box["x"] + box["width"] - 10, box["y"] + 10)
    page.mouse.wheel(0, -1000)
    expect(table.board.get_by_role("button", name="Показать всю карту")).to_be_visible()
    corner = label_places(table)
    advice = ask_the_coach(table)
    expect(page.locator(".marks")).to_have_attribute("data-places", advice["marks"][0]["place"])
    assert label_places(table) != corner


def test_a_spectators_camera_follows_a_move_unless_it_is_steered_and_a_still_table_draws_nothing(open_table):
    table = open_table("conquest", ["agent", "agent"], start=False, phone=True, motion=True)
    page, room = table.page, f"/api/rooms/{table.code}"
    agents = page.context.browser.new_context(base_url=page.url)
    seats = []
    for name in ("Bo", "Cy"):
        token = agents.request.post(f"{room}/claim", data={"kind": "agent", "name": name}).json()["token"]
        seats.append({"Authorization": f"Bearer {token}"})
        assert agents.request.post(f"{room}/ready", data={}, headers=seats[-1]).ok
    table.api("start", {})
    on_turn = seats[table.view()["state"]["turn"]["seat"]]

    def place_an_army():
        view = agents.request.get(f"{room}/view", headers=on_turn).json()
        seq, action = view["state"]["seq"], {"type": "reinforce", "territory": weakest(view), "armies": 1}
        move = {"actionId": f"move-{seq}", "expectedSeq": seq, "action": action}
        assert agents.request.post(f"{room}/actions", data=move, headers=on_turn).ok
        page.wait_for_selector(f'.table[data-seq="{seq + 1}"]')

    # A notice about these silent agents could otherwise resize the map, which moves the camera.
    table.board.locator(".cq-map").evaluate("(map) => (map.style.height = '340px')")
    choose_3d(table)
    home = label_places(table)
    # The page itself notes that the camera has moved, as it may be back before this test looks.
    page.evaluate(
        """() => new MutationObserver(() => (probes.followed = true))
            .observe(document.querySelector(".cq-territory > g"), { attributeFilter: ["transform"] })"""
    )
    place_an_army()
    page.wait_for_function(
        f"(home) => probes.followed && String(({LABEL_PLACES})()) === String(home)", arg=home
    )

    press(table, "Zoom in")
    zoomed, draws = label_places(table), settle(table)
    place_an_army()
    assert label_places(table) == zoomed != home
    assert settle(table) > draws

    draws = settle(table)
    assert agents.request.post(f"{room}/chat", data={"text": "Land ho"}, headers=on_turn).ok
    expect(page.get_by_text("Land ho").first).to_be_attached()
    assert settle(table) == draws
    agents.close()
