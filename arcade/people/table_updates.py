"""Changing every table that some players are or were at, so that open pages see it at once."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from uuid import UUID

from django.db import close_old_connections

from arcade.tables import chat_edits, chat_store, models, seat_control, seating, store, writer
from arcade.tables.changes import Change, ChangeResult, ChatLine
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.tables.values.credentials import Credentials, SeatCredentials
from arcade.tables.values.seat import Seat
from arcade.tables.values.time_and_presence import Now

ERASED_NAME = "Deleted player"
# Few enough that other tables' moves get into the same transactions.
_AT_ONCE = 10


def _write_all(codes: Iterable[str], change_for: Callable[[str], Change]) -> None:
    waiting = deque(sorted(set(codes)))
    while waiting:
        changes: dict[str, Change] = {}
        while waiting and len(changes) < _AT_ONCE:
            code = waiting.popleft()
            with unless_deleted():
                changes[code] = change_for(code)
        close_old_connections()
        for code, done in [(code, writer.submit(code, change)) for code, change in changes.items()]:
            try:
                with unless_deleted():
                    done.result()
            except chat_edits.LinesOutdated:
                waiting.append(code)


@contextmanager
def unless_deleted() -> Iterator[None]:
    """A room that has been deleted meanwhile needs no change."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "ROOM_NOT_FOUND":
            raise


def change_all(codes: Iterable[str], change: Change) -> None:
    """Make the change in each room, and wait for all of them. A room that has gone is skipped."""
    _write_all(codes, lambda code: change)


def rooms_of(players: Collection[UUID]) -> set[str]:
    """The codes of the rooms in which the players have a seat or have talked."""
    seated = models.Seat.objects.filter(player__in=players).values_list("room_id", flat=True)
    return {*seated, *models.Line.objects.filter(player__in=players).values_list("room_id", flat=True)}


def _edit_their_lines(players: Collection[UUID], edit: chat_edits.Edit) -> None:
    read = partial(chat_store.by_players, players=players)
    _write_all(rooms_of(players), lambda code: chat_edits.prepare(code, read, edit))


def _is_among(player: str | None, players: Collection[UUID]) -> bool:
    return player is not None and UUID(player) in players


def _with_seats(table: Table, players: Collection[UUID], edit: Callable[[Seat], Seat]) -> Table:
    seats = tuple(edit(seat) if _is_among(seat.player, players) else seat for seat in table.seats)
    return table if seats == table.seats else replace(table, seats=seats)


def _with_muted_names(table: Table, players: Collection[UUID], name: str) -> Table:
    """A room also keeps the names of the muted players who have left their seats."""
    muted = tuple(replace(m, name=name) if _is_among(m.player, players) else m for m in table.conduct.muted)
    return (
        table if muted == table.conduct.muted else replace(table, conduct=replace(table.conduct, muted=muted))
    )


def _edited(lines: Iterable[ChatLine], edit: Callable[[ChatLine], ChatLine]) -> tuple[ChatLine, ...]:
    return tuple(edit(line) for line in lines if edit(line) != line)


def _unseated(table: Table, players: Collection[UUID]) -> Table:
    """The table with these players' seats open again, if it has not started."""
    for number, seat in enumerate(table.seats):
        if table.status == "waiting" and _is_among(seat.player, players):
            table = seating.reopened(table, number)
    return table


def mute(players: Collection[UUID], unseat: bool) -> None:
    """Mute the players at their unfinished tables.

    A running game goes on, as ending it would punish others.
    """

    def muted(seat: Seat) -> Seat:
        voice = replace(seat.voice, muted=True, muted_by_sanction=True)
        return seat if seat.voice.muted else replace(seat, voice=voice)

    def change(table: Table, now: Now) -> Table:
        return _with_seats(_unseated(table, players) if unseat else table, players, muted)

    seats = models.Seat.objects.filter(player__in=players).exclude(room__status="finished")
    change_all(seats.values_list("room_id", flat=True), change)


def unlist_rooms(players: Collection[UUID]) -> None:
    """Take the rooms that these players host off the home page."""

    def change(table: Table, now: Now) -> ChangeResult:
        room = models.Room.objects.filter(code=table.code)
        unlisted = replace(table, options=replace(table.options, listed=False))
        return ChangeResult(table=unlisted, effects=(lambda: room.update(listed=False),))

    listed = store.read_all(models.Room.objects.filter(listed=True).exclude(status="finished"))
    change_all(
        [table.code for table in listed if any(_is_among(host, players) for host in table.host_players)],
        change,
    )


def unmute(players: Collection[UUID]) -> None:
    """Undo `mute`. A seat stays muted if its host muted it, or if staff closed its table."""

    def freed(seat: Seat) -> Seat:
        voice = replace(seat.voice, muted=False, muted_by_sanction=False)
        return replace(seat, voice=voice) if seat.voice.muted_by_sanction else seat

    change_all(rooms_of(players), lambda table, now: _with_seats(table, players, freed))


def rename(players: Collection[UUID], name: str) -> None:
    def change(lines: Sequence[ChatLine], table: Table, now: Now) -> ChangeResult:
        renamed = _with_seats(table, players, lambda seat: replace(seat, name=name, label=None))
        renamed = _with_muted_names(renamed, players, name)
        return ChangeResult(table=renamed, lines=_edited(lines, lambda line: replace(line, name=name)))

    _edit_their_lines(players, lambda lines: partial(change, lines))


def erase(players: Collection[UUID]) -> None:
    """Remove the players' names and talk, stop their tokens working, and let a bot finish their games."""

    def emptied(seat: Seat) -> Seat:
        return replace(
            seat,
            name=ERASED_NAME,
            label=None,
            credentials=SeatCredentials(),
            voice=replace(seat.voice, recent_lines=()),
        )

    def silenced(line: ChatLine) -> ChatLine:
        return replace(line, name=ERASED_NAME, text="", removed=line.kind != "system", player=None)

    def change(lines: Sequence[ChatLine], table: Table, now: Now) -> ChangeResult:
        said = _edited(lines, silenced)
        table = _with_seats(_unseated(table, players), players, emptied)
        table = _with_muted_names(table, players, ERASED_NAME)
        for number, seat in enumerate(table.seats):
            if table.status == "playing" and _is_among(seat.player, players):
                table = seat_control.with_control(table, number, "bot", now)
        # An unreadable table is always written again, which drops any names in a broken snapshot.
        return ChangeResult(table=replace(table) if table.unreadable else table, lines=said)

    _edit_their_lines(players, lambda lines: partial(change, lines))


def set_agent_key(agent: UUID, key_digest: str | None) -> None:
    """At a table that the server has paired, an agent's key is its seat's token. None closes the seat."""

    def with_key(seat: Seat) -> Seat:
        return replace(seat, credentials=SeatCredentials(current=Credentials(token=key_digest)))

    def change(table: Table, now: Now) -> Table:
        return table if table.has_host else _with_seats(table, [agent], with_key)

    change_all(rooms_of([agent]), change)
