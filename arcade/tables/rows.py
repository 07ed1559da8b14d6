"""One transaction for a batch of changes: one update of their rooms and one insert of their steps."""

from collections.abc import Sequence
from functools import cache

import orjson
from django.db import connection, transaction

from arcade.tables import clocks, lines, models, store
from arcade.tables.changes import Entry, Outcome
from arcade.tables.table import Table
from games import play


class Overtaken(Exception):
    """Another process changed one of the rooms first."""


@cache
def _values(rows: int, columns: int) -> str:
    return ",".join([f"({','.join(['%s'] * columns)})"] * rows)


def save(batch: Sequence[tuple[Table, Outcome]]) -> None:
    """Write each outcome over the table that it was decided on: all of them, or none."""
    rooms: list[object] = []
    entries: list[object] = []
    for before, outcome in batch:
        after = outcome.table
        rooms += (after.code, before.revision, after.status, clocks.wake_at(after), *store.encode(after))
        if outcome.entry:
            entries += _entry_row(after, outcome.entry)
    # By hand, as the ORM's bulk calls cost more than the rest of a move, and cannot compare revisions.
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.execute(
            "UPDATE tables_room SET revision = v.column2 + 1, status = v.column3,"
            " wake_at = CAST(v.column4 AS double precision),"
            " snapshot = v.column5, config = v.column6, state = v.column7"
            f" FROM (VALUES {_values(len(batch), 7)}) AS v WHERE code = v.column1 AND revision = v.column2",
            rooms,  # type: ignore[arg-type]
        )
        if cursor.rowcount != len(batch):
            raise Overtaken
        if entries:
            cursor.execute(
                'INSERT INTO tables_entry (room_id, seq, seat, action_id, action, events, at, "by")'
                f" VALUES {_values(len(entries) // 8, 8)}",
                entries,  # type: ignore[arg-type]
            )
        for before, outcome in batch:
            _save_the_rest(before, outcome)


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
