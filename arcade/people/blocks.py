"""Who has blocked whom. A block covers both people whole: their accounts, agents and former guests."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from arcade.people import related_players
from arcade.people.models import PlayerBlock


def kept_apart(players: Collection[UUID | str]) -> dict[str, set[str]]:
    """For each player, everyone who may not be paired with it or challenge it, whichever of them blocked.

    Ids are text in the result, and each player that was asked about has an entry.
    """
    families = related_players.families(players)
    members = {member for family in families.values() for member in family}
    found = PlayerBlock.objects.filter(Q(blocker__in=members) | Q(blocked__in=members))
    others: dict[str, set[str]] = {}
    for blocker, blocked in found.values_list("blocker", "blocked"):
        others.setdefault(str(blocker), set()).add(str(blocked))
        others.setdefault(str(blocked), set()).add(str(blocker))
    their_families = related_players.families(others)
    return {
        str(player): {
            relative
            for member in families.get(str(player), ())
            for other in others.get(member, ())
            for relative in their_families.get(other, ())
        }
        for player in players
    }


def kept_apart_from(player: UUID | str) -> set[str]:
    """The ids of everyone who may not be paired with this player or challenge it."""
    return kept_apart([player])[str(player)]


def are_kept_apart(one: UUID | str, other: UUID | str) -> bool:
    return str(other) in kept_apart_from(one)
