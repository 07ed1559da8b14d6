"""The ratings of `arcade tournament`, with simulated players of known strength.

`TOURNAMENTS=500 ./run test tests/agents/test_ratings.py -s` measures the coverage more exactly.
"""

import math
import os
from itertools import combinations

import numpy as np
import pytest

from arcade.agents.tournament.ratings import rate, wins_in
from arcade.competition import league
from arcade.competition.scoring import GameResult

TOURNAMENTS = int(os.environ.get("TOURNAMENTS", 60))
RESAMPLES = 150
TRUE_RATINGS = np.array([1300, 1450, 1500, 1550, 1700])


def simulated_deals(random, seats, deals, shared_luck):
    """A player's performance is its strength plus Gumbel noise, which is Bradley-Terry's model exactly.

    With `shared_luck`, that share of the deals suits the same players at every table and in every seat.
    """
    strengths = TRUE_RATINGS * math.log(10) / 400
    seated = np.array([np.isin(range(5), table) for table in league.schedule(range(5), seats)])
    noise = random.gumbel(size=(deals, len(seated), 5))
    shared = random.random(deals) < shared_luck
    noise[shared] = noise[shared, :1]
    performance = strengths + noise
    ahead = performance[..., :, None] > performance[..., None, :]
    return (ahead & seated[:, :, None] & seated[:, None, :]).sum(axis=1) / (seats - 1)


@pytest.mark.parametrize(("seats", "deals", "shared_luck"), [(2, 20, 0), (2, 20, 0.5), (4, 10, 0.5)])
def test_the_intervals_cover_the_truth_about_95_times_in_100(seats, deals, shared_luck):
    random, covered, differences = np.random.default_rng(1), [], []
    for number in range(TOURNAMENTS):
        ratings = rate([simulated_deals(random, seats, deals, shared_luck)], RESAMPLES, seed=number)
        for player, truth in enumerate(TRUE_RATINGS):
            low, high = ratings.interval(player)
            covered.append(low <= truth <= high)
        for one, other in combinations(range(len(TRUE_RATINGS)), 2):
            low, high = ratings.difference_interval(one, other)
            differences.append(low <= TRUE_RATINGS[one] - TRUE_RATINGS[other] <= high)
    print(f"Covered: {np.mean(covered):.1%} of ratings, {np.mean(differences):.1%} of differences")
    assert 0.91 <= np.mean(covered) <= 0.985
    assert 0.91 <= np.mean(differences) <= 0.985


@pytest.mark.parametrize(("players", "deals"), [(2, 1), (2, 20), (3, 20), (12, 500)])
def test_players_who_win_or_lose_every_game_get_finite_ratings_and_wide_intervals(players, deals):
    deal = wins_in([GameResult(table, table) for table in league.schedule(range(players), 2)], players)
    ratings = rate([np.array([deal] * deals)], resamples=200)
    assert list(ratings.ratings) == sorted(ratings.ratings, reverse=True)
    for player in (0, players - 1):
        low, high = ratings.interval(player)
        assert -math.inf < low + 50 < ratings.ratings[player] < high - 50 < math.inf
    assert (ratings.difference_interval(0, players - 1)[0] > 0) == (deals > 1)


def test_each_game_counts_equally_however_many_games_it_had():
    first_wins = np.array([[0, 2], [0, 0]])
    ratings = rate([np.array([first_wins] * 50), np.array([first_wins.T] * 5)], resamples=10)
    assert list(ratings.ratings) == pytest.approx([1500, 1500])
