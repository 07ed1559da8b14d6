"""What every game's judge and `redeal` must do."""

from dataclasses import replace
from random import Random

import pytest

from games import play
from games.dice import Dice
from games.record import RECORD, BadRecord, origin_at, replay
from games.retry_origin import BadOrigin
from games.review.match_review import review_steps
from games.review.results import STEPS
from games.review.steps import ERRORS, StepReviewer
from games.selfplay import house_bot, random_player, seed_from
from tests.contract.playing import played, record_of


@pytest.fixture(scope="session")
def turns(game, laws):
    return played(game, laws.VARIANTS[0], house_bot(game, "low"), 1)


@pytest.fixture(scope="session")
def record(game, laws, turns):
    return record_of(game, laws.VARIANTS[0], turns, 1)


def decisions(turns, count):
    """About `count` steps, each as its number, the state before it and its turn."""
    return [
        (seq, turns[seq - 1].step.state, turns[seq]) for seq in range(1, len(turns), len(turns) // count + 1)
    ]


def has_open_trade(state):
    """A disguise may take away the cards that Hex Island's seats have offered, which cannot really happen."""
    return bool(getattr(getattr(state, "turn", None), "offer", None))


def test_a_new_deal_is_lawful_and_changes_only_what_the_seat_cannot_see(game, laws):
    differed = False
    for variant in laws.VARIANTS:
        for seq, state, _ in decisions(played(game, variant, random_player(game), 2), 12):
            for seat in (seat for seat in range(variant[0]) if not game.is_out(state, seat)):
                dealt = game.redeal(state, seat, Dice(seed_from(seq)))
                laws.check(dealt)
                assert game.view(dealt, seat) == game.view(state, seat)
                assert game.redeal(dealt, seat, Dice(seed_from(seq))) == dealt
                differed |= dealt != state
    assert differed == game.table_rules.secrets


def test_what_a_player_could_not_see_does_not_change_the_judges_opinion(game, laws, turns):
    reviewer, random = StepReviewer(game, laws.VARIANTS[0][0]), Random(3)
    for seq, state, turn in decisions(turns, 20 if game.table_rules.secrets else 2):
        twins = [game.redeal(state, turn.seat, Dice(seed_from(seq)))]
        if game.table_rules.secrets and not has_open_trade(state):
            twins.append(laws.disguise(state, turn.seat, random))
        action = random.choice(game.moves(game.view(state, turn.seat)))
        opinion = reviewer.assess(state, turn.seat, action, seq)
        assert all(reviewer.assess(twin, turn.seat, action, seq) == opinion for twin in twins)


def test_a_step_is_reviewed_with_a_legal_better_move_and_chances(game, turns, record):
    first = len(turns) // 2
    steps = review_steps(record, range(first, first + 4))
    assert STEPS.decode(STEPS.encode(steps)) == steps
    assert review_steps(record, range(first + 1, first + 2)) == steps[1:2]
    for step in steps:
        play.step(
            game, turns[step.seq - 1].step.state, step.seat, play.load_action(game, step.best), Dice("00")
        )
        assert 0 <= step.loss <= step.stake <= 1
        assert all(0 <= chance <= 1 for chance in step.chances)
        assert sum(step.chances) > 0.999
        assert (step.advice is not None) == (step.verdict in ERRORS)
        assert step.verdict not in ("best", "forced") or step.best == step.played


def retry_of(game, variant, record, seq, seed):
    origin = origin_at(record, f"match-before-{seed}", seq, record.log[seq].seat)
    turns = played(game, variant, house_bot(game, "low"), seed, origin)
    return turns, RECORD.parse(RECORD.encode(record_of(game, variant, turns, seed, origin)))


def test_a_retry_starts_from_what_the_seat_saw_and_its_record_verifies(game, laws, turns, record):
    seq = len(record.log) // 2
    retried, retry = retry_of(game, laws.VARIANTS[0], record, seq, 5)
    seat = retry.origin.seat
    assert (retry.format, retry.origin.match_id, retry.origin.seq) == (2, "match-before-5", seq)
    assert game.view(retried[0].step.state, seat) == game.view(turns[seq].step.state, seat)
    steps = list(replay(retry))
    assert steps[-1].state == retried[-1].step.state
    game.report(steps)

    again, second_retry = retry_of(game, laws.VARIANTS[0], retry, len(retry.log) // 2, 6)
    assert list(replay(second_retry))[-1].state == again[-1].step.state

    (earlier,) = retry.origin.history
    shortened = replace(retry.origin, seq=0, history=(replace(earlier, moves=()),))
    for forged in (None, replace(retry.origin, seq=seq + 1), shortened):
        with pytest.raises(BadRecord):
            list(replay(replace(retry, origin=forged)))


def test_a_retry_needs_a_seat_and_a_position_that_is_still_open(record):
    for seq, seat in (
        (-1, 0),
        (len(record.log), 0),
        (len(record.log) + 1, 0),
        (0, -1),
        (0, len(record.seats)),
    ):
        with pytest.raises(BadOrigin):
            origin_at(record, "match", seq, seat)


def test_an_ordinary_record_is_still_of_format_1(record):
    assert record.format == 1
    assert "origin" not in RECORD.dump(record)
