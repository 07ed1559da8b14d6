"""The records of matches that were tried again, in every built-in game."""

from dataclasses import replace

import pytest

from games.checks.playing import played, record_of
from games.record import RECORD, BadRecord, origin_at, replay
from games.retry_origin import BadOrigin
from games.selfplay import house_bot


@pytest.fixture(scope="session")
def record(game, sample):
    match = sample.matches[1]
    return record_of(game, match.variant, match.turns, match.seed)


def test_a_retrys_record_names_its_origin_and_a_forged_origin_is_refused(game, laws, record):
    seq, variant = len(record.log) // 2, laws.VARIANTS[0]
    origin = origin_at(record, "earlier", seq, record.log[seq].seat)
    turns = played(game, variant, house_bot(game, "low"), 5, origin)
    retry = RECORD.parse(RECORD.encode(record_of(game, variant, turns, 5, origin)))
    assert (retry.format, retry.origin.match_id, retry.origin.seq) == (2, "earlier", seq)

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
