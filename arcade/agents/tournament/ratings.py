"""Bradley-Terry ratings on the Elo scale, with 95% intervals from a Bayesian bootstrap over deals."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import choix
import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit

from arcade.competition.scoring import GameResult

Array: TypeAlias = NDArray[np.float64]

MEAN_RATING = 1500
RESAMPLES = 2000
_ELO_PER_LOG_ODDS = 400 / math.log(10)
_Z = ndtri(0.975)
_NEAR_PERCENTILE = 1.2
_PRIOR = 0.5
"""Each player gets this many extra wins and losses, which keeps an unbeaten player's rating finite."""


def wins_in(results: Iterable[GameResult[int]], players: int) -> Array:
    """Cell `[a, b]` holds the points that player `a` took from player `b`."""
    wins = np.zeros((players, players))
    for result in results:
        for player, rival, score in result.meetings():
            wins[player, rival] += score / (len(result.players) - 1)
    return wins


@dataclass(frozen=True)
class Ratings:
    ratings: Array
    resampled: Array
    """Each row has all the players' ratings in one resample."""
    widening: float
    """A bootstrap of few deals is too narrow by this factor."""

    def _interval(self, estimate: float, resampled: Array) -> tuple[float, float]:
        """The interval is symmetric, but each end stays near the resamples' own percentile.

        Percentiles alone lean away from the mean, and miss the best and worst players too often. Symmetry
        alone would give an unbeaten player's long upper tail to its lower end too.
        """
        percentiles = np.abs(np.quantile(resampled, [0.025, 0.975]) - estimate)
        reach = np.clip(_Z * resampled.std(), percentiles / _NEAR_PERCENTILE, percentiles * _NEAR_PERCENTILE)
        below, above = self.widening * reach
        return float(estimate - below), float(estimate + above)

    def interval(self, player: int) -> tuple[float, float]:
        return self._interval(self.ratings[player], self.resampled[:, player])

    def difference_interval(self, player: int, rival: int) -> tuple[float, float]:
        difference = self.resampled[:, player] - self.resampled[:, rival]
        return self._interval(self.ratings[player] - self.ratings[rival], difference)


def _with_prior(wins: Array, extra_wins: Array, extra_losses: Array) -> Array:
    players = len(wins)
    return wins + np.add.outer(extra_wins, extra_losses) * (1 - np.eye(players)) / (2 * (players - 1))


def rate(games: Sequence[Array], resamples: int = RESAMPLES, seed: int = 0) -> Ratings:
    """Rate the players over several games, which count equally. Each is a stack of `wins_in`, one a deal.

    The games of one deal share their luck, so a resample gives each whole deal a random weight. It also draws
    the prior afresh, or else a player who never lost would have an interval of no width.
    """
    random, players = np.random.default_rng(seed), games[0].shape[1]
    mean_total = np.mean([deals.sum() for deals in games])
    games = [deals * mean_total / deals.sum() for deals in games]
    prior = np.full(players, _PRIOR)
    total = _with_prior(np.sum([deals.sum(axis=0) for deals in games], axis=0), prior, prior)
    strengths = choix.ilsr_pairwise_dense(total, max_iter=10_000, tol=1e-6)
    resampled = []
    for _ in range(resamples):
        weighted = [
            np.tensordot(len(deals) * random.dirichlet(np.ones(len(deals))), deals, 1) for deals in games
        ]
        wins = _with_prior(np.sum(weighted, axis=0), *random.gamma(_PRIOR, size=(2, players)))
        # One step from the estimate is nearly a whole fit, at a tenth of the cost.
        resampled.append(choix.lsr_pairwise_dense(wins, alpha=1e-9, initial_params=strengths))
    # The factor puts Student's t in place of the normal distribution, and unbiases the variance.
    fewest = max(2, min(map(len, games)))
    widening = stdtrit(fewest - 1, 0.975) / _Z * math.sqrt((fewest + 1) / (fewest - 1))
    return Ratings(
        MEAN_RATING + _ELO_PER_LOG_ODDS * strengths,
        MEAN_RATING + _ELO_PER_LOG_ODDS * np.array(resampled),
        float(widening),
    )
