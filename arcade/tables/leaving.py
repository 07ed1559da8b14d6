"""The change by which a player gives up their seat, before the game or during it."""

from dataclasses import replace

from arcade.tables import access, gameplay, seat_control, seating
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from games import play
from games.phrases import phrase, who


def leave(caller: Caller) -> Change:
    """Before the start, the seat is opened again. During play, its player takes a loss.

    A caller who has left a game changes nothing by asking again, so a retry is safe.
    """

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if any(seat.left and caller.holds(seat.credentials.current) for seat in table.seats):
            return table
        number = access.require_seat(table, caller)
        if table.status == "waiting":
            return seating.reopened(table, number)
        if table.result and table.result.reason == "resign" and number not in table.result.winners:
            return table
        if table.result and table.result.reason == "aborted" and number in table.clocks.yet_to_move:
            return table
        gameplay.require_playing(table)
        return _resign(table, number, now) if len(table.seats) == 2 else _leave_to_bot(table, number, now)

    return change


def _resign(table: Table, number: int, now: Now) -> ChangeResult:
    resignation = play.resignation(table.game)
    ended = gameplay.advance(table, number, resignation, f"server-{table.seq + 1}", "player", now)
    told = announce(ended.table, now, phrase("{who} left the game.", who=who(number)))
    return replace(told, entry=ended.entry)


def _leave_to_bot(table: Table, number: int, now: Now) -> ChangeResult:
    """A player who has been eliminated has played their part, so leaving does not change their result."""
    table = seat_control.with_control(table, number, "bot", now)
    seat, is_out = table.seats[number], table.game.is_out(table.state, number)
    flags = replace(seat.rating_flags, walked_out=not is_out)
    table = replace(
        table.with_seat(number, replace(seat, left=True, rating_flags=flags)),
        reclaims=tuple(asked for asked in table.reclaims if asked.seat != number),
    )
    if is_out:
        return announce(table, now, phrase("{who} left the game.", who=who(number)))
    return announce(
        table, now, phrase("{who} left the game. The house bot plays their seat.", who=who(number))
    )
