from random import Random

import pytest

from games.connect_four import bitboard
from games.connect_four.bot import move_values
from games.connect_four.game import GAME
from games.connect_four.rules import Drop
from games.connect_four.solver import Solver
from games.options import LEVELS
from games.selfplay import house_bot, playout, random_player
from tests.games import board_games
from tests.games.connect_four.positions import after
from tests.games.connect_four.solved import hard_keeps_the_result, solved_positions


def choices(columns, level, tries):
    view = board_games.turn_view(GAME, after(columns))
    return [GAME.bot(view, level, Random(seed)).column for seed in range(tries)]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_makes_four_rather_than_block(level):
    assert set(choices("060606", level, 10)) == {0}


@pytest.mark.parametrize("level", ["medium", "high"])
def test_medium_and_hard_block_even_when_it_cannot_save_them(level):
    assert set(choices("06060", level, 5)) == {0}
    assert set(choices("26364", level, 5)) <= {1, 5}


def test_easy_usually_blocks_and_sometimes_overlooks_it():
    assert 60 < choices("06060", "low", 100).count(0) < 95


def test_medium_stops_an_open_ended_three_in_time():
    assert set(choices("263", "medium", 10)) <= {1, 4}


def test_hard_opens_in_the_centre():
    assert choices("", "high", 1) == [3]


def test_hard_keeps_the_result_that_an_exact_solver_gives():
    assert all(hard_keeps_the_result(*position) for position in solved_positions()[:25])


def results(columns):
    values = {
        drop.column: value for drop, value in move_values(board_games.turn_view(GAME, after(columns))).items()
    }
    return "".join("DWL"[values[column]] if column in values else "." for column in range(bitboard.COLUMNS))


def test_every_drops_value_is_the_one_that_an_exact_solver_gives():
    for columns, expected in solved_positions()[:40]:
        assert results(columns) == expected


def test_the_centre_wins_its_neighbours_draw_and_the_other_first_drops_lose():
    assert results("") == "LLDWDLL"


def test_a_drop_that_makes_four_wins_and_one_that_allows_four_loses():
    assert results("06060")[1:] == "LLLLLL"
    assert results("060606")[:6] == "WLLLLL"


def test_the_book_agrees_with_a_search_of_the_drops_that_follow_it():
    checked = set()
    for columns, _ in solved_positions()[:12]:
        state = after(columns[:12])
        result = Solver().result(*state.discs)
        assert "DWL"[result] == min(results(columns[:12]), key="WDL.".index)
        checked.add(result)
    assert checked >= {1, -1}


@pytest.mark.parametrize("rival", [random_player(GAME), house_bot(GAME, "medium")])
def test_hard_never_gives_anything_away_from_the_first_move_to_the_last(rival):
    def checked_hard(view, random):
        drop, values = GAME.bot(view, "high", random), move_values(view)
        assert values[drop] == max(values.values())
        return drop

    for players in ([checked_hard, rival], [rival, checked_hard]):
        *_, last = playout(GAME, players, seed=1)
        assert last.step.state.result


@pytest.mark.parametrize(
    ("columns", "column", "reason"),
    [
        ("060606", 0, "makes four"),
        ("06060", 0, "block it"),
        ("2636", 4, "sets a trap"),
        ("0605", 0, "threatens four"),
        ("263", 4, "two places at once"),
        ("", 3, "centre"),
    ],
)
def test_the_coach_gives_the_reason_that_applies(columns, column, reason):
    assert reason in board_games.english(
        GAME, GAME.explain(board_games.turn_view(GAME, after(columns)), Drop(column=column))
    )
