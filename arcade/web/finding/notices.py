"""What needs a player just now. Every page shows it as a badge, in its title and, if urgent, on a card."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Player
from arcade.matchmaking import inbox
from arcade.matchmaking.models import Challenge, InboxEvent, Seek
from arcade.people import blocks
from arcade.tables import store
from arcade.tables.models import Room
from arcade.tables.table import Table
from arcade.tournaments import lists
from games.registry import GAMES


@dataclass(frozen=True)
class Notices:
    up_to: int
    """The newest inbox event that these notices take into account."""
    calls: list[Table]
    """The live games that the server has started for the player, who is on some other page."""
    turns: set[str]
    """The rooms where someone is waiting for the player's move. Nobody waits in a live game against bots."""
    received: list[Challenge]
    sent: list[Challenge]
    seeks: list[Seek]
    expects_news: bool
    """False for a guest who is waiting for nothing. Nobody can challenge a guest, who has no public name."""

    @property
    def count(self) -> int:
        return len(self.turns | {table.code for table in self.calls}) + len(self.received)

    @property
    def live_seek(self) -> Seek | None:
        return next((seek for seek in self.seeks if seek.pace == "live"), None)

    @property
    def title(self) -> str:
        """What to put in front of the tab's title."""
        if not self.count:
            return ""
        if self.calls:
            return f"({self.count}) {_('Your game has started')}"
        return f"({self.count}) {_('New challenge') if self.received else _('Your turn')}"


def open_challenges(player: Player) -> list[Challenge]:
    """Those that the player has received or sent. A block hides one at once, before it expires."""
    involving = Challenge.objects.filter(Q(sender=player) | Q(recipient=player))
    found = involving.filter(status=Challenge.Status.OPEN, game__in=GAMES).order_by("created")
    offers = list(found.select_related("sender", "recipient"))
    kept_apart = blocks.kept_apart_from(player.pk) if offers else set()
    return [offer for offer in offers if not {str(offer.sender_id), str(offer.recipient_id)} & kept_apart]


def for_player(player: Player, at_room: str = "") -> Notices:
    """`at_room` is the code of the table that the player is looking at, which speaks for itself."""
    up_to = inbox.latest_id(str(player.pk))
    events = InboxEvent.objects.filter(player=player, closed=False, type__in=["gameStart", "yourTurn"])
    seats, turns = {}, set()
    for kind, data in events.values_list("type", "data"):
        seats[data["code"]] = data["seat"]
        if kind == "yourTurn":
            turns.add(data["code"])
    live = store.read_all(Room.objects.filter(code__in=seats, over_days=False))
    shared = [table for table in live if table.status == "playing" and _is_shared(table, seats[table.code])]
    elsewhere = [table for table in shared if table.code != at_room]
    against_bots = {table.code for table in live} - {table.code for table in shared}
    offers = open_challenges(player)
    seeks = list(player.seeks.filter(room=None, game__in=GAMES).order_by("created"))
    # A paired game may be aborted, and its player is then back in the queue.
    is_paired = any(not table.has_host for table in shared)
    return Notices(
        up_to=up_to,
        calls=[table for table in elsewhere if not table.has_host],
        turns=turns - against_bots - {at_room},
        received=[offer for offer in offers if offer.recipient == player],
        sent=[offer for offer in offers if offer.sender == player],
        seeks=seeks,
        expects_news=bool(
            player.handle or offers or seeks or elsewhere or is_paired or lists.is_entered(player)
        ),
    )


def _is_shared(table: Table, own_seat: int) -> bool:
    """Whether the player still plays that seat, and someone other than bots is at the table."""
    return not table.seats[own_seat].run_by_server and sum(not seat.hosted for seat in table.seats) > 1
