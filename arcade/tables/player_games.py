"""A player's unfinished games, with those that wait for them first."""

import math
from typing import NamedTuple
from uuid import UUID

from arcade.tables import access, downtime, models, store, uptime
from arcade.tables.access import Caller
from arcade.tables.over_days import MAX_PER_ACCOUNT
from arcade.tables.table import Table

_MOST_LIVE = 24


class PlayerGame(NamedTuple):
    table: Table
    seat: int
    deadline: float | None
    """When the player's time runs out, if the game is waiting for them."""

    @property
    def is_your_turn(self) -> bool:
        return self.deadline is not None


def turns_first(player_id: str) -> list[PlayerGame]:
    """The games of a browser's player: their turns by nearest deadline, and then the rest, newest first."""
    rooms = (
        models.Room.objects.filter(seats__player=UUID(player_id))
        .exclude(status="finished")
        .order_by("-created_at")
    )
    tables = [
        *store.read_all(rooms.filter(over_days=False)[:_MOST_LIVE]),
        *store.read_all(rooms.filter(over_days=True)[: 2 * MAX_PER_ACCOUNT]),  # Rematches are not capped.
    ]
    outages, games = uptime.monitor.current_outages(), {}
    for stored in tables:
        table = downtime.give_back(stored, outages)
        seat = access.seat_held(table, Caller(address="", player=player_id))
        if seat is not None:
            decision = table.decision_of(seat)
            deadline = decision.deadline if decision and decision.server_acts_at is None else None
            games[table.code] = PlayerGame(table, seat, deadline)
    return sorted(games.values(), key=lambda game: (game.deadline or math.inf, -game.table.created))
