from collections import Counter
from itertools import combinations, permutations

import pytest

from arcade.competition import league


@pytest.mark.parametrize("count", [2, 3, 4, 7, 30])
def test_two_seats_give_every_ordered_pair_once_a_round(count):
    assert Counter(league.schedule(range(count), 2, rounds=2)) == dict.fromkeys(
        permutations(range(count), 2), 2
    )


@pytest.mark.parametrize("count", [4, 6, 9])
def test_everyone_who_can_be_paired_plays_in_each_wave(count):
    pending = league.schedule(range(count), 2)
    while pending:
        started = league.startable(pending, dict.fromkeys(range(count), 1))
        assert len(started) == count // 2
        pending = [game for index, game in enumerate(pending) if index not in started]


def test_a_player_starts_no_more_games_than_they_can_take():
    assert league.startable(["ab", "ac", "ad", "bc", "de"], {"a": 2, "b": 1, "c": 2, "d": 1}) == [0, 1]


@pytest.mark.parametrize("seats", [3, 4, 6, 8])
@pytest.mark.parametrize("spare", [0, 1, 2, 5, 11])
def test_at_larger_tables_all_meet_from_each_seat_and_meetings_even_out(seats, spare):
    players = range(seats + spare)
    games = league.schedule(players, seats, seed="s")
    assert games == league.schedule(players, seats, seed="s")
    assert all(len(set(game)) == seats for game in games)
    met = {(player, seat, rival) for game in games for seat, player in enumerate(game) for rival in game}
    assert len(met) == len(players) ** 2 * seats
    # Over four rounds, players on opposite sides of the circle can meet three more times than others.
    for schedule, spread in ((games, 2), (league.schedule(players, seats, rounds=4, seed="s"), 3)):
        assert len(set(Counter(place for game in schedule for place in enumerate(game)).values())) == 1
        meetings = Counter(two for game in schedule for two in combinations(sorted(game), 2)).values()
        assert max(meetings) - min(meetings) <= spread * seats


def test_too_few_players_are_refused():
    with pytest.raises(ValueError, match="3 players cannot fill a table of 4"):
        league.schedule("abc", 4)
