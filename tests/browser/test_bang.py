"""BangArena's table, played by clicking and by keyboard."""

import re
from itertools import combinations
from random import Random
from urllib.parse import urljoin

import httpx
from playwright.sync_api import expect

from games.bang.game import GAME
from tests.games.bang.conftest import scene  # noqa: F401
from tests.games.bang.scene import PLAIN, seat

BUTTONS = {"endTurn": "End turn", "takeHit": "Take the hit", "checkDynamite": "Check"}


def click(control):
    # Cards in a full hand overlap, and their left edge always shows.
    control.click(position={"x": 12, "y": 16})


def press(control):
    control.press("Enter")


def make(board, move, use=click):
    """Make one of `moves` through the board's controls."""

    def button(name):
        use(board.locator(".actions").get_by_role("button", name=name))

    def choose(*cards):
        for card in cards:
            use(board.locator(f'[data-card="{card}"][aria-pressed="false"]').first)

    def aim():
        use(board.locator(f'.target [data-seat="{move["target"]}"]'))

    match move["type"]:
        case "play":
            choose(move["card"])
            if move["target"] is None:
                return button("Play card")
            aim()
            if move["pick"] and board.locator(".bang-picks").count():
                use(board.locator(f'[data-pick="{move["pick"]}"]'))
        case "answer":
            choose(move["card"])
            button(re.compile("^Use "))
        case "discard":
            choose(*move["cards"])
            button("Discard")
        case "heal":
            button("Heal")
            choose(*move["cards"])
            button("Heal")
        case "putBack":
            use(board.locator(f'.bang-offer [data-card="{move["card"]}"]').first)
            button("Put back")
        case "draw" if move["from"] == "hand":
            aim()
        case "draw":
            button("From the deck" if move["from"] == "deck" else "Top discard")
        case "upgrade":
            use(board.locator(f'[data-upgrade="{move["upgrade"]}"]'))
        case other:
            button(BUTTONS[other])
    return None


def test_a_match_is_played_to_its_end_by_clicking_and_by_keyboard(open_table):
    table, random = open_table("bang", 4, config={"botLevel": "high"}), Random(1)
    while view := table.turn():
        plays = [move for move in view["moves"] if move["type"] == "play"]
        make(table.board, random.choice(plays or view["moves"]), random.choice([click, press]))
        expect(table.page.locator(".table")).not_to_have_attribute("data-seq", str(view["state"]["seq"]))
    table.expect_result()
    expect(table.board.locator(".bang-role")).to_have_count(4)
    expect(table.board.get_by_role("img", name="Winner")).not_to_have_count(0)


def test_eight_seats_fit_a_phone_and_signals_show_at_the_portraits(open_table, accessible):
    table = open_table("bang", ["human", *["agent"] * 7], start=False, phone=True)
    # Agents that never move keep the table still.
    with httpx.Client(base_url=urljoin(table.page.url, f"/api/rooms/{table.code}/")) as api:
        for number in range(7):
            token = api.post("claim", json={"kind": "agent", "name": f"Agent {number}"}).json()["token"]
            api.post("ready", json={}, headers={"Authorization": f"Bearer {token}"}).raise_for_status()
    table.api("start", {})
    plates = table.board.locator(".bang-plate")
    expect(plates).to_have_count(8)
    boxes = [plate.bounding_box() for plate in plates.all()]
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    for control in (*plates.all(), *table.board.locator(".bang-hand-area [data-card]").all()[:5]):
        expect(control).to_be_in_viewport(ratio=0.99)

    stranger = next(
        seat for seat, player in enumerate(table.view()["state"]["players"]) if not player["role"]
    )
    if table.board.locator(".target").count():
        # A Marshal who may draw from a hand is aiming, and a tap on a portrait would take the card.
        make(table.board, {"type": "draw", "from": "deck"})
        expect(table.board.locator(".target")).to_have_count(0)
    plates.nth(stranger).click()
    accessible(table.page)
    table.board.get_by_role("dialog").get_by_role("button", name="Raider").click()
    expect(
        table.board.locator(f".bang-seat.seat-{stranger}").get_by_role("img", name="Ada suspects: Raider")
    ).to_be_visible()
    accessible(table.page)


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


