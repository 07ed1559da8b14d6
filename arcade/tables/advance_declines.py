"""The change by which a player declines every offer in advance, or stops doing so."""

from dataclasses import replace

from arcade.tables import access, gameplay, turn_clocks
from arcade.tables.access import Caller
from arcade.tables.changes import Change
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from games.phrases import phrase


def set_declining(caller: Caller, on: bool) -> Change:
    """It also applies to an offer that is open now."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        if not table.game.table_rules.declines:
            raise bad_request(phrase("This game has no offers to decline"))
        gameplay.require_playing(table)
        if (number in table.clocks.declining) == on:
            return table
        declining = tuple(sorted({*table.clocks.declining} ^ {number}))
        table = replace(table, clocks=replace(table.clocks, declining=declining))
        if table.seats[number].control != "self":  # The server is already moving for the seat.
            return table
        return turn_clocks.rescheduled(table, number, now.time)

    return change
