"""Tables as the home page lists them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import Player
from arcade.hosted.seat_offers import HOUSE
from arcade.tables import access
from arcade.tables.access import Caller
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat


class Listing(NamedTuple):
    table: Table
    names: list[str]
    open_seats: int
    your_turn: bool = False


def _open_seats(table: Table) -> int:
    """How many seats a person could take."""
    return sum(seat.status == "open" and (seat.any_kind or seat.kind == "human") for seat in table.seats)


def _name_at_table(seat: Seat) -> str:
    return _("House bot") if seat.hosted and seat.hosted.provider == HOUSE else seat.name or ""


def own(table: Table, caller: Caller) -> Listing:
    """One of the caller's own tables, with the names of the others at it."""
    held = access.seat_held(table, caller)
    names = [_name_at_table(seat) for number, seat in enumerate(table.seats) if seat.name and number != held]
    return Listing(table, names, _open_seats(table), table.decision_of(held) is not None)


def public(tables: Sequence[Table]) -> list[Listing]:
    """Only registered names are shown. A name at a table is free text, and could be an advertisement."""
    seated = [seat.player for table in tables for seat in table.seats if seat.player]
    registered = {str(p.pk): p for p in Player.objects.filter(pk__in=seated, handle__isnull=False)}

    def name(seat: Seat) -> str:
        if seat.hosted:
            return _name_at_table(seat)
        player = registered.get(seat.player or "")
        if seat.kind == "agent":
            return _("%(name)s (agent)") % {"name": player.name} if player else _("Guest agent")
        return player.name if player else _("Guest")

    return [
        Listing(table, [name(seat) for seat in table.seats if seat.name], _open_seats(table))
        for table in tables
    ]
