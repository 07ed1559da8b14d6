"""Which sanctions are in force, and how one follows its player's browser and names."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from accounts.models import FormerName, Player, User, handle_of
from arcade.people import related_players
from arcade.people.models import BarredName, Sanction
from arcade.tables import wall_time


def in_force() -> QuerySet[Sanction]:
    """The sanctions that have not run out."""
    return Sanction.objects.filter(Q(until=None) | Q(until__gt=wall_time.moment(wall_time.now())))


def on(player: UUID | str | None, address: str = "") -> list[Sanction]:
    """The sanctions in force on this person or address: bans first, and the longest of each kind first."""
    if not in_force().exists():
        return []
    whom = Q(player__in=related_players.ids_of(player)) | Q(kind=Sanction.Kind.BLOCK, address=address)
    found = in_force().filter(whom)
    return sorted(found, key=lambda one: (one.kind, -one.until.timestamp() if one.until else -float("inf")))


def new_guest_under_sanctions_of(player: Player) -> Player | None:
    """The guest that a sanctioned account's browser becomes on signing out. It has the same sanctions."""
    found = on(player.pk)
    if not found:
        return None
    guest = Player.objects.create()
    for sanction in found:
        sanction.came_with_id = sanction.came_with_id or sanction.pk
        sanction.pk, sanction.player = None, guest
    Sanction.objects.bulk_create(found)
    return guest


def is_of_another_account(guest: Player, user: User) -> bool:
    """Whether the guest carries a sanction that is newer than this account. People share computers."""
    return in_force().filter(player=guest, came_with__created_at__gt=user.date_joined).exists()


def _digest(name: str) -> str:
    return salted_hmac("barred name", handle_of(name), algorithm="sha256").hexdigest()


def bar_names(players: Iterable[Player]) -> None:
    """Reserve the names of sanctioned players who are being deleted, until their sanctions end."""
    for player in players:
        names = [player.name, *FormerName.objects.filter(player=player).values_list("name", flat=True)]
        BarredName.objects.bulk_create(
            BarredName(sanction=sanction, digest=_digest(name))
            for sanction in on(player.pk)
            for name in names
        )


def is_barred_name(name: str) -> bool:
    return BarredName.objects.filter(digest=_digest(name), sanction__in=in_force()).exists()


def is_banned_name(name: str) -> bool:
    """Whether that is the name of a banned account or of its agent, even if it has been deleted."""
    bans = in_force().filter(kind=Sanction.Kind.BAN)
    by_name = Q(player__owner__players__handle=handle_of(name)) | Q(barred_names__digest=_digest(name))
    return bans.filter(by_name).exists()


def forget_barred_names() -> None:
    """Delete what was kept of names for sanctions that have ended."""
    BarredName.objects.exclude(sanction__in=in_force()).delete()
