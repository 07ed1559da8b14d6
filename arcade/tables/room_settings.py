"""The change to a room's options and number of seats, before its game starts."""

from dataclasses import replace

from arcade.tables import models, store
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from arcade.tables.values.time_and_presence import Now
from games.options import Options
from games.phrases import phrase


def change_to(options: Options, seat_count: int) -> Change:
    """Every player keeps their seat, and the table is told."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if options == table.options and seat_count == len(table.seats):
            return table
        same_starter = getattr(options, "first", None) == getattr(table.options, "first", None)
        changed = replace(
            _resized(table, seat_count),
            options=options,
            first_seat=table.first_seat if same_starter else None,
        )
        room = models.Room.objects.filter(code=table.code)
        told = announce(changed, now, phrase("The host changed the settings."))
        return replace(told, effects=(lambda: room.update(**store.option_columns(changed)),))

    return change


def _resized(table: Table, count: int) -> Table:
    """Open seats are taken away before those of bots, and the last ones first."""
    surplus = len(table.seats) - count
    if surplus <= 0:
        return replace(table, seats=table.seats + (Seat(kind="agent", any_kind=True),) * -surplus)
    spare = [number for number, seat in enumerate(table.seats) if not seat.player]
    if len(spare) < surplus:
        raise bad_request(phrase("More players are seated than that: remove one from their seat first"))
    removed = sorted(spare, key=lambda number: (table.seats[number].status != "open", -number))[:surplus]
    kept = tuple(seat for number, seat in enumerate(table.seats) if number not in removed)
    return replace(table, seats=kept, reclaims=())
