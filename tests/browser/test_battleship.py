import re

from playwright.sync_api import expect

from tests.games.battleship.seas import fleet


def ship(table, name):
    return table.board.get_by_role("button", name=re.compile(f"^{name} at"))


def draft(table):
    labels = table.board.locator(".bs-movable").evaluate_all("all => all.map(s => s.ariaLabel)")
    places = (re.fullmatch(r"(\w+) at (\w+), (\w+)", label.lower()).groups() for label in labels)
    return [dict(zip(("ship", "at", "direction"), place, strict=True)) for place in places]


def drag(table, name, to):
    """From the ship's first cell to another cell."""
    water = table.board.locator(".bs-open-water").bounding_box()

    def point(cell):
        column, row = "abcdefghij".index(cell[0]), int(cell[1:]) - 1
        return water["x"] + (column + 0.5) * water["width"] / 10, water["y"] + (row + 0.5) * water[
            "height"
        ] / 10

    table.page.mouse.move(*point(next(place["at"] for place in draft(table) if place["ship"] == name)))
    table.page.mouse.down()
    table.page.mouse.move(*point(to), steps=3)
    table.page.mouse.up()


def test_a_fleet_is_shuffled_turned_and_dragged_into_place(open_table, accessible):
    table = open_table("battleship")
    table.page.add_init_script("let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647")
    table.page.reload()
    table.turn()
    accessible(table.page)
    before = draft(table)
    table.board.get_by_role("button", name="Shuffle").click()
    assert draft(table) != before

    # A ship whose place is taken settles beside it, and gets there once the other has moved on.
    wanted = [{"ship": p.ship, "at": p.at, "direction": p.direction} for p in fleet("a1> f3> a5> h7> a10>")]
    for _ in range(3):
        for goal, now in zip(wanted, draft(table), strict=True):
            if now["direction"] == "down":
                ship(table, goal["ship"]).click()
            if now != goal:
                drag(table, goal["ship"], goal["at"])
    assert draft(table) == wanted

    ship(table, "destroyer").press("ArrowUp")
    ship(table, "destroyer").press("Enter")
    wanted[-1] |= {"at": "a9", "direction": "down"}
    table.board.get_by_role("button", name="To battle").press("Enter")
    expect(table.board.get_by_role("button", name="Fire at E5")).to_be_focused()
    assert table.view()["state"]["seas"][0]["ships"] == wanted


def test_a_battle_is_fought_by_keyboard_and_by_tapping(open_table, join_table, accessible):
    table = open_table("battleship", ["human", "human"], start=False, config={"first": 0}, phone=True)
    rival = join_table(table, "Boris")
    table.api("start", {})
    rival.turn()
    rival.send(rival.view()["moves"][1])
    rival.page.goto("/credits")
    table.board.get_by_role("button", name="To battle").tap()

    def answer():
        rival.send(rival.view()["moves"][0])
        table.turn()

    target = table.board.get_by_role("button", name="Fire at E5")
    expect(target).to_be_focused()
    assert target.bounding_box()["width"] >= 32
    table.page.keyboard.press("ArrowLeft")
    table.page.keyboard.press("Enter")
    expect(table.board.get_by_role("button", name="D5: hit")).to_be_focused()
    answer()
    accessible(table.page)
    target.tap()
    expect(table.board.get_by_role("button", name="E5: hit", exact=True)).to_be_attached()
    answer()
    for cell in ["f5", "b2", "c2", "d2", "e2", "f2", "i3", "i4", "i5", "i6", "a6", "a7", "a8", "f9"]:
        table.send({"type": "fire", "cell": cell})
        rival.send(rival.view()["moves"][0])
    table.turn()
    expect(table.board.get_by_role("img", name="carrier, length 5: sunk").first).to_be_visible()
    table.board.get_by_role("button", name="Fire at G9").tap()
    table.expect_result()
    assert table.view()["state"]["result"]["standings"][0] == {"seat": 0, "rank": 1}
    accessible(table.page)


def test_a_fleet_being_arranged_survives_a_reload_and_is_placed_when_time_runs_out(open_table):
    table = open_table("battleship")
    table.board.get_by_role("button", name="Shuffle").click()
    arranged = draft(table)
    table.page.reload()
    table.turn()
    assert draft(table) == arranged
    # The page reckons the server's time from its own age, so this makes the 15 minutes seem spent.
    table.page.add_init_script(
        "const age = performance.now.bind(performance); performance.now = () => age() + 9e5"
    )
    table.page.reload()
    expect(table.board.get_by_role("button", name="Fire at E5")).to_be_attached()
    assert table.view()["state"]["seas"][0]["ships"] == arranged


def test_a_page_that_goes_out_of_sight_leaves_its_fleet_with_the_server(open_table):
    table = open_table("battleship")
    table.turn()
    arranged = draft(table)
    with table.page.expect_response("**/draft") as saving:
        table.page.evaluate("""() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""")
    assert saving.value.ok
    assert saving.value.request.post_data_json == {"action": {"type": "place", "ships": arranged}}


def test_a_burst_of_changes_is_saved_once_with_no_need_for_the_page_to_hide(open_table):
    table = open_table("battleship")
    table.turn()
    with table.page.expect_response("**/draft") as saving:
        table.board.get_by_role("button", name="Shuffle").evaluate("""async (button) => {
            for (let presses = 0; presses < 3; presses++) {
                button.click();
                await Promise.resolve();
            }
        }""")
    assert saving.value.ok
    assert saving.value.request.post_data_json == {"action": {"type": "place", "ships": draft(table)}}
