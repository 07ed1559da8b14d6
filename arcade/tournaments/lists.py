"""Which tournaments a visitor is shown, and a player's trophies."""

from django.db.models import Count, Q, QuerySet

from accounts.models import Player
from arcade.tournaments.models import Entrant, Tournament
from games.registry import GAMES

_SHOWN = 30


def _newest(tournaments: QuerySet[Tournament]) -> list[Tournament]:
    """Those that are running, then those that are waiting, then the finished ones."""
    ranked = Count("entrants", filter=~Q(entrants__status=Entrant.Status.REMOVED))
    found = tournaments.filter(game__in=GAMES).select_related("organiser").annotate(entrant_count=ranked)
    in_order = (Tournament.Status.PLAYING, Tournament.Status.WAITING, Tournament.Status.FINISHED)
    return [one for status in in_order for one in found.filter(status=status).order_by("-created")[:_SHOWN]]


def listed() -> list[Tournament]:
    """Without those that ended before they began."""
    cancelled = Q(status=Tournament.Status.FINISHED, started=None)
    return _newest(Tournament.objects.filter(~cancelled, listed=True))


def own(player: Player) -> list[Tournament]:
    """Those that the player has organised or entered. A person also gets those of their agents."""
    same = Q(owner=player.owner_id) if player.kind == Player.Kind.PERSON else Q(pk=player.pk)
    players = Player.objects.filter(same)
    entered = Entrant.objects.filter(player__in=players).values("tournament")
    return _newest(Tournament.objects.filter(Q(organiser__in=players) | Q(pk__in=entered)))


def is_entered(player: Player) -> bool:
    """Whether the player is in a tournament that has not finished."""
    entries = player.entries.filter(status__in=Entrant.STILL_IN)
    return entries.exclude(tournament__status=Tournament.Status.FINISHED).exists()


def trophies(player: Player) -> list[Entrant]:
    """The latest first."""
    won = player.entries.filter(trophy__isnull=False, tournament__game__in=GAMES)
    return list(won.select_related("tournament").order_by("-tournament__finished")[:_SHOWN])
