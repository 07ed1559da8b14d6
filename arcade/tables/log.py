"""A table's stored steps, and the record made of them."""

from collections.abc import Iterator
from typing import Any

import orjson
from django.db.models import QuerySet

from arcade.tables import clock, models
from arcade.tables.changes import Entry
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from games.dice import Dice, commitment
from games.record import LogEntry, Record, RecordSeat, setup_of


def _rows(table: Table) -> "QuerySet[models.Entry]":
    return models.Entry.objects.filter(room_id=table.code).order_by("seq")


def _entries(table: Table, rows: "QuerySet[models.Entry]") -> Iterator[Entry]:
    """Without their actions, which may be secret."""
    decode = table.game.events_codec.decode
    by: Any
    for seq, seat, action_id, events, at, by in rows.values_list(
        "seq", "seat", "action_id", "events", "at", "by"
    ):
        yield Entry(seq=seq, seat=seat, action_id=action_id, action=None, events=decode(events), at=at, by=by)


def entries(table: Table, after: int, limit: int) -> Iterator[Entry]:
    """The set-up is step 0."""
    if table.status == "waiting" or after >= table.seq:
        return iter(())
    return _entries(table, _rows(table).filter(seq__gt=after, seq__lte=min(table.seq, after + limit)))


def find(table: Table, seat: int, action_id: str) -> Entry | None:
    return next(_entries(table, _rows(table).filter(seat=seat, action_id=action_id)), None)


def record(table: Table) -> Record:
    if table.result is None or table.seed is None:
        raise bad_request("The record shows the seed, so it is available once the game is over")
    game = table.game
    by: Any
    log = []
    columns = ("seq", "seat", "action_id", "action", "events", "at", "by")
    for seq, seat, action_id, action, events, at, by in _rows(table).filter(seq__gt=0).values_list(*columns):
        log.append(
            LogEntry(
                seq=seq,
                seat=seat,
                action_id=action_id,
                action=orjson.loads(action),
                events=orjson.loads(events),
                at=clock.iso(at),
                by=by,
            )
        )
    return Record(
        game=game.id,
        rules_version=game.rules_version,
        config=game.options_codec.dump(table.options),
        seats=tuple(
            RecordSeat(seat=n, kind=seat.kind, name=seat.name or "", label=seat.label)
            for n, seat in enumerate(table.seats)
        ),
        seed_commitment=commitment(table.seed),
        seed=table.seed,
        setup=setup_of(game, game.setup(table.options, len(table.seats), Dice(table.seed))),
        log=tuple(log),
        result=table.result,
    )
