import re
from random import Random

from playwright.sync_api import Locator, expect

from games.contract import View
from games.hex_island.game import GAME
from tests.browser import keys
from tests.browser.pace import after, asked_alone, skip

PLAIN = {
    "roll": "Roll",
    "endTurn": "End turn",
    "acceptTrade": "Accept",
    "declineTrade": "Decline",
    "cancelTrade": "Withdraw the offer",
}
WARES = {"buildRoad": "Road", "buildSettlement": "Settlement", "buildCity": "City", "buyCard": "Card"}
CARDS = {
    "playKnight": "Knight",
    "playRoadBuilding": "Road Building",
    "playPlenty": "Plenty",
    "playMonopoly": "Monopoly",
}


def best_move(view):
    sight = View(
        view["you"], GAME.visible_state_codec.load(view["state"]), GAME.legal_codec.load(view["legal"])
    )
    return GAME.action_codec.dump(GAME.bot(sight, "high", Random(0)))


class Player:
    """Makes any move with the board's own controls, using each through `press`."""

    def __init__(self, table, press):
        self.board, self.press = table.board, press
        self.tray = self.board.locator(".hex-panel")

    def button(self, within, name):
        self.press(self.board.locator(within).get_by_role("button", name=re.compile(f"^{name}")))

    def pick(self, side, cards):
        row = self.tray.get_by_role("group", name=side)
        for resource, number in cards.items():
            for _ in range(number):
                self.press(row.get_by_role("button", name=f"Add {resource}"))

    def clear(self):
        chosen = self.tray.locator('.hex-less[aria-disabled="false"]')
        while chosen.count():
            self.press(chosen.first)

    def make(self, action, view):
        kind = action["type"]
        if kind in PLAIN:
            self.button(".hex", PLAIN[kind])
        elif kind in WARES:
            if view["state"]["phase"] == "main":
                self.button(".hex-build", WARES[kind])
            if kind != "buyCard":
                self.press(self.board.locator(f'[data-place="{action.get("edge", action.get("corner"))}"]'))
        elif kind == "moveRobber":
            self.press(self.board.locator(f'[data-place="{action["hex"]}"]'))
            if len(view["legal"]["robber"][action["hex"]]) > 1:
                self.press(self.tray.locator(f".seat-{action['victim']}"))
        elif kind == "discard":
            self.pick("You give", action["cards"])
            self.button(".hex-panel", "Discard")
        elif kind in CARDS:
            self.play_card(action)
        elif kind == "confirmTrade":
            self.button(f".hex-answers .seat-{action['partner']}", "Trade")
        else:
            self.trade(action)

    def play_card(self, action):
        self.press(self.board.locator(".hex-hand .hex-development"))
        self.button(".hex-panel", f"Play ?{CARDS[action['type']]}")
        if "cards" in action:
            self.pick("You get", action["cards"])
            self.button(".hex-panel", "Take \\(")
        if "resource" in action:
            self.button(".hex-kinds", action["resource"])

    def trade(self, action):
        countering = action["type"] == "counterTrade"
        self.button(".hex", "Counter" if countering else "Trade")
        expect(self.tray.get_by_role("group", name="You get")).to_be_visible()
        self.clear()
        self.pick("You get", action["get"])
        if action["type"] == "bankTrade":
            ((resource, price),) = action["give"].items()
            self.button(".hex-bank-trade", f"{price} ?{resource}")
        else:
            self.pick("You give", action["give"])
            self.button(".hex-panel", "Send counter-offer" if countering else "Offer to players")


def test_a_game_is_finished_by_clicking(open_table, accessible):
    """Each kind of move is clicked the first time, and so is the last point. The rest go through the API."""
    table = open_table("catan", seats=3, phone=True)
    view, clicked, decisions = asked_alone(table), set(), 0
    while view:
        action, decisions = best_move(view), decisions + 1
        kind = action["type"]
        scores = view["state"]["mine"]["points"] >= 8 and kind in WARES
        if kind in clicked and not scores:
            view = skip(table, view, action)
            continue
        assert asked_alone(table)["state"]["seq"] == view["state"]["seq"]
        if kind == "endTurn":
            accessible(table.page)
        Player(table, Locator.click).make(action, view)
        clicked.add(kind)
        view = after(table, view)
    table.expect_result()
    sent = [entry["by"] for entry in table.api("record")["log"] if entry["seat"] == 0]
    assert sent == ["player"] * decisions


def test_the_arrow_keys_move_between_corners_and_the_focus_follows_to_the_road(open_table):
    table = open_table("catan")
    table.turn()
    focused, keyboard = table.board.locator(":focus"), table.page.keyboard
    keys.reach(table.board.locator('.hex-target[tabindex="0"]'))
    first = int(focused.get_attribute("data-place"))
    keyboard.press("ArrowDown")
    corner = int(focused.get_attribute("data-place"))
    assert corner > first
    keyboard.press("Enter")
    expect(focused).to_have_accessible_name(re.compile("^Road from"))
    keyboard.press("Enter")
    expect(table.page.locator(".feed")).to_contain_text("Ada builds a road.")
    assert table.view()["state"]["players"][0]["settlements"] == [corner]


def test_on_a_phone_an_opening_settlement_is_shown_first_and_a_closed_shop_says_why(open_table, accessible):
    table = open_table("catan", phone=True, dark=True)
    view = table.turn()
    corner = best_move(view)["corner"]
    target = table.board.locator(f'[data-place="{corner}"]')
    assert min(target.bounding_box()[side] for side in ("width", "height")) >= 32
    # The browser works out the geometry for itself: it must agree with the server's.
    hexes = GAME.resources["games/catan/board"]()["corners"][corner]["hexes"]
    tiles = [f"{view['state']['terrain'][at]} {view['state']['numbers'].get(at, '')}".strip() for at in hexes]
    expect(target).to_have_accessible_name(re.compile(rf"{corner} \({', '.join(tiles)}"))

    table.board.get_by_role("button", name=re.compile("^City")).tap(force=True)
    expect(table.board.get_by_text("Everyone places two settlements and roads first.")).to_be_visible()
    target.tap()
    assert table.view()["state"]["players"][0]["settlements"] == []
    accessible(table.page)
    table.board.get_by_role("button", name="Settle here").tap()
    expect(table.board.locator(".hex-for-road").first).to_be_attached()
    assert table.view()["state"]["players"][0]["settlements"] == [corner]


def test_a_counter_offer_shows_its_clock_survives_a_reload_and_says_when_it_was_not_sent(open_table):
    view = None
    while not view:
        table = open_table("catan", config={"botLevel": "high"}, phone=True)
        view = asked_alone(table)
        while view and "counterTrade" not in view["legal"]["actions"]:
            view = skip(table, view, best_move(view))
    table.turn()
    table.board.get_by_role("button", name="Counter").tap()
    form = table.board.get_by_role("region", name="Counter-offer", exact=True)
    expect(form.get_by_role("timer")).to_be_visible()
    form.get_by_role("group", name="You get").get_by_role("button", name="Add ore").tap()
    written = form.locator(".hex-card").all_inner_texts()
    table.page.reload()
    expect(form.locator(".hex-card")).to_have_text(written)
    # Declining from elsewhere closes the offer, as the clock does.
    table.send({"type": "declineTrade"})
    expect(table.board.get_by_role("alert")).to_contain_text("The offer closed before you sent this.")
