"""Changing a player's name. Its record stays, as results point at the player and not at the name."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction

from accounts import names
from accounts.models import Player, User
from arcade.matches import account_changes
from arcade.people import related_players, sanctions, staff, table_updates
from arcade.people.models import NameLock, PlayerBlock
from arcade.tables import wall_time
from arcade.tournaments import account_data as tournament_data

_LOCKED_FOR = timedelta(days=30)


@transaction.atomic
def _store(player: Player, name: str) -> None:
    if player.kind == Player.Kind.PERSON:
        staff.rename_in_log(player.name, name)
        User.objects.filter(players=player).update(username=name)
    player.name = name
    player.save()
    PlayerBlock.objects.filter(blocked=player).update(name=name)


def _rename_seats(player: Player) -> None:
    # In this order, a match that is summarised meanwhile gets the name from one or the other.
    table_updates.rename(related_players.with_former_guests(player), player.name)
    account_changes.rename(player, player.name)


def by_moderator(player: Player, name: str) -> None:
    """Rename a player for a moderator. The old name is not reserved, and no longer leads to the player."""
    _store(player, name)
    NameLock.objects.update_or_create(
        {"until": wall_time.moment(wall_time.now()) + _LOCKED_FOR}, player=player
    )
    _rename_seats(player)
    if player.kind == Player.Kind.GUEST:
        tournament_data.rename_guest(player)


def by_owner(player: Player, name: str) -> None:
    """Rename a player and reserve its old name.

    An agent's seats keep the names that its program gave them.
    """
    with transaction.atomic():
        names.reserve_old_name(player, name)
        _store(player, name)
    if player.kind == Player.Kind.PERSON:
        _rename_seats(player)


def imposed_name(player: str | None) -> str | None:
    """The name that a moderator has given this player, for as long as they must keep it."""
    locks = NameLock.objects.filter(until__gt=wall_time.moment(wall_time.now()))
    return (
        locks.filter(player=UUID(player)).values_list("player__name", flat=True).first() if player else None
    )


def fixed_seat_name(player: str | None) -> str | None:
    """The name that a player must sit under, if a moderator has renamed or muted them."""
    if player and sanctions.on(player):
        return Player.objects.get(pk=player).name or "Guest"
    return imposed_name(player)
