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
    table_updates.rename(related_players.selves(player), player.name)
    account_changes.rename(player, player.name)


def by_moderator(player: Player, name: str) -> None:
    """The old name leads nowhere afterwards."""
    _store(player, name)
    _rename_seats(player)


def by_owner(player: Player, name: str) -> None:
    """The old name stays reserved. An agent's seats keep the names and labels that its program gave them."""
    with transaction.atomic():
        names.reserve_old_name(player, name)
        _store(player, name)
    if player.kind == Player.Kind.PERSON:
        _rename_seats(player)
