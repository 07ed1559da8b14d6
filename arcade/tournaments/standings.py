"""A tournament's standings. They are worked out from its counted games, so no total can drift from those."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arcade.competition import scoring
from arcade.competition.scoring import GameResult, Standing
from arcade.tournaments.models import Entrant, Tournament, TournamentGame


class Row(NamedTuple):
    entrant: Entrant
    score: Standing[int]


def counted_games(tournament_id: str) -> list[TournamentGame]:
    games = TournamentGame.objects.filter(tournament=tournament_id, status=TournamentGame.Status.COUNTED)
    return list(games.order_by("pk"))


def results_of(games: Iterable[TournamentGame]) -> list[GameResult[int]]:
    return [GameResult(tuple(game.entrants), tuple(game.ranks), frozenset(game.forfeited)) for game in games]


@lru_cache(64)
def _scores(tournament_id: str, games_counted: int, entrants: tuple[int, ...]) -> list[Standing[int]]:
    """A counted game never changes, so `games_counted` tells the cache when the scores are out of date."""
    return scoring.standings(entrants, results_of(counted_games(tournament_id)))


def of(tournament: Tournament) -> list[Row]:
    """Best first. A removed entrant has no row, but the points that others took from it stand."""
    ranked = tournament.entrants.exclude(status=Entrant.Status.REMOVED).select_related("player")
    entrants = {entrant.pk: entrant for entrant in ranked.order_by("pk")}
    counted = tournament.games.filter(status=TournamentGame.Status.COUNTED).count()
    return [Row(entrants[score.player], score) for score in _scores(tournament.pk, counted, tuple(entrants))]
