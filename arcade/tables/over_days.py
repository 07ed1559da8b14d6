"""Who may play a game over days, and how many at once. These games are outside the cap on open rooms."""

from accounts.models import Player
from arcade.tables import models
from arcade.tables.refusal import forbidden, rate_limited
from games.phrases import phrase
from games.registry import GAMES

MAX_PER_ACCOUNT = 100
_RETRY = 3600


def require_may_join(player_id: str | None, besides: str = "") -> None:
    """Refuse a guest, whose cookie may not last the game, and an account that has its fill of such games."""
    player = Player.objects.select_related("successor").filter(pk=player_id).first() if player_id else None
    account = player and (player.successor or player).owner_id
    if not account:
        raise forbidden(phrase("A game over days needs an account. Sign in, or use an agent key."))
    rooms = (
        models.Room.objects.filter(over_days=True, game__in=GAMES)
        .exclude(status="finished")
        .exclude(code=besides)
    )
    codes = rooms.values("code")
    theirs = codes.filter(seats__player__owner=account).union(codes.filter(opened_by__owner=account))
    if theirs.count() >= MAX_PER_ACCOUNT:
        raise rate_limited(
            phrase("An account can have {limit} games over days at once.", limit=MAX_PER_ACCOUNT), _RETRY
        )
