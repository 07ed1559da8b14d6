from collections import Counter
from random import Random

import pytest

from arcade.competition.arena import REPEAT_AFTER_SECONDS, pair
from arcade.competition.scoring import GameResult


def wins(text):
    return [GameResult(tuple(game), (1, 2)) for game in text.split()]


def paired(waiting, results, waited=0, others_playing=True, **more):
    tables = pair(dict.fromkeys(waiting, waited), wins(results), 2, others_playing=others_playing, **more)
    return sorted("".join(sorted(table)) for table in tables)


def test_winners_meet_winners():
    assert paired("abcd", "ab cd") == ["ac", "bd"]


def test_last_rivals_meet_again_only_when_nobody_else_comes():
    assert paired("ab", "ab") == []
    assert paired("ab", "ab", waited=REPEAT_AFTER_SECONDS) == ["ab"]
    assert pair({"a": 0, "b": 0}, wins("ab"), 2, others_playing=False) == [("b", "a")]


def test_last_rivals_are_not_left_over_when_a_swap_seats_everyone():
    assert paired("abcd", "cd") in (["ac", "bd"], ["ad", "bc"])


def test_players_who_are_kept_apart_never_meet():
    assert paired("abc", "", kept_apart={"b": {"a"}}) == ["ac"]
    assert paired("ab", "", others_playing=False, kept_apart={"a": {"b"}}) == []


@pytest.mark.parametrize(("count", "seats"), [(5, 2), (8, 2), (7, 3), (9, 4), (17, 8)])
def test_over_an_evening_all_play_as_often_and_no_table_repeats(count, seats):
    random, results, waiting, last = Random(count), [], dict.fromkeys(range(count), 0), set()
    for _ in range(12):
        tables = pair(waiting, results, seats, others_playing=True)
        seated = [player for table in tables for player in table]
        assert len(set(seated)) == len(seated) == count - count % seats
        assert not last & set(map(frozenset, tables))
        last = set(map(frozenset, tables))
        results += [GameResult(table, tuple(random.sample(range(1, seats + 1), seats))) for table in tables]
        waiting = {player: 0 if player in seated else waited + 1 for player, waited in waiting.items()}
    played = Counter(player for result in results for player in result.players)
    assert min(played.values()) >= 6
