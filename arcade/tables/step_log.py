"""A table's stored steps, and the record made of them."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from pydantic import ValidationError

from arcade.tables import models
from arcade.tables.changes import StepEntry
from arcade.tables.records import PlayedMatch, StoredStep
from arcade.tables.refusal import Refusal, bad_request
from arcade.tables.retry_position import ORIGIN
from arcade.tables.table import Table
from games import retry_origin
from games.dice import Dice
from games.phrases import phrase
from games.record import BadRecord, Record, RecordSeat, replay_log


def _rows(table: Table) -> "QuerySet[models.Entry]":
    return models.Entry.objects.filter(room_id=table.code).order_by("seq")


def _entries(table: Table, rows: "QuerySet[models.Entry]") -> Iterator[StepEntry]:
    """Without their actions, which may be secret."""
    decode = table.game.events_codec.decode
    by: Any
    for seq, seat, action_id, events, at, by in rows.values_list(
        "seq", "seat", "action_id", "events", "at", "by"
    ):
        try:
            decoded = decode(events)
        except ValidationError:
            raise Refusal(
                410, "NOT_FOUND", phrase("The rules have changed since those steps were played")
            ) from None
        yield StepEntry(seq=seq, seat=seat, action_id=action_id, action=None, events=decoded, at=at, by=by)


def entries(table: Table, after: int, limit: int) -> Iterator[StepEntry]:
    """The set-up is step 0."""
    if table.status == "waiting" or after >= table.seq:
        return iter(())
    return _entries(table, _rows(table).filter(seq__gt=after, seq__lte=min(table.seq, after + limit)))


def find(table: Table, seat: int, action_id: str) -> StepEntry | None:
    """The step that the seat made with this action id, so that a repeated move gets the same reply."""
    return next(_entries(table, _rows(table).filter(seat=seat, action_id=action_id)), None)


def last_move_of(table: Table, seat: int) -> int:
    """The number of the last step that the seat's player was there to make, or 0 if there is none."""
    made = _rows(table).filter(seat=seat, by="player", seq__lte=table.seq)
    own = made.exclude(action_id__startswith="server-")
    return own.values_list("seq", flat=True).last() or 0


def stored_steps(table: Table) -> list[StoredStep]:
    """Every step so far, with its action, as it is stored."""
    rows = _rows(table).filter(seq__lte=table.seq).values_list(*StoredStep._fields)
    return [StoredStep(*row) for row in rows]


def record(table: Table) -> Record:
    """The finished match's record, with its seed and its players' names."""
    if table.result is None:
        raise bad_request(phrase("The record shows the seed, so it is available once the game is over"))
    return PlayedMatch.at(table, stored_steps(table)).record(
        RecordSeat(seat=number, kind=seat.kind, name=seat.name or "", label=seat.label)
        for number, seat in enumerate(table.seats)
    )


def replayed_state(table: Table) -> Any:
    """The game's state, worked out from its seed and steps. Raises `BadRecord` if they play differently."""
    assert table.match.seed
    game, dice = table.game, Dice(table.match.seed)
    first, *rest = (step.log_entry() for step in stored_steps(table))
    retried = ORIGIN.load(first.action) if first.action else None
    opening = retry_origin.opening(game, table.options, len(table.seats), dice, retried)
    *_, last = opening, *replay_log(game, opening, rest, dice)
    same_setup = game.events_codec.dump(list(opening.events)) == first.events
    if not same_setup or (len(rest), dice.cursor) != (table.seq, table.cursor):
        raise BadRecord("The steps do not lead to the stored position.")
    return last.state
