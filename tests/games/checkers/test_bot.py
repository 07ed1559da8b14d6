from random import Random

import pytest

from games.checkers.bot import move_values
from games.checkers.game import GAME
from games.checkers.game_tree import MAN
from games.search.alpha_beta import DECIDED
from tests.games import board_games
from tests.games.checkers.endings import hard_wins_with_three_kings
from tests.games.checkers.positions import path, position

# e3-f4 gives up one man and wins back more.
SACRIFICE = position("a1 c1 g1 f2 c3 e3 g3", "a3 c5 e5 g5 g7 b8 f8 h8")


def choice(state, level="high", seed=1):
    return GAME.bot(board_games.turn_view(GAME, state), level, Random(seed))


@pytest.mark.parametrize("seed", range(4))
def test_hard_wins_three_kings_against_one(seed):
    assert hard_wins_with_three_kings(seed)


@pytest.mark.parametrize("level", ["medium", "high"])
def test_medium_and_hard_give_up_a_man_to_take_more(level):
    assert choice(SACRIFICE, level) == path("e3 f4")


def test_every_move_has_a_value_and_the_sacrifice_has_the_highest():
    view = board_games.turn_view(GAME, SACRIFICE)
    values = move_values(view)
    assert list(values) == GAME.moves(view)
    assert max(values, key=values.get) == path("e3 f4")


def test_a_winning_move_has_a_proven_value_and_a_lost_man_costs_about_a_man():
    assert move_values(board_games.turn_view(GAME, position("F2", "h2")))[path("f2 g1")] > DECIDED
    values = move_values(board_games.turn_view(GAME, position("a1 c1 c3", "e5 f8 h8")), nodes=20_000)
    assert values[path("c3 d4")] < max(values.values()) - MAN // 2


def test_easy_sometimes_leaves_a_man_to_be_taken():
    state = position("a1 c3", "e5 h8")
    assert 5 < [choice(state, "low", seed) for seed in range(100)].count(path("c3 d4")) < 35


def test_hard_takes_a_repetition_when_losing_and_shuns_it_when_winning():
    shuffle = ["g1 f2", "a7 b8", "f2 g1", "b8 a7"] * 2
    for rising, falling, repeats in (("G1 E1 C1", "A7", True), ("G1", "A7 D8 F8", False)):
        state = board_games.steps(GAME, position(rising, falling), map(path, shuffle[:-1]))[-1].state
        assert (choice(state) == path(shuffle[-1])) == repeats


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (SACRIFICE, "e3 f4", "win more back"),
        (position("c3", "d4 h8"), "c3 e5", "compulsory"),
        (position("c3", "b4 d4 f6"), "c3 e5 g7", "the most: 2 pieces"),
        (position("c7", "h6"), "c7 d8", "crowns"),
        (position("F2", "h2"), "f2 g1", "wins"),
        (board_games.opening(GAME), "c3 d4", "centre"),
    ],
)
def test_the_coach_gives_the_reason_that_applies(state, move, reason):
    assert reason in board_games.english(GAME, GAME.explain(board_games.turn_view(GAME, state), path(move)))
