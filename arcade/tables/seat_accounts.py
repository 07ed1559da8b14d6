"""Which accounts the players at a table belong to, and so which seats are the host's own."""

from accounts.models import Player
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from games.codec import frozen_dataclass


@frozen_dataclass
class SeatAccounts:
    """These are read before a change is submitted, so that the writer's thread makes no query for them."""

    members: dict[str, str]
    """For each player that belongs to an account, its id today. A guest who signed in has a new one."""
    accounts: dict[str, int]
    """For each such player, its account, unless that has been deleted."""

    def account_of(self, player: str | None) -> int | None:
        return self.accounts.get(player or "")

    def is_guest(self, seat: Seat) -> bool:
        return seat.player is not None and seat.player not in self.members

    def is_own_seat(self, seat: Seat, player: str | None) -> bool:
        """Whether the seat belongs to this signed-in person or this agent."""
        return player is not None and self.members.get(seat.player or "") == player

    def host_accounts(self, table: Table) -> set[int]:
        return {self.accounts[player] for player in _host_players(table) if player in self.accounts}

    def host_seats(self, table: Table) -> tuple[int, ...]:
        """The seats that a token, a cookie or an account ties to whoever opened the room."""
        players, accounts = _host_players(table), self.host_accounts(table)
        return tuple(
            number
            for number, seat in enumerate(table.seats)
            if seat.rating_flags.claimed_by_host
            or players & {seat.player, seat.credentials.current.browser}
            or self.account_of(seat.player) in accounts
        )


def _host_players(table: Table) -> set[str]:
    return {player for player in (table.host.opened_by, table.host.browser) if player}


def load(table: Table) -> SeatAccounts:
    """Read from the database which accounts this table's players belong to."""
    ids = _host_players(table) | {seat.player for seat in table.seats if seat.player}
    found = Player.objects.filter(pk__in=ids).select_related("successor")
    today = {str(player.pk): player.successor or player for player in found}
    return SeatAccounts(
        members={key: str(player.pk) for key, player in today.items() if player.kind != Player.Kind.GUEST},
        accounts={key: player.owner_id for key, player in today.items() if player.owner_id},
    )
