"""Decisions that two seats make at once, through the real API."""

import pytest


@pytest.mark.parametrize(
    ("game", "config"), [("battleship", {}), ("word-duel", {}), ("war", {}), ("war", {"mode": "classic"})]
)
def test_both_decisions_sent_from_the_same_seq_apply(site, game, config):
    seats = site.playing(game, **config).seats.values()
    views = [seat.view(moves=1) for seat in seats]
    assert [view["state"]["seq"] for view in views] == [0, 0]
    replies = [seat.act(view["moves"][0], seq=0).json() for seat, view in zip(seats, views, strict=True)]
    assert [reply.get("seq") for reply in replies] == [1, 2]


def test_word_duel_serves_its_allowed_guesses(site):
    assert {"those", "geese", "fibre"} <= set(site.stranger().ok("GET", "/api/games/word-duel/words"))
