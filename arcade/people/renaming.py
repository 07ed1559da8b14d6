"""Changing a player's name. Its record stays, as results point at the player and not at the name."""

from django.db import transaction

from accounts import names
from accounts.models import Player, User
from arcade.matches import account_changes
from arcade.people import related_players, staff, table_updates


@transaction.atomic
def _store(player: Player, name: str) -> None:
    if player.kind == Player.Kind.PERSON:
        staff.rename_in_log(player.name, name)
        User.objects.filter(players=player).update(username=name)
    player.name = name
    player.save()


def _rename_seats(player: Player) -> None:
    # In this order, a match that is summarised meanwhile gets the name from one or the other.
    table_updates.rename(related_players.with_former_guests(player), player.name)
    account_changes.rename(player, player.name)


def by_moderator(player: Player, name: str) -> None:
    """Rename a player for a moderator. The old name is not reserved, and no longer leads to the player."""
    _store(player, name)
    _rename_seats(player)


def by_owner(player: Player, name: str) -> None:
    """Rename a player and reserve its old name.

    An agent's seats keep the names that its program gave them.
    """
    with transaction.atomic():
        names.reserve_old_name(player, name)
        _store(player, name)
    if player.kind == Player.Kind.PERSON:
        _rename_seats(player)
