"""Reading tables, through a bounded cache of immutable values, and making and deleting their rows."""

import re
import threading
from collections import OrderedDict
from collections.abc import Collection
from dataclasses import replace

from django.db import connection
from django.db.models import QuerySet

from arcade.tables import clock, clocks, models
from arcade.tables.refusal import room_not_found
from arcade.tables.table import Table
from games.codec import Codec

CODE_LENGTH = 6
_CODE = re.compile(f"[A-Z0-9]{{{CODE_LENGTH}}}")
_CACHED_TABLES = 4000
_TABLE: Codec[Table] = Codec(Table)

_cache: OrderedDict[str, Table] = OrderedDict()
_lock = threading.Lock()


def clean_code(typed: str) -> str:
    code = typed.strip().upper()
    if not _CODE.fullmatch(code):
        raise room_not_found()
    return code


def encode(table: Table) -> tuple[str, str, str]:
    """The `snapshot`, `config` and `state` columns."""
    game = table.game
    state = game.state_codec.encode(table.state).decode() if table.state else ""
    return _TABLE.encode(table).decode(), game.options_codec.encode(table.options).decode(), state


def _decode(snapshot: str, config: str, state: str) -> Table:
    table = _TABLE.decode(snapshot)
    game = table.game
    return replace(
        table,
        options=game.options_codec.decode(config),
        state=game.state_codec.decode(state) if state else None,
    )


def cached(code: str) -> Table | None:
    return _cache.get(code)


def remember(table: Table) -> Table:
    """Cache the table, unless a newer one is there already. Returns the newer of the two."""
    with _lock:
        known = _cache.pop(table.code, None)
        newest = known if known and known.revision > table.revision else table
        if newest.status != "finished":  # A finished table is rarely read again.
            _cache[table.code] = newest
            if len(_cache) > _CACHED_TABLES:
                _cache.popitem(last=False)
    return newest


def forget(code: str) -> None:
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


def read(code: str) -> Table:
    """The table as it is stored now. One query, which fetches the table only if it has changed."""
    known = cached(code)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT CASE WHEN revision = %s THEN NULL ELSE snapshot END, config, state"
            " FROM tables_room WHERE code = %s",
            [known.revision if known else -1, code],
        )
        row = cursor.fetchone()
    if row is None:
        forget(code)
        raise room_not_found()
    return known if known and row[0] is None else remember(_decode(*row))


def peek(code: str) -> Table:
    """The table, possibly out of date."""
    return cached(code) or read(code)


def read_all(rooms: "QuerySet[models.Room]") -> list[Table]:
    return [remember(_decode(*row)) for row in rooms.values_list("snapshot", "config", "state")]


def revisions(codes: Collection[str]) -> dict[str, int]:
    return dict(models.Room.objects.filter(code__in=codes).values_list("code", "revision"))


def insert(table: Table) -> None:
    snapshot, config, state = encode(table)
    models.Room.objects.create(
        code=table.code,
        game=table.game_id,
        status=table.status,
        revision=table.revision,
        snapshot=snapshot,
        config=config,
        state=state,
        wake_at=clocks.wake_at(table),
        created_at=clock.moment(table.created),
        address=table.address,
        listed=table.options.listed,
    )
    insert_seats(table)


def players_at(table: Table) -> set[tuple[int, str]]:
    return {
        (number, player)
        for number, seat in enumerate(table.seats)
        for player in (seat.player, seat.access.browser)
        if player
    }


def insert_seats(table: Table) -> None:
    rows = [models.Seat(room_id=table.code, number=n, player_id=player) for n, player in players_at(table)]
    models.Seat.objects.bulk_create(rows)


def delete(table: Table) -> None:
    """Delete the room, unless it has changed since it was read."""
    models.Room.objects.filter(code=table.code, revision=table.revision).delete()
    forget(table.code)
