from dataclasses import replace

import pytest

from games import play
from games.checks.playing import played, record_of
from games.connect_four.rules import Drop
from games.contract import Resign
from games.record import BadRecord
from games.registry import GAMES
from games.review.judge import Assessment
from games.review.match_review import MOST_PIECES, finish, pieces, review, review_steps
from games.review.results import REVIEW
from games.review.steps import ERRORS, StepReviewer, verdict_of
from games.selfplay import house_bot, random_player

FOUR, WAR = GAMES["connect-four"], GAMES["war"]


def record_by(game, chooser, config, seed=1):
    return record_of(game, (2, config), played(game, (2, config), chooser, seed), seed)


def four_record(*actions):
    """Seat 0 moves first. A number is a drop in that column."""
    script = (Drop(column=action) if isinstance(action, int) else action for action in actions)
    return record_by(FOUR, lambda view, random: next(script), {"first": 0})


def test_a_missed_block_and_a_missed_win_are_blunders_with_the_coachs_reason():
    found = review(four_record(3, 3, 2, 2, 1, 0, 6, 5, 4))
    missed_win, missed_block = found.steps[6:8]
    assert (missed_win.verdict, missed_win.best) == ("blunder", {"type": "drop", "column": 4})
    assert missed_win.advice.reason["en"] == "This makes four in a row and wins."
    assert missed_win.advice.reason["ru"] != missed_win.advice.reason["en"]
    assert missed_win.advice.marks[0].place == "column:4"
    assert (missed_block.verdict, missed_block.best["column"]) == ("blunder", 4)
    assert found.steps[-1].chances == (1, 0)
    assert [seat.luck for seat in found.seats] == [0, 0]
    assert missed_block.seq in [moment.seq for moment in found.moments]


def test_only_the_centre_keeps_connect_fours_first_move_won():
    """The game was solved in 1988: the centre wins, the columns beside it draw, and the others lose."""
    losses = [review_steps(four_record(column, Resign()), range(1, 2))[0].loss for column in range(7)]
    assert losses == [1, 1, 0.5, 0, 0.5, 1, 1]


def test_an_error_in_a_solved_game_is_told_as_a_change_of_result_and_not_as_a_percentage():
    for columns, change in (
        ((0,), "a win becomes a loss"),
        ((2,), "a win becomes a draw"),
        ((2, 0), "a draw becomes a loss"),
    ):
        found = review(four_record(*columns, Resign()))
        assert change in found.steps[-2].advice.effect["en"]
        assert change in found.moments[-1].text["en"]
        assert "%" not in found.moments[-1].text["ru"]


def test_timeouts_resignations_and_stand_ins_do_not_count_against_a_player():
    record = four_record(0, play.Timeout(), Resign())
    assert [step.verdict for step in review(record).steps] == ["blunder", "forced", "forced"]
    stood_in = replace(record, log=(replace(record.log[0], by="standIn"), *record.log[1:]))
    assert [(seat.accuracy, seat.blunders) for seat in review(stood_in).seats] == [(None, 0), (None, 0)]


def test_a_match_that_is_stopped_keeps_its_last_chances():
    last_move, stop = review(four_record(3, play.End(reason="host"))).steps
    assert stop.chances == last_move.chances != (0.5, 0.5)


def test_a_game_of_pure_chance_has_luck_and_no_accuracy():
    found = review(record_by(WAR, random_player(WAR), {"mode": "classic", "maxRounds": 20}))
    assert {step.verdict for step in found.steps} == {"forced"}
    assert [seat.accuracy for seat in found.seats] == [None, None]
    assert [moment.kind for moment in found.moments] == ["luck"] * 3


@pytest.mark.parametrize("name", ["battleship", "war", "word-duel"])
def test_sound_play_is_not_accused_however_the_secrets_lie(name):
    found = review(record_by(GAMES[name], house_bot(GAMES[name], "high"), {}))
    assert not {step.verdict for step in found.steps} & {"mistake", "blunder"}
    assert all(seat.accuracy > 90 for seat in found.seats)


def test_a_loss_within_the_judges_doubt_is_not_an_error():
    assert verdict_of(Assessment("move", loss=0.3, doubt=0)) == "blunder"
    assert verdict_of(Assessment("move", loss=0.3, doubt=0.29)) == "good"
    assert verdict_of(Assessment("move", loss=0.01, doubt=0)) == "good"


def test_pieces_in_any_order_make_the_same_review():
    record = record_by(WAR, random_player(WAR), {})
    assert 1 < len(pieces(record)) <= MOST_PIECES
    steps = [step for piece in reversed(pieces(record)) for step in review_steps(record, piece)]
    assert finish(record, steps) == review(record) == REVIEW.decode(REVIEW.encode(review(record)))
    assert [step.seq for step in review(record).steps] == [entry.seq for entry in record.log]


def test_a_forged_record_gets_no_review():
    record = four_record(3, Resign())
    with pytest.raises(BadRecord):
        review(replace(record, result=replace(record.result, reason="four")))


def test_a_game_with_no_judge_is_judged_by_its_bots_rollouts():
    reviewer = StepReviewer(replace(FOUR, judge=None), 2)
    script = iter([*(Drop(column=column) for column in (0, 6, 0, 6, 0, 6)), Resign()])
    state = played(FOUR, (2, {"first": 0}), lambda view, random: next(script), 1)[-2].step.state
    missed_win = reviewer.assess(state, 0, Drop(column=3), 7)
    assert verdict_of(missed_win) in ERRORS
    assert missed_win.best == Drop(column=0)
    assert verdict_of(reviewer.assess(state, 0, Drop(column=0), 7)) == "best"
    assert reviewer.chances(state)[0] > 0.6
