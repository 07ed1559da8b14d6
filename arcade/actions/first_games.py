"""A person's first game of each kind, which has hints and no clock."""

from uuid import UUID

from django.db.models import Q

from arcade.matches.models import Placing
from arcade.tables import hints, models, writer
from arcade.tables.access import Caller
from arcade.tables.table import Table
from arcade.tables.values.first_game import FirstGame
from games.contract import AnyGame
from games.options import Options


def first_game_for(player: str, game: AnyGame, options: Options) -> FirstGame | None:
    """The start of a first game, or None if the player has played this game, even as a guest.

    A player who chose a clock other than the usual one gets that clock.
    """
    own = Q(player=player) | Q(player__successor=player)
    started = models.Seat.objects.filter(own, room__game=game.id).exclude(room__status="waiting")
    # Old rooms are deleted, but their matches are kept.
    if started.exists() or Placing.objects.filter(player=UUID(player), game=game.id).exists():
        return None
    return FirstGame(untimed=_clocks(game, options) == _clocks(game, game.types.options()))


def _clocks(game: AnyGame, options: Options) -> tuple[int | None, ...]:
    return options.turn_seconds, options.bank_seconds, options.turn_days, game.match_seconds(options)


def dismiss_hint(actor: Caller, table: Table, hint_id: str | None) -> Table:
    """Mark that hint as read. Without an id, skip all the rest."""
    return writer.write(table.code, hints.dismiss(actor, hint_id)).table
