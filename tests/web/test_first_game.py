"""A person's first game of each kind against bots: its hints, and its clock that does not run."""

import random

import pytest

from arcade.tables import store
from games import play
from games.dice import Dice
from games.registry import GAMES
from games.selfplay import seed_from
from tests.matches.club import Club, change
from tests.web.pages import open_by_form


def press_play(site, browser, game, **fields):
    seat = browser.at(open_by_form(browser, game, **fields)["code"])
    while seat.view()["legal"] is None:
        site.pass_time(2)
    return seat


@pytest.mark.parametrize("game", GAMES)
def test_only_the_first_game_waits_for_its_player(site, game):
    browser = site.browser()
    seat = press_play(site, browser, game)
    site.pass_time(25 * 60)
    view = seat.view()
    assert view["legal"] is not None
    room = view["room"]
    assert (room["turnDeadline"], room["matchDeadline"], room["seats"][0]["timeouts"]) == (None, None, 0)
    assert open_by_form(browser, game)["view"]["room"]["untimed"] is False


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_hint_falls_due_in_random_play(game):
    wanted, chance = {hint.id: hint for hint in game.hints}, random.Random(1)
    assert len(wanted) == len(game.hints) >= 3
    variants = [{}, *({c.option: value} for c in game.choices if c.option == "mode" for value, _ in c.values)]
    for deal, config in enumerate(variants * 10):
        dice = Dice(seed_from(f"hints {deal}"))
        state = game.setup(game.options_codec.load(config), game.seats[0], dice).state
        while wanted and (asked := list(play.prompts(game, state))):
            view = play.view(game, state, asked[0])
            wanted = {key: hint for key, hint in wanted.items() if not hint.is_due(view)}
            state = play.step(game, state, asked[0], chance.choice(play.moves(game, view)), dice).state
    assert not wanted


def test_a_hint_goes_once_read_or_played_past_and_skipping_ends_them_all(site):
    seat = press_play(site, site.browser(), "word-duel")
    assert seat.view()["hint"] == "guess"
    assert "hint" not in site.at(seat.code).view()
    assert seat.ok("GET", "hints", lang="ru")["hints"]["guess"].startswith("Введите")
    assert site.at(seat.code).post("hints", {}).status_code == 401
    seat.move()
    site.pass_time(2)
    assert seat.view()["hint"] == "marks"
    assert "hint" not in seat.ok("POST", "hints", {"id": "marks"})
    seat.move()
    site.pass_time(2)
    assert seat.view()["hint"] == "rival"
    assert "hint" not in seat.ok("POST", "hints", {})


def test_a_chosen_clock_runs_and_a_room_for_friends_has_no_hints(site):
    view = press_play(site, site.browser(), "reversi", turnSeconds=15).view()
    assert view["room"]["turnDeadline"]
    assert view["hint"] == "place"
    assert store.read(open_by_form(site.browser(), "reversi", intent="room")["code"]).first_game is None


def test_a_deserted_first_game_is_a_rated_loss(site):
    club = Club(site)
    seat = press_play(site, club.person("ada"), "connect-four")
    seat.move()
    site.pass_time(40 * 60)
    own = club.summary(seat)["seats"][0]
    assert own["outcome"] == "loss"
    assert change(own) < 0


def test_a_deserted_conquest_gets_its_match_clock(site):
    seat = press_play(site, site.browser(), "conquest", seats=2)
    site.pass_time(30 * 60 + 1)
    room = seat.view()["room"]
    assert room["matchDeadline"]
    assert room["turnDeadline"]
