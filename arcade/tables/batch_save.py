"""Saves a batch of changes at once, with one update of their rooms and one insert of their steps."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import lru_cache
from itertools import chain, count, islice, repeat, starmap
from typing import Any, TypeAlias

import orjson
from django.db import IntegrityError, connection, transaction

from arcade.tables import chat_store, models, snapshots, store, turn_clocks
from arcade.tables.changes import ChangeResult, StepEntry
from arcade.tables.retry_position import ORIGIN
from arcade.tables.table import Table
from games import play
from games.retry_origin import Origin


class RevisionConflict(Exception):
    """Another process changed one of the rooms first."""


# The SQL is written by hand, because the ORM's bulk calls cost more than the rest of a move and cannot
# compare revisions. A room that has changed meanwhile gets a null revision, which fails the whole batch.
_UPDATE_ROOMS = (
    "UPDATE tables_room SET revision = CASE WHEN revision = v.column2 THEN revision + 1 END,"
    " status = v.column3,"
    # Once a room has finished, only its summary changes when it is due.
    " wake_at = CASE WHEN status = 'finished' THEN wake_at ELSE CAST(v.column4 AS double precision) END,"
    " snapshot = v.column5, config = v.column6, state = v.column7"
    " FROM (VALUES {}) AS v WHERE code = v.column1"
)
_INSERT_ENTRIES = (
    'INSERT INTO tables_entry (room_id, seq, seat, action_id, action, events, at, "by") VALUES {}'
)
_ROOM_COLUMNS, _ENTRY_COLUMNS = 7, 8
_PREPARED_UP_TO = 4
"""The most rooms in a prepared statement. A larger batch shares the cost of planning among its rooms."""

_Row: TypeAlias = tuple[Any, ...]


def _values(rows: int, columns: int, placeholders: Iterator[str]) -> str:
    return ",".join(f"({','.join(islice(placeholders, columns))})" for _ in range(rows))


@lru_cache(256)
def _one_statement(rooms: int, entries: int) -> str:
    numbered = (f"${number}" for number in count(1))
    update = _UPDATE_ROOMS.format(_values(rooms, _ROOM_COLUMNS, numbered))
    insert = _INSERT_ENTRIES.format(_values(entries, _ENTRY_COLUMNS, numbered))
    return f"WITH steps AS ({insert}) {update}" if entries else update


@lru_cache(1)
def _raw_cursor(database: Any) -> Any:
    """A raw cursor binds values on the server, so PostgreSQL can prepare the statement. Django's cannot.

    The cursor is reused because it caches how to convert each type of value.
    """
    from psycopg import RawCursor

    return RawCursor(database)


def _write_to_postgresql(rooms: list[_Row], entries: list[_Row]) -> int:
    """Write the rooms and the steps in one round trip, and return how many rooms were updated."""
    connection.ensure_connection()
    sql, values = _one_statement(len(rooms), len(entries)), list(chain(*rooms, *entries))
    with connection.wrap_database_errors:
        cursor = _raw_cursor(connection.connection)
        return int(cursor.execute(sql, values, prepare=len(rooms) <= _PREPARED_UP_TO).rowcount)


def _write_to_sqlite(rooms: list[_Row], entries: list[_Row]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            _UPDATE_ROOMS.format(_values(len(rooms), _ROOM_COLUMNS, repeat("%s"))), list(chain(*rooms))
        )
        updated = int(cursor.rowcount)
        cursor.executemany(_INSERT_ENTRIES.format(_values(1, _ENTRY_COLUMNS, repeat("%s"))), entries)
    return updated


def _only_moves(before: Table, outcome: ChangeResult) -> bool:
    """Whether the change needs no rows but its room's and its step's."""
    same_players = outcome.table.seats is before.seats
    return before.status == "playing" and same_players and not outcome.lines and not outcome.effects


def save(batch: Sequence[tuple[Table, ChangeResult]]) -> None:
    """Write each outcome over the table that it was decided on: all of them, or none."""
    try:
        _save(batch)
    except IntegrityError:
        if connection.in_atomic_block:  # The room is being created, so no other process has seen it.
            raise
        decided_on = {before.code: before.revision for before, _ in batch}
        if store.revisions(list(decided_on)) != decided_on:
            raise RevisionConflict from None
        raise


def _save(batch: Sequence[tuple[Table, ChangeResult]]) -> None:
    rooms = [_room_row(before, outcome.table) for before, outcome in batch]
    entries = [_entry_row(outcome.table, outcome.entry) for _, outcome in batch if outcome.entry]
    on_postgresql = connection.vendor == "postgresql"
    # One statement is atomic by itself, which saves the round trips of BEGIN and COMMIT.
    one_statement = on_postgresql and all(starmap(_only_moves, batch))
    with nullcontext() if one_statement else transaction.atomic(savepoint=False):
        updated = (_write_to_postgresql if on_postgresql else _write_to_sqlite)(rooms, entries)
        if updated != len(rooms):  # A room has been deleted.
            raise RevisionConflict
        for before, outcome in batch:
            _save_the_rest(before, outcome)


def _room_row(before: Table, after: Table) -> _Row:
    return after.code, before.revision, after.status, turn_clocks.wake_at(after), *snapshots.encode(after)


def _entry_row(table: Table, entry: StepEntry) -> _Row:
    if isinstance(entry.action, Origin):
        action = ORIGIN.encode(entry.action).decode()
    else:
        action = orjson.dumps(play.dump_action(table.game, entry.action) if entry.action else None).decode()
    events = table.game.events_codec.encode(list(entry.events)).decode()
    return table.code, entry.seq, entry.seat, entry.action_id, action, events, entry.at, entry.by


def _save_the_rest(before: Table, outcome: ChangeResult) -> None:
    after = outcome.table
    for effect in outcome.effects:
        effect()
    if outcome.lines:
        chat_store.save(after, outcome.lines)
    if after.seats is not before.seats and store.players_at(after) != store.players_at(before):
        models.Seat.objects.filter(room_id=after.code).delete()
        store.insert_seats(after)