SHOW = """async ([view, events, signals]) => {
    const load = (path) => import(document.querySelector(`link[href$="/${path}"]`).href);
    const [{ h, render }, { Board }] = await Promise.all([load("preact.js"), load("bang/board.js")]);
    const box = (window.box ??= document.createElement("main"));
    Object.assign(box.style, { height: "590px", containerType: "size" });
    document.body.replaceChildren(box);
    render(null, box);
    const act = async (action) => Boolean((window.sent = action));
    render(h(Board, { view, events, act, pending: null, signals, nameOf: String }), box);
}"""


def wire(view):
    state = GAME.visible_state_codec.dump(view.state) | {"seq": 1, "result": None}
    for player in state["players"]:
        player["character"] = player["character"].replace(PLAIN, "lucky")
    return {"you": view.you, "state": state, "legal": view.legal and GAME.legal_codec.dump(view.legal)}


def test_every_rare_decision_can_be_made_through_the_board(scene, visitor):  # noqa: F811
    page = visitor(phone=True)
    page.goto("/rules/bang")
    rival, healer = (
        seat(hand="duel", front="horse"),
        seat("bonesetter", "raid ricochet", "dynamite", hearts=1),
    )
    positions = [
        scene(seat("grip"), rival, starting=True),
        scene(seat("vulture-jr"), discards="flask", starting=True),
        scene(seat("three-eyes"), starting=True),
        scene(healer, starting=True),
        scene(seat(hand="shot"), healer).play("shot", 1),
        scene(seat(hand="toss", front="jail"), rival),
        scene(seat(hand="shot raid", hearts=1)).send("endTurn"),
        scene(seat(hand="shot"), seat(hearts=1), seats=4).play("shot", 1),
    ]
    for position in positions:
        view = position.view(position.asked[1])
        for move in GAME.moves(view):
            page.evaluate(SHOW, [wire(view), [], None])
            make(page.locator("main"), GAME.action_codec.dump(move))
            sent = GAME.action_codec.load(page.evaluate("window.sent"))
            assert sent == move


def test_a_check_is_shown_large_and_claims_and_reactions_show_at_their_seats(scene, visitor):  # noqa: F811
    page = visitor()
    page.goto("/rules/bang")
    expect(page.locator("#library .bang-entry")).to_have_count(22)
    position = scene(seat(front="dynamite"), deck="shot:qh", starting=True)
    signals = {
        "claims": [{"seat": 1, "claim": "deputy"}],
        "marks": [],
        "reactions": [{"id": 1, "seat": 2, "reaction": "gg", "glyph": "GG"}],
    }
    page.evaluate(SHOW, [wire(position.view(0)), GAME.events_codec.dump(position.events), signals])
    expect(page.locator(".bang-flash")).to_contain_text(re.compile("Q.*Shot.*No blast"))
    expect(page.locator(".bang-seat.seat-1")).to_contain_text("“Deputy”")
    expect(page.locator(".bang-seat.seat-2")).to_contain_text("GG")


def test_the_board_says_what_a_newcomer_would_miss(scene, visitor):  # noqa: F811
    page = visitor(phone=True)
    page.goto("/rules/bang")
    note, main_button = page.locator(".bang-note"), page.locator(".actions .gold")

    def show(position, you, **changes):
        view = wire(position.view(you))
        view["state"] |= changes
        page.evaluate(SHOW, [view, GAME.events_codec.dump(position.events), None])

    show(scene(seat("double-barrel", "shot"), seat(hand="ricochet", hearts=1)).play("shot", 1), 1)
    expect(note).to_contain_text("and you hold one. This hit puts you out of the game.")
    expect(main_button).to_have_text("Take the hit")
    expect(page.locator('[data-seat="0"]').get_by_text("Double Barrel")).to_be_visible()

    show(scene(seat("bonesetter", "raid ricochet", hearts=1)), 0, lineUp=["marshal", "double-agent"])
    expect(page.locator(".bang-you")).to_contain_text("and the Double Agent")
    expect(note).to_contain_text("may trade two cards")
    click(page.locator(".bang-hand-area [data-card]").first)
    expect(page.get_by_role("button", name="Heal", exact=True)).to_be_visible()

    show(scene(seat(), seat(front="jail"), deck="shot:2c").send("endTurn"), 1)
    expect(note).to_contain_text("Jail took your turn")
