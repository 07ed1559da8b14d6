"""Reading tables, through a bounded cache of immutable values, and making and deleting their rows."""

import re
import threading
from collections import OrderedDict
from collections.abc import Collection
from contextlib import suppress

from django.db import connection
from django.db.models import QuerySet

from arcade.tables import models, snapshots, turn_clocks, wall_time
from arcade.tables.refusal import GameNotInstalled, Refusal, room_not_found, room_unreadable
from arcade.tables.table import Table
from games.registry import GAMES

CODE_LENGTH = 6
_CODE = re.compile(f"[A-Z0-9]{{{CODE_LENGTH}}}")
_CACHED_TABLES = 4000

_cache: OrderedDict[str, Table] = OrderedDict()
_lock = threading.Lock()


def clean_code(typed: str) -> str:
    """A room's code as it is stored, from the way that someone typed it."""
    code = typed.strip().upper()
    if not _CODE.fullmatch(code):
        raise room_not_found()
    return code


def cached(code: str) -> Table | None:
    """The table if this process has it in memory. Another process may have changed it since."""
    return _cache.get(code)


def remember(table: Table) -> Table:
    """Cache the table, unless a newer one is there already. Returns the newer of the two."""
    with _lock:
        known = _cache.pop(table.code, None)
        newest = known if known and known.revision > table.revision else table
        # A finished table is rarely read again, and an unreadable one must not be shown.
        if newest.status != "finished" and not newest.unreadable:
            _cache[table.code] = newest
            if len(_cache) > _CACHED_TABLES:
                _cache.popitem(last=False)
    return newest


def forget(code: str) -> None:
    """Drop the table from the cache, so that it is next read from the database."""
    with _lock:
        _cache.pop(code, None)


def forget_all() -> None:
    with _lock:
        _cache.clear()


def forget_closed() -> set[str]:
    """Drop the tables that another process has finished or deleted. Returns the codes of the open rooms."""
    with _lock:
        known = set(_cache)
    open_rooms = set(models.Room.objects.filter(wake_at__isnull=False).values_list("code", flat=True))
    for code in known - open_rooms:
        forget(code)
    return open_rooms


def load(code: str) -> Table:
    """The table as it is stored now, even an unreadable one. Only a changed snapshot is fetched."""
    known = cached(code)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT code, game, status, revision, CASE WHEN revision = %s THEN '' ELSE snapshot END,"
            " config, state FROM tables_room WHERE code = %s",
            [known.revision if known else -1, code],
        )
        found = cursor.fetchone()
    if found is None:
        forget(code)
        raise room_not_found()
    row = snapshots.Row(*found)
    return known if known and known.revision == row.revision else remember(snapshots.decode(row))


def read(code: str) -> Table:
    """The table as it is stored now, or a refusal that says why it cannot be shown."""
    table = load(code)
    if table.unreadable:
        raise room_unreadable() if table.game_id in GAMES else GameNotInstalled()
    return table


def peek(code: str) -> Table:
    """The table, possibly out of date."""
    return cached(code) or read(code)


def load_all(rooms: "QuerySet[models.Room]") -> list[Table]:
    """Without the rooms that a newer release has stored."""
    tables = []
    for row in rooms.values_list(*snapshots.Row._fields):
        with suppress(Refusal):
            tables.append(remember(snapshots.decode(snapshots.Row(*row))))
    return tables


def read_all(rooms: "QuerySet[models.Room]") -> list[Table]:
    """The rooms that can be read, so that one that cannot fails alone."""
    return [table for table in load_all(rooms) if not table.unreadable]


def end_unreadable(table: Table) -> None:
    """Finish the room with no match, unless it only waits for its game. What it stores is left as it is."""
    room = models.Room.objects.filter(code=table.code, revision=table.revision, game__in=GAMES)
    room.update(status="finished", wake_at=None, revision=table.revision + 1)


def lease_due(rooms: "QuerySet[models.Room]", most: int, seconds: float) -> list[str]:
    """The codes of the rooms whose time has come. They fall due again in that many seconds, unless served.

    A room whose game is not installed stays due, and is served once the game is back.
    """
    now = wall_time.now()
    due = rooms.filter(wake_at__lte=now, game__in=GAMES)
    codes = list(due.order_by("wake_at").values_list("code", flat=True)[:most])
    if codes:
        due.filter(code__in=codes).update(wake_at=now + seconds)
    return codes


def revisions(codes: Collection[str]) -> dict[str, int]:
    """The stored revision of each of these rooms that still exists."""
    return dict(models.Room.objects.filter(code__in=codes).values_list("code", "revision"))


def option_columns(table: Table) -> dict[str, object]:
    """The columns of a room that repeat its options, so that rooms can be found by them."""
    over_days = bool(table.options.turn_days)
    opened_by = table.host.opened_by if over_days else None
    return {"listed": table.options.listed, "over_days": over_days, "opened_by_id": opened_by}


def insert(table: Table) -> None:
    """Write the rows of a new table."""
    snapshot, config, state = snapshots.encode(table)
    models.Room.objects.create(
        code=table.code,
        game=table.game_id,
        status=table.status,
        revision=table.revision,
        snapshot=snapshot,
        config=config,
        state=state,
        wake_at=turn_clocks.wake_at(table),
        created_at=wall_time.moment(table.created),
        address=table.address,
        **option_columns(table),
    )
    insert_seats(table)


def players_at(table: Table) -> set[tuple[int, str]]:
    """Each seat's number with its player, and with its browser's player if that is another."""
    return {
        (number, player)
        for number, seat in enumerate(table.seats)
        for player in (seat.player, seat.credentials.current.browser)
        if player
    }


def insert_seats(table: Table) -> None:
    """Write the rows by which a player's rooms are found."""
    rows = [models.Seat(room_id=table.code, number=n, player_id=player) for n, player in players_at(table)]
    models.Seat.objects.bulk_create(rows)


def delete(table: Table) -> None:
    """Delete the room, unless it has changed since it was read."""
    models.Room.objects.filter(code=table.code, revision=table.revision).delete()
    forget(table.code)
