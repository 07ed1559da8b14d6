"""The changes in who moves for a seat while its player is not there."""

from dataclasses import replace

from arcade.tables import access, gameplay, turn_clocks
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.refusal import bad_request, game_over
from arcade.tables.seating import require_not_left, seat_at
from arcade.tables.table import Table
from arcade.tables.values.seat import Control
from arcade.tables.values.time_and_presence import Now
from games.options import Speed
from games.phrases import phrase, who

LONG_GONE = 60
STALLING = 2
"""After this many timeouts in a row, a player counts as gone even with their page open."""


def with_control(table: Table, number: int, control: Control, now: Now) -> Table:
    """The table with someone else moving for the seat, from its open decision onwards."""
    seat = table.seats[number]
    if seat.control == control or seat.left:
        return table
    return turn_clocks.rescheduled(table.with_seat(number, replace(seat, control=control)), number, now.time)


def require_absent(table: Table, number: int, seconds: int, now: Now) -> None:
    """Guards everything that is done to a seat on the grounds that its player has gone."""
    seat = seat_at(table, number)
    if not seat.player:
        raise bad_request(phrase("No person or agent holds that seat"))
    if table.options.turn_days:
        raise bad_request(phrase("In a game over days, a player who is offline has not left"))
    require_not_left(seat)
    offline = now.offline_for(table.seats[number])
    if not offline:
        raise bad_request(phrase("That seat is online"))
    if offline < seconds:
        raise bad_request(
            phrase(
                "That seat has been offline for {offline} seconds; it takes {needed}",
                offline=int(offline),
                needed=seconds,
            )
        )
    decision = table.decision_of(number)
    if seat.kind == "agent" and decision and decision.was_online and now.time < decision.deadline:
        raise bad_request(phrase("That agent may be thinking: wait until its deadline has passed"))


def _require_absent_or_stalling(table: Table, number: int, seconds: int, now: Now) -> None:
    if seat_at(table, number).timeouts < STALLING:
        require_absent(table, number, seconds, now)


def auto(caller: Caller, on: bool) -> Change:
    """The caller turns the game's default moves on or off for their own seat."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        if table.status == "finished":
            return table
        seat = table.seats[number]
        if seat.control in (
            "away",
            "bot",
        ):  # The player is back, so a rival cannot take the seat again at once.
            table = table.with_seat(number, replace(seat, timeouts=0))
        return with_control(table, number, "auto" if on else "self", now)

    return change


def away(caller: Caller, number: int) -> Change:
    """The caller puts a rival who has been gone for a minute, or keeps timing out, on the default moves."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        by = access.require_seat(table, caller)
        gameplay.require_playing(table)
        _require_absent_or_stalling(table, number, LONG_GONE, now)
        if table.seats[number].control != "self":
            return table
        notice = phrase("{by} put {who} on auto until they come back.", by=who(by), who=who(number))
        return announce(with_control(table, number, "away", now), now, notice)

    return change


def hand_to_bot(caller: Caller, number: int) -> Change:
    """The host has the house bot play for a seat that is offline or keeps timing out.

    At a table with no host any player can, but must give an offline rival a minute first.
    """

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if table.has_host:
            access.require_host(table, caller, now)
        else:
            access.require_seat(table, caller)
        gameplay.require_playing(table)
        if seat_at(table, number).control == "bot":
            return table
        _require_absent_or_stalling(table, number, 0 if table.has_host else LONG_GONE, now)
        notice = phrase("The house bot is playing for {who}.", who=who(number))
        return announce(with_control(table, number, "bot", now), now, notice)

    return change


def give_back(caller: Caller, number: int) -> Change:
    """The host returns a seat to its player, from the house bot or the default moves."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        access.require_host(table, caller, now)
        gameplay.require_playing(table)
        if seat_at(table, number).hosted:
            raise bad_request(phrase("No person or agent holds that seat: /resume asks a model to try again"))
        require_not_left(table.seats[number])
        if table.seats[number].control not in ("bot", "away"):
            return table
        return announce(
            with_control(table, number, "self", now), now, phrase("{who} is back.", who=who(number))
        )

    return change


def set_speed(caller: Caller, speed: Speed) -> Change:
    """The host sets how long bots pause between their moves."""

    def change(table: Table, now: Now) -> Table:
        access.require_host(table, caller, now)
        if table.status == "finished":
            raise game_over()
        return replace(table, options=replace(table.options, speed=speed))

    return change
