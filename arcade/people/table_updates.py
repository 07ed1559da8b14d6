"""Changing every table that some players are or were at, so that open pages see it at once."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from uuid import UUID

from django.db import close_old_connections

from arcade.tables import chat_store, models, seat_control, seating, writer
from arcade.tables.changes import Change, ChangeResult, ChatLine
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.tables.values.credentials import Credentials, SeatCredentials
from arcade.tables.values.now import Now
from arcade.tables.values.seat import Seat

ERASED_NAME = "Deleted player"
# Few enough that other tables' moves get into the same transactions.
_AT_ONCE = 10


def change_all(codes: Iterable[str], change: Change) -> None:
    codes = sorted(set(codes))
    close_old_connections()
    for first in range(0, len(codes), _AT_ONCE):
        for done in [writer.submit(code, change) for code in codes[first : first + _AT_ONCE]]:
            error = done.exception()
            if error and not (isinstance(error, Refusal) and error.code == "ROOM_NOT_FOUND"):
                raise error


def rooms_of(players: Collection[UUID]) -> set[str]:
    seated = models.Seat.objects.filter(player__in=players).values_list("room_id", flat=True)
    return {*seated, *models.Line.objects.filter(player__in=players).values_list("room_id", flat=True)}


def _is_among(player: str | None, players: Collection[UUID]) -> bool:
    return player is not None and UUID(player) in players


def _with_seats(table: Table, players: Collection[UUID], edit: Callable[[Seat], Seat]) -> Table:
    seats = tuple(edit(seat) if _is_among(seat.player, players) else seat for seat in table.seats)
    return table if seats == table.seats else replace(table, seats=seats)


def _edited_lines(
    table: Table, players: Collection[UUID], edit: Callable[[ChatLine], ChatLine]
) -> tuple[ChatLine, ...]:
    theirs = (line for line in chat_store.after(table, 0) if _is_among(line.player, players))
    return tuple(edit(line) for line in theirs if edit(line) != line)


def _unseated(table: Table, players: Collection[UUID]) -> Table:
    """Before the start, their seats are open again."""
    for number, seat in enumerate(table.seats):
        if table.status == "waiting" and _is_among(seat.player, players):
            table = seating.reopened(table, number)
    return table


def mute(players: Collection[UUID], unseat: bool) -> None:
    """A game under way goes on, as ending it would punish the others."""

    def muted(seat: Seat) -> Seat:
        voice = replace(seat.voice, muted=True, muted_by_sanction=True)
        return seat if seat.voice.muted else replace(seat, voice=voice)

    def change(table: Table, now: Now) -> Table:
        return _with_seats(_unseated(table, players) if unseat else table, players, muted)

    seats = models.Seat.objects.filter(player__in=players).exclude(room__status="finished")
    change_all(seats.values_list("room_id", flat=True), change)


def unmute(players: Collection[UUID]) -> None:
    """Undoes `mute` alone: a host's mute stays, and so does a closed table's."""

    def freed(seat: Seat) -> Seat:
        voice = replace(seat.voice, muted=False, muted_by_sanction=False)
        return replace(seat, voice=voice) if seat.voice.muted_by_sanction else seat

    change_all(rooms_of(players), lambda table, now: _with_seats(table, players, freed))


def rename(players: Collection[UUID], name: str) -> None:
    def change(table: Table, now: Now) -> ChangeResult:
        renamed = _with_seats(table, players, lambda seat: replace(seat, name=name, label=None))
        return ChangeResult(
            table=renamed, lines=_edited_lines(table, players, lambda line: replace(line, name=name))
        )

    change_all(rooms_of(players), change)


def erase(players: Collection[UUID]) -> None:
    """Their names and talk go, their tokens stop working, and a bot finishes their games."""

    def emptied(seat: Seat) -> Seat:
        return replace(
            seat,
            name=ERASED_NAME,
            label=None,
            credentials=SeatCredentials(),
            voice=replace(seat.voice, recent_lines=()),
        )

    def silenced(line: ChatLine) -> ChatLine:
        return replace(line, name=ERASED_NAME, text="", removed=True, player=None)

    def change(table: Table, now: Now) -> ChangeResult:
        said = _edited_lines(table, players, silenced)
        table = _with_seats(_unseated(table, players), players, emptied)
        for number, seat in enumerate(table.seats):
            if table.status == "playing" and _is_among(seat.player, players):
                table = seat_control.with_control(table, number, "bot", now)
        # An unreadable table is always written again, which drops any names in a broken snapshot.
        return ChangeResult(table=replace(table) if table.unreadable else table, lines=said)

    change_all(rooms_of(players), change)


def set_agent_key(agent: UUID, key_digest: str | None) -> None:
    """At a table that the server has paired, an agent's key is its seat's token. None closes the seat."""

    def with_key(seat: Seat) -> Seat:
        return replace(seat, credentials=SeatCredentials(current=Credentials(token=key_digest)))

    def change(table: Table, now: Now) -> Table:
        return table if table.has_host else _with_seats(table, [agent], with_key)

    change_all(rooms_of([agent]), change)
