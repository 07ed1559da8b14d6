"""Every game, from start to end, by keyboard alone. Too slow for CI, so it runs only when named:

./run test tests/browser/keyboard_games.py
"""

import re

import pytest

from games.registry import GAMES
from tests.browser import test_bang, test_hex_island
from tests.browser.grid import cell
from tests.browser.keys import press
from tests.browser.pace import after, asked_alone

pytestmark = pytest.mark.timeout(1800)
SHORT = {"war": {"maxRounds": 6}, "conquest": {"botLevel": "medium"}, "catan": {"botLevel": "high"}}


def button(table, name):
    return table.board.get_by_role("button", name=re.compile(name))


def conquest(table, view):
    legal = view["legal"]
    if legal["reinforce"]:
        press(table.board.locator(f"[data-territory={legal['reinforce']['territories'][-1]}][tabindex]"))
        press(button(table, "^Place"))
    elif legal["occupy"]:
        press(button(table, r"^Move \d+ in"))
    else:
        if button(table, "^Back$").count():
            press(button(table, "^Back$"))
        if legal["attacks"] and view["state"]["seq"] < 8:
            for end in ("from", "to"):
                press(table.board.locator(f"[data-territory={legal['attacks'][0][end]}][tabindex]"))
            press(button(table, "^Roll$"))
        else:
            press(button(table, "^End turn$"))


def checkers(table, view):
    for name in view["legal"]["routes"][0]["path"]:
        press(cell(table, name))


def battleship(table, view):
    press(button(table, "^To battle|^Fire at").first)


ON_THE_BOARD = {
    "bang": lambda table, view: test_bang.make(table.board, view["moves"][0], press),
    "battleship": battleship,
    "catan": lambda table, view: test_hex_island.Player(table, press).make(
        test_hex_island.best_move(view), view
    ),
    "checkers": checkers,
    "connect-four": lambda table, view: press(cell(table, view["legal"]["columns"][-1])),
    "conquest": conquest,
    "reversi": lambda table, view: press(cell(table, view["legal"]["cells"][0])),
    "war": lambda table, view: press(
        table.board.locator(".war-hand").get_by_role("button", disabled=False).last
    ),
    "word-duel": lambda table, view: table.page.keyboard.type(view["moves"][0]["word"] + "\n"),
}


def from_the_list(table, view):
    """Ends each turn as soon as it may, so that a bot wins soon."""
    ends = [at for at, move in enumerate(view["moves"]) if move["type"] == "endTurn"]
    press(table.page.locator(f'.moves[data-seq="{view["state"]["seq"]}"] button').nth(ends[0] if ends else 0))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("controls", ["board", "list"])
def test_the_keyboard_alone_finishes_a_game(open_table, game, controls):
    table = open_table(game, GAMES[game].seats[0], config=SHORT.get(game))
    view = asked_alone(table)
    if controls == "list":
        press(table.page.get_by_role("button", name="Menu"))
        press(table.page.get_by_role("button", name="Text board and moves"))
    while view:
        (from_the_list if controls == "list" else ON_THE_BOARD[game])(table, view)
        view = after(table, view)
    table.expect_result()
    assert {entry["by"] for entry in table.api("record")["log"] if entry["seat"] == 0} <= {"player"}
