"""All that a change may know of the world outside its table."""

from collections.abc import Mapping
from typing import NamedTuple

from arcade.tables.values.seat import Seat


class Now(NamedTuple):
    """The time, and who is offline at one table at that time. `presence.now_at` makes it."""

    time: float
    """Seconds since 1970."""
    players_offline_for: Mapping[str, float]
    """Seconds, by player. A player who is not listed is online."""
    host_offline_for: float

    def offline_for(self, seat: Seat) -> float:
        """Seconds since the seat went offline: 0 while it is online, hosted or open."""
        return self.players_offline_for.get(seat.player, 0) if seat.player else 0

    def is_online(self, seat: Seat) -> bool:
        return seat.status != "open" and not self.offline_for(seat)
