"""Tables as the home page lists them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import Player
from arcade.hosted.seat_offers import HOUSE
from arcade.tables import wall_time
from arcade.tables.player_games import PlayerGame
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat


class Listing(NamedTuple):
    table: Table
    names: list[str]
    open_seats: int
    your_turn: bool = False
    move_by: datetime | None = None
    """The visitor's deadline in a game over days."""


def _open_seats(table: Table) -> int:
    """How many seats a person could take."""
    return sum(seat.status == "open" and (seat.any_kind or seat.kind == "human") for seat in table.seats)


def _name_at_table(seat: Seat) -> str:
    return _("House bot") if seat.hosted and seat.hosted.provider == HOUSE else seat.name or ""


def own(game: PlayerGame) -> Listing:
    """One of the visitor's own tables, with the names of the others at it."""
    table = game.table
    others = [seat for number, seat in enumerate(table.seats) if seat.name and number != game.seat]
    move_by = wall_time.moment(game.deadline) if game.deadline and table.options.turn_days else None
    return Listing(table, list(map(_name_at_table, others)), _open_seats(table), game.is_your_turn, move_by)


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
