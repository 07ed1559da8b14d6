from fractions import Fraction
from random import Random

import pytest

from arcade.competition.scoring import GameResult, cross_table, standings


def games(text):
    """`a>b` is a win for a, and `a=b` a draw."""
    return [GameResult((one, other), (1, 1 + (sign == ">"))) for one, sign, other in text.split()]


def order(players, text):
    return " ".join(f"{row.rank}{row.player}" for row in standings(players, games(text)))


def test_every_game_hands_out_half_a_point_a_seat_and_a_better_rank_gets_more():
    random = Random(1)
    for _ in range(200):
        ranks = tuple(random.randint(1, 4) for _ in range(random.randint(2, 8)))
        points = GameResult(tuple(range(len(ranks))), ranks).points()
        assert sum(points.values()) == Fraction(len(ranks), 2)
        assert all((points[0] > points[seat]) == (ranks[0] < rank) for seat, rank in enumerate(ranks))


@pytest.mark.parametrize("teams", ["LRRX", "LLRRX", "LRRRX", "LLLRRRXY"])
def test_when_uneven_teams_win_equally_often_every_seat_scores_alike(teams):
    seats = tuple(range(len(teams)))
    results = [GameResult(seats, tuple(1 + (team != winner) for team in teams)) for winner in set(teams)]
    assert {row.points for row in standings(seats, results)} == {len(results) / 2}


def test_a_forfeit_scores_nothing_even_when_both_forfeit_or_the_team_wins():
    assert GameResult(("a", "b"), (1, 1), frozenset("ab")).points() == {"a": 0, "b": 0}
    assert GameResult(("a", "b", "c"), (1, 1, 3), frozenset("a")).points() == {"a": 0, "b": 1, "c": 0.5}


def test_ties_go_to_head_to_head_then_sonneborn_berger_then_wins_and_are_then_shared():
    assert order("abcd", "b>a a>c d=c") == "1b 2a 3c 3d"
    assert order("abcd", "a>c b>d d=x") == "1b 2a 3d 4c"
    assert order("ab", "a=x a=x b>y y>z x=z x=z y>z") == "1b 2a"
    assert order("abc", "a>b b>c c>a") == "1a 1b 1c"


def test_a_row_counts_games_and_a_cell_names_them():
    results = games("a>b b=a c>a")
    row = next(row for row in standings("abcd", results) if row.player == "a")
    assert (row.points, row.played, row.wins, row.draws, row.losses) == (1.5, 3, 1, 1, 1)
    cells = cross_table(results)
    assert (cells["a", "b"].score, cells["a", "b"].games) == (1.5, [(0, 1), (1, 0.5)])
    assert ("b", "c") not in cells
