from random import Random

import pytest

from games.reversi.bot import move_values
from games.reversi.game import GAME
from games.reversi.rules import Place, State
from tests.games import board_games
from tests.games.reversi.endings import ending, final_lead, hard_is_exact
from tests.games.reversi.positions import BLACK_PASSES, WIPEOUT, after, position


@pytest.mark.parametrize(("empties", "seed"), [*((9, seed) for seed in range(12)), (12, 20)])
def test_hard_plays_the_ending_for_the_best_final_count(empties, seed):
    assert hard_is_exact(ending(empties, seed))


@pytest.mark.parametrize(("empties", "seed"), [*((2 + seed % 8, seed) for seed in range(24)), (11, 30)])
def test_every_move_of_an_ending_has_its_exact_value(empties, seed):
    state = ending(empties, seed)
    values = move_values(board_games.turn_view(GAME, state), nodes=1)
    assert list(values) == GAME.moves(board_games.turn_view(GAME, state))
    for place, value in values.items():
        discs = board_games.move(GAME, state, place).state.discs
        assert value == -final_lead(discs[1 - state.turn], discs[state.turn], -64, 64)


def test_hard_solves_a_well_known_ending_of_twenty_empty_squares():
    """Position 40 of the French Othello federation's test set, which a2 wins by 38 discs."""
    cells = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X--------"
    discs = tuple(sum(1 << bit for bit, cell in enumerate(cells) if cell == side) for side in "XO")
    assert (
        GAME.bot(board_games.turn_view(GAME, State(discs=discs, black=0, turn=0)), "high", Random(1)).cell
        == "a2"
    )


def test_estimates_are_near_the_exact_values():
    errors = []
    for seed in range(8):
        view = board_games.turn_view(GAME, ending(14, seed))
        exact, estimated = move_values(view), move_values(view, nodes=2_000, exact_from=0)
        errors += [abs(exact[place] - estimated[place]) for place in exact]
    assert 0 < sum(errors) / len(errors) < 7


@pytest.mark.parametrize("level", ["medium", "high"])
def test_medium_and_hard_take_the_last_disc_when_they_can(level):
    view = board_games.turn_view(GAME, after(WIPEOUT.removesuffix(" c5")))
    assert GAME.bot(view, level, Random(1)) == Place(cell="c5")


def test_easy_grabs_more_discs_than_medium_does():
    states = [ending(36, seed) for seed in range(40)]

    def flipped(level):
        places = (GAME.bot(board_games.turn_view(GAME, state), level, Random(1)) for state in states)
        steps = (board_games.move(GAME, state, place) for state, place in zip(states, places, strict=True))
        return sum(len(step.events[0].flipped) for step in steps)

    assert flipped("low") > flipped("medium")


@pytest.mark.parametrize(
    ("state", "cell", "reason"),
    [
        (position("c3 d4", "b2 e4"), "a1", "Take the corner"),
        (position("a1 d4", "b1 e4 e5"), "c1", "along the edge"),
        (position("a1", "b1"), "c1", "only move"),
        (after(BLACK_PASSES.removesuffix(" f8")), "f8", "play again"),
        (after(""), "d3", "3 moves, the fewest"),
    ],
)
def test_the_coach_gives_the_reason_that_applies(state, cell, reason):
    assert reason in board_games.english(
        GAME, GAME.explain(board_games.turn_view(GAME, state), Place(cell=cell))
    )
