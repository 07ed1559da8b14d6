"""One transaction for a batch of changes: one update of their rooms and one insert of their steps."""

from collections.abc import Sequence
from itertools import starmap
from typing import Any, TypeAlias

import orjson
from django.db import IntegrityError, connection, transaction

from arcade.tables import clocks, lines, models, store
from arcade.tables.changes import Entry, Outcome
from arcade.tables.table import Table
from games import play


class Overtaken(Exception):
    """Another process changed one of the rooms first."""


# By hand, as the ORM's bulk calls cost more than the rest of a move, and cannot compare revisions. A room
# that has moved on gets a null revision, which its column refuses: the database itself undoes the batch.
_UPDATE_ROOMS = (
    "UPDATE tables_room SET revision = CASE WHEN revision = v.column2 THEN revision + 1 END,"
    " status = v.column3, wake_at = CAST(v.column4 AS double precision),"
    " snapshot = v.column5, config = v.column6, state = v.column7"
    " FROM (VALUES {}) AS v WHERE code = v.column1"
)
_INSERT_ENTRIES = (
    'INSERT INTO tables_entry (room_id, seq, seat, action_id, action, events, at, "by") VALUES {}'
)

_Statement: TypeAlias = tuple[str, list[Any]]


def _statement(sql: str, rows: list[tuple[object, ...]]) -> _Statement:
    placeholders = f"({','.join(['%s'] * len(rows[0]))})"
    return sql.format(",".join([placeholders] * len(rows))), [value for row in rows for value in row]


def _run(statements: list[_Statement], rooms: int) -> None:
    with connection.cursor() as cursor:
        for sql, values in statements:
            try:
                cursor.execute(sql, values)
            except IntegrityError as error:
                if "revision" in str(error).partition("\n")[0]:
                    raise Overtaken from None
                raise
            if sql.startswith("UPDATE") and cursor.rowcount != rooms:  # One has been deleted.
                raise Overtaken


def _only_moves(before: Table, outcome: Outcome) -> bool:
    same_players = outcome.table.seats is before.seats
    return before.status == "playing" and same_players and not outcome.lines and not outcome.effects


def save(batch: Sequence[tuple[Table, Outcome]]) -> None:
    """Write each outcome over the table that it was decided on: all of them, or none."""
    rooms = [_room_row(before, outcome.table) for before, outcome in batch]
    statements = [_statement(_UPDATE_ROOMS, rooms)]
    if entries := [_entry_row(outcome.table, outcome.entry) for _, outcome in batch if outcome.entry]:
        statements.append(_statement(_INSERT_ENTRIES, entries))
    if connection.vendor == "postgresql" and all(starmap(_only_moves, batch)):
        # Statements sent together are one transaction there, and one round trip in place of four.
        together = "; ".join(sql for sql, _ in statements), [v for _, values in statements for v in values]
        _run([together], len(batch))
    else:
        with transaction.atomic(savepoint=False):
            _run(statements, len(batch))
            for before, outcome in batch:
                _save_the_rest(before, outcome)


def _room_row(before: Table, after: Table) -> tuple[object, ...]:
    return after.code, before.revision, after.status, clocks.wake_at(after), *store.encode(after)


def _entry_row(table: Table, entry: Entry) -> tuple[object, ...]:
    action = orjson.dumps(play.dump_action(table.game, entry.action) if entry.action else None).decode()
    events = table.game.events_codec.encode(list(entry.events)).decode()
    return table.code, entry.seq, entry.seat, entry.action_id, action, events, entry.at, entry.by


def _save_the_rest(before: Table, outcome: Outcome) -> None:
    after = outcome.table
    for effect in outcome.effects:
        effect()
    if outcome.lines:
        lines.save(after, outcome.lines)
    if after.seats is not before.seats and store.players_at(after) != store.players_at(before):
        models.Seat.objects.filter(room_id=after.code).delete()
        store.insert_seats(after)
