"""A move of every game, by real clicks, in Firefox and in WebKit, which is Safari's engine."""

import pytest

from games.registry import GAMES
from tests.browser import webdriver
from tests.browser.conftest import UNHURRIED
from tests.browser.test_bang import BUTTONS as BANG_BUTTONS
from tests.browser.webdriver import until
from tests.support import error_watch

CALL = """const [path, body] = arguments;
    const headers = { "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1] };
    const post = body === null ? {} : { method: "POST", body: JSON.stringify(body) };
    return fetch(path, { headers, ...post }).then((response) => response.json());"""
BUTTON = ".board-box button"


def cells(*names):
    return [(f'[data-cell="{name}"]', "") for name in names]


def bang(view):
    kind = next(move["type"] for move in view["moves"] if move["type"] in BANG_BUTTONS)
    return [(BUTTON, BANG_BUTTONS[kind])]


def conquest(view):
    territory = view["legal"]["reinforce"]["territories"][0]
    return [(f"[data-territory={territory}] .cq-token", ""), (BUTTON, "Place")]


def word_duel(view):
    return [(f'[data-mark="control:key-{key}"]', "") for key in "crane"] + [(BUTTON, "Enter")]


CLICKS = {
    "bang": bang,
    "battleship": lambda view: [(BUTTON, "To battle")],
    "catan": lambda view: [("[data-place]", "")],
    "checkers": lambda view: cells(*view["legal"]["routes"][0]["path"]),
    "connect-four": lambda view: cells(view["legal"]["columns"][0]),
    "conquest": conquest,
    "reversi": lambda view: cells(view["legal"]["cells"][0]),
    "war": lambda view: [(".war-hand button:enabled", "")],
    "word-duel": word_duel,
}
"""For each game, what to click for the first move: a selector, and how the element's name starts."""


def call(browser, path, body=None):
    reply = browser.run(CALL, path, body)
    assert "error" not in reply, reply
    return reply


def wait_for(browser, selector):
    until(lambda: browser.run("return Boolean(document.querySelector(arguments[0]))", selector), selector)


def open_table(browser, server, game):
    """Sit down against bots, and give the first view in which the table waits for this seat alone."""
    config = {"speed": "instant", "botLevel": "low", "turnSeconds": 900}
    code = call(browser, "/api/rooms", {"game": game, "opponent": "houseBot", "config": config})["code"]
    room = f"/api/rooms/{code}"
    call(browser, f"{room}/claim", {"kind": "human", "name": "Ada"})
    call(browser, f"{room}/ready", {})
    call(browser, f"{room}/start", {})

    def asked_alone():
        view = call(browser, f"{room}/view?moves=1")
        return view["room"]["waitingOn"] == [view["you"]] and view

    view = until(asked_alone, f"a turn in {game}")
    browser.go(f"{server.url}/r/{code}")
    wait_for(browser, f'.table[data-asked="true"][data-seq="{view["state"]["seq"]}"]')
    browser.run(UNHURRIED)
    return view


def errors(browser):
    return browser.run('return JSON.parse(sessionStorage.errors ?? "[]")')


@pytest.mark.timeout(900)
@pytest.mark.parametrize("start", [webdriver.firefox, webdriver.webkit])
def test_a_move_of_every_game_is_made_with_no_script_error(start, server, tmp_path):
    """One test plays all the games, so that a browser is started only once.

    The windows keep their default size, which gives the wide layout in Firefox and the narrow one in WebKit.
    """
    with start(tmp_path) as browser:
        browser.go(f"{server.url}/credits")
        browser.run(f'document.cookie = "{error_watch.COOKIE}=1; path=/"')
        browser.go(server.url)
        for game in GAMES:
            try:
                view = open_table(browser, server, game)
                for selector, name in CLICKS[game](view):
                    browser.click(selector, name)
                wait_for(browser, f'.table:not([data-seq="{view["state"]["seq"]}"])')
            finally:
                assert errors(browser) == [], game

        # No list of errors could be trusted unless an error does reach it.
        browser.run('document.head.append(Object.assign(document.createElement("script"), { text: "1" }))')
        assert "Refused by script-src" in until(lambda: errors(browser), "a forbidden script's error")[0]
