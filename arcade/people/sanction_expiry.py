"""Gives players their voices back at their tables when a sanction ends."""

from collections.abc import Iterable

from accounts.models import Player
from arcade.background import scheduler
from arcade.people import related_players, sanctions, table_updates
from arcade.people.models import Sanction
from arcade.tables import wall_time

_LOOK_BACK_SECONDS = 120
"""A mute that ended during a longer outage is taken off its seat when the player next speaks."""


def unmute_unless_sanctioned(players: Iterable[Player]) -> None:
    for player in players:
        if not sanctions.on(player.pk):
            table_updates.unmute(related_players.all_of_account(player))


@scheduler.every(30, roles=["matches"])
def unmute_after_expiry() -> None:
    now = wall_time.now()
    lately = (wall_time.moment(now - _LOOK_BACK_SECONDS), wall_time.moment(now))
    ended = Sanction.objects.filter(until__range=lately).select_related("player")
    unmute_unless_sanctioned({sanction.player for sanction in ended if sanction.player})
