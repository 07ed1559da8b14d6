from dataclasses import replace

import pytest

from games import play
from games.connect_four import bitboard
from games.connect_four.game import GAME
from games.connect_four.rules import Drop
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.phrases import in_english, translate
from games.selfplay import seed_from
from tests.games import board_games
from tests.games.connect_four.positions import after
from tests.games.open_spiel import compare_random_games

DRAWN = "166245256121421220155503415006636400344333"


def test_the_board_is_seven_by_six_and_starts_empty():
    view = board_games.turn_view(GAME, after(""))
    assert view.state.board == ((None,) * 7,) * 6
    assert view.legal.columns == (0, 1, 2, 3, 4, 5, 6)


def test_the_first_player_is_chosen_by_the_option_or_by_the_first_draw():
    assert [board_games.opening(GAME, first).turn for first in (0, 1)] == [0, 1]
    for seed in map(seed_from, range(8)):
        assert GAME.setup(TwoPlayerOptions(), 2, Dice(seed)).state.turn == Dice(seed).below(2)


def test_a_disc_falls_to_the_lowest_empty_cell_and_the_turn_passes():
    state, events = board_games.move(GAME, after("3"), Drop(column=3))
    assert GAME.events_codec.dump(list(events)) == [{"type": "dropped", "seat": 1, "column": 3, "row": 4}]
    assert [row[3] for row in GAME.view(state, None).state.board] == [None, None, None, None, 1, 0]
    assert state.turn == 0


def test_a_full_column_is_neither_offered_nor_accepted():
    assert 3 not in board_games.turn_view(GAME, after("333333")).legal.columns
    assert board_games.refusal(GAME, after("333333"), Drop(column=3)) == "COLUMN_FULL"


@pytest.mark.parametrize("column", [-1, 7, 10**30])
def test_a_column_off_the_board_is_refused(column):
    assert board_games.refusal(GAME, after(""), Drop(column=column)) == "INVALID_COLUMN"


@pytest.mark.parametrize(
    ("columns", "line"),
    [
        ("0011223", {(0, 5), (1, 5), (2, 5), (3, 5)}),
        ("6565656", {(6, 5), (6, 4), (6, 3), (6, 2)}),
        ("01122323363", {(0, 5), (1, 4), (2, 3), (3, 2)}),
        ("65544343303", {(6, 5), (5, 4), (4, 3), (3, 2)}),
        ("001133442", {(0, 5), (1, 5), (2, 5), (3, 5), (4, 5)}),
    ],
    ids=["across", "up", "rising", "falling", "five"],
)
def test_four_or_more_in_a_line_win(columns, line):
    state = after(columns)
    assert (state.result.reason, state.result.winners) == ("four", (0,))
    assert {(cell.column, cell.row) for cell in GAME.view(state, None).state.winning_line} == line


def test_a_line_does_not_run_from_the_top_of_one_column_into_the_next():
    assert after("1060600506051").result is None


def test_a_full_board_with_no_four_is_a_draw():
    result = after(DRAWN).result
    assert (result.reason, [standing.rank for standing in result.standings]) == ("full", [1, 1])


def test_four_made_with_the_last_disc_wins():
    last = 1 << 5
    four = 0b111 << 2
    rest = bitboard.BOARD ^ last ^ four
    state = replace(after(""), discs=(rest, four), turn=1)
    assert board_games.move(GAME, state, Drop(column=0)).state.result.winners == (1,)


@pytest.mark.parametrize(("columns", "chosen"), [("", 3), ("333333", 2), ("333333222222", 4)])
def test_a_timeout_drops_nearest_to_the_centre_and_left_before_right(columns, chosen):
    assert board_games.move(GAME, after(columns), play.Timeout()).events[0].column == chosen


def test_the_distinct_positions_of_each_ply_match_oeis_a212693():
    states, counts, dice = [after("")], [1], board_games.dice()
    drops = [Drop(column=column) for column in range(7)]
    for _ in range(8):
        steps = (
            GAME.apply(state, state.turn, drop, dice)
            for state in states
            for drop in drops
            if not state.result
            and bitboard.landing_cells(sum(state.discs)) & bitboard.COLUMN_BITS[drop.column]
        )
        states = {step.state.discs: step.state for step in steps}.values()
        counts.append(len(states))
    assert counts == [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]


def test_random_games_agree_with_open_spiel():
    assert compare_random_games(GAME, range(1000)) > 20_000


def test_the_text_board_says_who_you_are_and_numbers_columns_as_actions_do():
    lines = GAME.text(GAME.view(after("034"), 1)).splitlines()
    assert lines[0].endswith("You are O.")
    assert lines[-3:] == ["X . . O X . .", "0 1 2 3 4 5 6", "Last drop: X in column 4."]


def test_an_agent_reads_the_column_that_it_sent_and_the_browser_is_told_to_count_from_1():
    (line,) = GAME.narrate(board_games.move(GAME, after(""), Drop(column=3)).events[0])
    assert in_english(line.phrase) == "#0 drops a disc in column 3."
    assert translate(line.phrase, GAME.translations("en")) == "{0} drops a disc in column [3]."
