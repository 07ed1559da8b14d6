"""Posts `gameStart`, `yourTurn` and `gameOver`, away from the path of a move.

A commit only leaves its table in a dictionary. Five times a second, the inboxes are brought into line with
those tables, so a turn that is over by then is never posted. If a process dies first, a slower job finds the
rooms whose revision is ahead of their `AnnouncedRoom`.
"""

import threading
from collections.abc import Collection, Iterator, Sequence
from uuid import UUID

from django.db.models import Exists, F, OuterRef

from accounts.models import Player
from arcade.background import celery, scheduler
from arcade.matchmaking import inbox, no_shows, seek_queue
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import AnnouncedRoom, InboxEvent, Seek
from arcade.tables import store
from arcade.tables.changes import Commit
from arcade.tables.models import Room, Seat
from arcade.tables.table import Table
from games.registry import GAMES

_ROOMS_AT_ONCE = 100

_changed: dict[str, Table] = {}
_changed_lock = threading.Lock()


def note_commits(commits: list[Commit], **_: object) -> None:
    """Receives `committed`."""
    with _changed_lock:
        for commit in commits:
            if commit.entry or commit.table.status == "playing":
                _changed[commit.table.code] = commit.table


@scheduler.every(0.2, roles=["web", *celery.QUEUES])
def announce_changed_rooms() -> None:
    with _changed_lock:
        tables = list(_changed.values())
        _changed.clear()
    for first in range(0, len(tables), _ROOMS_AT_ONCE):
        announce(tables[first : first + _ROOMS_AT_ONCE])


@scheduler.every(10, roles=["matches"])
def announce_missed_rooms() -> None:
    behind = AnnouncedRoom.objects.filter(is_over=False, revision__lt=F("room__revision"))
    of_accounts = Seat.objects.filter(room=OuterRef("pk"), player__owner__isnull=False)
    unannounced = Room.objects.filter(
        Exists(of_accounts), status="playing", wake_at__isnull=False, announced=None
    )
    codes = [*behind.values_list("room", flat=True), *unannounced.values_list("code", flat=True)]
    for first in range(0, len(codes), _ROOMS_AT_ONCE):
        tables = store.load_all(
            Room.objects.filter(code__in=codes[first : first + _ROOMS_AT_ONCE], game__in=GAMES)
        )
        readable = [table for table in tables if not table.unreadable]
        _announce(readable, _readers(readable))
        # A room that cannot be read has been ended with no result to tell.
        if lost := [table for table in tables if table.unreadable and table.status == "finished"]:
            inbox.close([_topic(table) for table in lost])
            AnnouncedRoom.objects.filter(room__in=[table.code for table in lost]).delete()


def announce(tables: Sequence[Table]) -> None:
    """Tell the players of these started tables what they have not been told. It is safe to repeat.

    Call it in the transaction that opens a table, so that `gameStart` commits with the room.
    """
    readers = _readers(tables)
    _announce([t for t in tables if readers[t.code] or any(seat.left for seat in t.seats)], readers)


def _announce(tables: Sequence[Table], readers: dict[str, dict[int, str]]) -> None:
    if not tables:
        return
    with locked():
        rooms = Room.objects.filter(code__in=[table.code for table in tables])
        stored = rooms.exclude(announced__is_over=True).values_list("code", "announced__revision")
        told = {code: revision or 0 for code, revision in stored}
        tables = [table for table in tables if table.code in told and table.revision > told[table.code]]
        _update_inboxes(tables, readers)
        AnnouncedRoom.objects.bulk_create(
            [AnnouncedRoom(room_id=t.code, revision=t.revision, is_over=bool(t.result)) for t in tables],
            update_conflicts=True,
            unique_fields=["room"],
            update_fields=["revision", "is_over"],
        )
        for table in tables:
            if table.result and table.result.reason == "aborted":
                no_shows.requeue_after_abort(table)
            elif not told[table.code] and _is_live_among_friends(table):
                # A person who is called away from this game would have to desert one table or the other.
                players = [UUID(player) for player in readers[table.code].values()]
                seek_queue.end(
                    Seek.objects.filter(player__in=players, pace="live", is_agent=False), "playing"
                )


def _is_live_among_friends(table: Table) -> bool:
    is_shared = sum(not seat.hosted for seat in table.seats) > 1
    return table.has_host and is_shared and table.status == "playing" and not table.options.turn_days


def _readers(tables: Sequence[Table]) -> dict[str, dict[int, str]]:
    """For each room, the player whose inbox hears about each seat. A seat token alone has no inbox."""
    ids = {seat.player for table in tables for seat in table.seats if not seat.credentials.current.browser}
    accounts = Player.objects.filter(pk__in=list(filter(None, ids)), owner__isnull=False)
    of_accounts = set(map(str, accounts.values_list("pk", flat=True)))
    return {
        table.code: {
            number: reader
            for number, seat in enumerate(table.seats)
            if not seat.left
            and (reader := seat.credentials.current.browser or (seat.player in of_accounts and seat.player))
        }
        for table in tables
    }


def _topic(table: Table) -> str:
    return f"game {table.code}"


def _current_events(table: Table, readers: dict[int, str]) -> Iterator[InboxEvent]:
    """The events that describe the table as it is now."""
    for number, player in readers.items():
        data = {"code": table.code, "game": table.game_id, "seat": number}
        if table.tournament_id:
            data["tournamentId"] = table.tournament_id
        decision = table.decision_of(number)
        if table.result:
            rank = next((place.rank for place in table.result.standings if place.seat == number), None)
            ending = {"matchId": table.match.id, "reason": table.result.reason, "rank": rank}
            yield inbox.event(player, "gameOver", data | ending)
            continue
        yield inbox.event(player, "gameStart", data | {"paired": not table.has_host}, topic=_topic(table))
        if decision and decision.server_acts_at is None:
            yield inbox.event(player, "yourTurn", data | {"seq": decision.id}, topic=_topic(table))


def _identity(event: InboxEvent) -> tuple[object, ...]:
    return str(event.player_id), event.type, event.data["code"], event.data["seat"], event.data.get("seq")


def _update_inboxes(tables: Collection[Table], readers: dict[str, dict[int, str]]) -> None:
    current = {_identity(e): e for table in tables for e in _current_events(table, readers[table.code])}
    still_open = InboxEvent.objects.filter(topic__in=[_topic(table) for table in tables], closed=False)
    posted = {_identity(event): event.pk for event in still_open}
    InboxEvent.objects.filter(pk__in=[posted[key] for key in posted.keys() - current]).update(closed=True)
    inbox.post(*(event for key, event in current.items() if key not in posted))
