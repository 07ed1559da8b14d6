"""Who is online. It lives in each process's memory, and processes tell each other once a second."""

import threading
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from arcade.tables import access, downtime, uptime, wall_time
from arcade.tables.access import Caller
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now

AFTER_REQUEST = 45
AFTER_STREAM = 10
_RENEW_EVERY = 5
_REMEMBERED = 3600

Key: TypeAlias = tuple[str, str]
"""A room's code, and a seat's player or `HOST`."""
Sighting: TypeAlias = tuple[str, str, float, float]
"""A key, when it was seen, and until when that counts as online."""

HOST = "host"

_lock = threading.Lock()
_seen: dict[Key, tuple[float, float]] = {}
_unshared: set[Key] = set()
_held: Counter[Key] = Counter()
_awake_since = _renewed = wall_time.now()


def _note(key: Key, now: float, seconds: float) -> None:
    _seen[key] = (now, now + seconds)
    _unshared.add(key)


def touch(keys: Iterable[Key], seconds: float = AFTER_REQUEST) -> None:
    """Count these as online for that many seconds from now."""
    now = wall_time.now()
    with _lock:
        for key in keys:
            _note(key, now, seconds)


@contextmanager
def kept_online(keys: list[Key], afterwards: float) -> Iterator[None]:
    """Online for as long as a stream or a wait is open. Closing one does not undo another."""
    with _lock:
        _held.update(keys)
    touch(keys)
    try:
        yield
    finally:
        now = wall_time.now()
        with _lock:
            for key in keys:
                _held[key] -= 1
                if not _held[key]:
                    del _held[key]
                    _note(key, now, afterwards)


def _offline_for(key: Key, since: float, now: float) -> float:
    if key in _held:
        return 0
    # Someone unknown to this process may have been seen just before it started.
    latest = max(_awake_since, since)
    return _seconds_gone(*_seen.get(key, (latest, latest + AFTER_REQUEST)), now)


def _seconds_gone(seen: float, until: float, now: float) -> float:
    """Nobody could be online while the site was down, so that time is not counted."""
    if now <= until:
        return 0
    return max(0, downtime.reachable_seconds(seen, now, uptime.monitor.outages) - (until - seen))


def now_at(table: Table) -> Now:
    """The time, and how long the table's players and host have been offline."""
    code, now = table.code, wall_time.now()
    players = {s.player: _offline_for((code, s.player), s.since, now) for s in table.seats if s.player}
    for decision in table.clocks.decisions:
        # An agent waits through a forced move, but sends nothing while it thinks over a choice. So that its
        # going offline does not tell the two apart, it stays online until it moves or runs out of time.
        seat = table.seats[decision.seat]
        if seat.forced_moves and seat.player and decision.was_online and not seat.timeouts:
            players[seat.player] = 0
    return Now(now, players, _offline_for((code, HOST), table.created, now))


def online_keys() -> list[Key]:
    """All who have been seen, by this process or another, and still count as online."""
    now = wall_time.now()
    with _lock:
        return [*_held, *(key for key, (_, until) in _seen.items() if now <= until)]


def keys_of(table: Table, caller: Caller) -> list[Key]:
    """Who counts as online while this caller is connected: their seat's player, the host, or both."""
    seat = access.seat_held(table, caller)
    player = None if seat is None else table.seats[seat].player
    keys = [(table.code, player)] if player else []
    return [*keys, (table.code, HOST)] if access.is_creator(table, caller) else keys


def take_unshared() -> list[Sighting]:
    """What other processes have not been told yet."""
    global _renewed
    now = wall_time.now()
    with _lock:
        if abs(now - _renewed) >= _RENEW_EVERY:
            _renewed = now
            for key in _held:
                _note(key, now, _RENEW_EVERY + AFTER_STREAM)
        told = [(*key, *_seen[key]) for key in _unshared if key in _seen]
        _unshared.clear()
    return told


def merge_shared(sightings: Iterable[Sighting]) -> None:
    """Take in what another process has seen, unless this one has seen something later."""
    with _lock:
        for code, who, at, until in sightings:
            if at >= _seen.get((code, who), (0, 0))[0]:
                _seen[code, who] = (at, until)


def forget_old(open_rooms: Container[str]) -> None:
    """Only a room that is still open has a use for how long ago someone left."""
    now = wall_time.now()
    uptime.monitor.current_outages()  # A process that has just woken must not forget who was here.
    with _lock:
        for key, (seen, until) in list(_seen.items()):
            if _seconds_gone(seen, until, now) > (_REMEMBERED if key[0] in open_rooms else AFTER_REQUEST):
                del _seen[key]
