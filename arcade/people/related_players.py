"""Finds the players that belong together: an account's person, its agents, and the guests it once was."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q
from django.db.models.functions import Coalesce

from accounts.models import Player


def main_player(player: Player) -> Player:
    """The account's own player, for one of its agents or a guest that it once was."""
    player = player.successor or player
    if player.owner_id and player.kind != Player.Kind.PERSON:
        return Player.objects.filter(owner=player.owner_id, kind=Player.Kind.PERSON).first() or player
    return player


def with_former_guests(player: Player) -> list[UUID]:
    """A player, and the guests that it once was."""
    return [player.pk, *player.former_guests.values_list("pk", flat=True)]


def all_of_account(player: Player) -> list[UUID]:
    """An account, with its agents and the guests that it once was; or just a guest."""
    owner = (player.successor or player).owner_id
    if owner is None:
        return [player.pk]
    found = Player.objects.filter(Q(owner=owner) | Q(successor__in=Player.objects.filter(owner=owner)))
    return list(found.values_list("pk", flat=True))


def families(players: Iterable[UUID | str]) -> dict[str, frozenset[str]]:
    """`family` for many players in two queries, with every id as text. Unknown ids are left out."""
    account = Coalesce("successor__owner", "owner")
    accounts = dict(Player.objects.filter(pk__in=players).values_list("pk", account))
    owned = Player.objects.filter(owner__in={owner for owner in accounts.values() if owner})
    members: defaultdict[int, set[str]] = defaultdict(set)
    for member, former_guest, owner in owned.values_list("pk", "former_guests", "owner"):
        members[owner].update(str(one) for one in (member, former_guest) if one)
    return {str(player): frozenset({str(player), *members[owner]}) for player, owner in accounts.items()}


def ids_of(player: UUID | str | None) -> frozenset[str]:
    """The ids of all the players that are this person. Nobody has none."""
    return families([player]).get(str(player), frozenset()) if player else frozenset()
