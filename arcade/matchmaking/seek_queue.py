"""Reading the waiting seeks, and ending them."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from django.db.models import QuerySet

from arcade.matchmaking import inbox, online
from arcade.matchmaking.grouping import NEIGHBOURS, PREFERENCES, Preference, Seeker
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import Seek
from arcade.tables import wall_time

EndReason: TypeAlias = Literal["withdrawn", "offline", "playing", "refused"]

_NEWS_OF_PRESENCE_TAKES = 3
"""Another process hears within this many seconds that a player has come online."""
_BUSY_SEEKS_A_MINUTE = 20
_COLUMNS = (
    *("rating", "created", "id", "player", "player__owner"),
    *("is_agent", "against", "fill_with_bots", "pace", "seen_at"),
)


def waiting() -> QuerySet[Seek]:
    return Seek.objects.filter(room=None)


def ready(game: str, pace: str) -> QuerySet[Seek]:
    """The waiting seeks, without those that are held back after a no-show."""
    return waiting().filter(game=game, pace=pace, not_before__lte=wall_time.now())


def seekers(seeks: QuerySet[Seek], online_players: Collection[str]) -> list[Seeker]:
    """Those of the seeks that can be paired now. A live one needs its player to be there."""
    just_now = wall_time.now() - _NEWS_OF_PRESENCE_TAKES
    rows = seeks.values_list(*_COLUMNS)
    return [
        Seeker(rating, created, seek_id, str(player), owner, Preference(is_agent, against), fill)
        for rating, created, seek_id, player, owner, is_agent, against, fill, pace, seen_at in rows
        if pace == "days" or seen_at > just_now or str(player) in online_players
    ]


def seekers_near(seek: Seek) -> list[Seeker]:
    """The seekers nearest in rating that suit the seek. The index finds them however many are waiting."""
    online_players, queue = online.players(), ready(seek.game, seek.pace)
    near = seekers(queue.filter(pk=seek.pk), online_players)
    for preference in PREFERENCES:
        if preference.suits(Preference(seek.is_agent, seek.against)):
            # `__in` makes a comparison that the index can serve. A plain boolean filter does not on SQLite.
            alike = queue.filter(is_agent__in=[preference.is_agent], against=preference.against)
            alike = alike.exclude(pk=seek.pk)
            above = alike.filter(rating__gte=seek.rating).order_by("rating")
            below = alike.filter(rating__lt=seek.rating).order_by("-rating")
            near += seekers(above[:NEIGHBOURS], online_players) + seekers(below[:NEIGHBOURS], online_players)
    return near


def is_quiet(game: str, pace: str) -> bool:
    recent = Seek.objects.filter(game=game, pace=pace, paired_at__gt=wall_time.now() - 60)
    return recent[:_BUSY_SEEKS_A_MINUTE].count() < _BUSY_SEEKS_A_MINUTE


def end(seeks: QuerySet[Seek], reason: EndReason) -> None:
    """Delete those of the seeks that are still waiting, and tell their players why."""
    with locked():
        ended = list(seeks.filter(room=None))
        Seek.objects.filter(pk__in=[seek.pk for seek in ended]).delete()
        for seek in ended:
            data = {"seekId": seek.pk, "game": seek.game, "reason": reason}
            inbox.post(inbox.event(seek.player_id, "seekEnded", data))
