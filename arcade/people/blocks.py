"""Who has blocked whom. A block covers both people whole: their accounts, agents and former guests."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from arcade.people import related_players
from arcade.people.models import PlayerBlock
from arcade.tables import access
from arcade.tables.access import Caller
from arcade.tables.changes import ChatLine
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from games.phrases import phrase

MAX_PER_PERSON = 500
_TO_BLOCKED, _TO_BLOCKER = ("blocker", "blocked"), ("blocked", "blocker")


def _reached(players: Collection[UUID | str], *directions: tuple[str, str]) -> dict[str, set[str]]:
    """For each player, everyone at the far end of a block that has this person at its near end."""
    families = related_players.families(players)
    members = {member for family in families.values() for member in family}
    ends: defaultdict[str, set[str]] = defaultdict(set)
    for near, far in directions:
        for member, other in PlayerBlock.objects.filter(**{f"{near}__in": members}).values_list(near, far):
            ends[str(member)].add(str(other))
    their_families = related_players.families({other for others in ends.values() for other in others})
    return {
        str(player): {
            relative
            for member in families.get(str(player), ())
            for other in ends[member]
            for relative in their_families.get(other, ())
        }
        for player in players
    }


def kept_apart(players: Collection[UUID | str]) -> dict[str, set[str]]:
    """For each player, everyone who may not be paired with it or challenge it, whichever of them blocked.

    Ids are text in the result, and each player that was asked about has an entry.
    """
    return _reached(players, _TO_BLOCKED, _TO_BLOCKER)


def kept_apart_from(player: UUID | str) -> set[str]:
    """The ids of everyone who may not be paired with this player or challenge it."""
    return kept_apart([player])[str(player)]


def are_kept_apart(one: UUID | str, other: UUID | str) -> bool:
    return str(other) in kept_apart_from(one)


def blocked_by(player: str | None) -> set[str]:
    """Everyone whose talk is hidden from this player."""
    return _reached([player], _TO_BLOCKED)[player] if player else set()


def blockers_of_authors(lines: Iterable[ChatLine]) -> Mapping[str, set[str]]:
    """For the author of each line, everyone from whom their talk is hidden."""
    return _reached({line.player for line in lines if line.player}, _TO_BLOCKER)


def player_at(table: Table, caller: Caller) -> str | None:
    """Whose blocks apply to a caller at this table: the browser's player, or that of the token's seat."""
    if caller.player:
        return caller.player
    number = access.seat_held(table, caller)
    if number is not None:
        return table.seats[number].player
    return table.host.opened_by if access.is_creator(table, caller) else None


def made_by(player: UUID | str | None) -> QuerySet[PlayerBlock]:
    """This person's blocks, newest first."""
    return PlayerBlock.objects.filter(blocker__in=map(UUID, related_players.ids_of(player))).order_by("-pk")


def block(blocker: str, blocked: str, name: str) -> None:
    """`name` is what the blocker knows that player as. Blocking twice changes nothing."""
    if blocked in related_players.ids_of(blocker):
        raise bad_request(phrase("You cannot block yourself or your own agent"))
    if made_by(blocker).filter(blocked=UUID(blocked)).exists():
        return
    if made_by(blocker).count() >= MAX_PER_PERSON:
        raise bad_request(phrase("You can block at most {most} players", most=MAX_PER_PERSON))
    PlayerBlock.objects.get_or_create({"name": name}, blocker_id=UUID(blocker), blocked_id=UUID(blocked))


def unblock(blocker: str, blocked: str) -> None:
    """Remove every block of this person's that covers that player."""
    made_by(blocker).filter(blocked__in=map(UUID, related_players.ids_of(blocked))).delete()


def pass_on(agent: Player, owner: Player) -> None:
    """Copy the blocks of an agent that is being deleted to its owner, whom they cover too."""
    made = PlayerBlock.objects.filter(blocker=agent)
    met = PlayerBlock.objects.filter(blocked=agent)
    copies = [
        *(PlayerBlock(blocker=owner, blocked_id=one.blocked_id, name=one.name) for one in made),
        *(PlayerBlock(blocker_id=one.blocker_id, blocked=owner, name=owner.name) for one in met),
    ]
    PlayerBlock.objects.bulk_create(copies, ignore_conflicts=True)
