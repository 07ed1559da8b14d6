"""A league's schedule, in which everyone meets everyone from each seat."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice, permutations
from random import Random
from typing import TypeAlias, TypeVar

P = TypeVar("P", bound=Hashable)
Group: TypeAlias = tuple[int, ...]
"""The players who share a table, as indexes into the list of players."""

_TRIES = 30


def _pairs(count: int) -> list[Group]:
    """Every pair, by the circle method: each run of `count // 2` pairs can be played at the same time."""
    circle = count - 1 + count % 2
    pairs: list[Group] = []
    for turn in range(circle):
        if circle < count:
            pairs.append((turn, circle) if turn % 2 else (circle, turn))
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    return pairs


def _shifts(pattern: Sequence[int], count: int) -> list[Group]:
    """The different groups made by moving a pattern round a circle of all the players."""
    groups = (tuple((place + shift) % count for place in pattern) for shift in range(count))
    return list({frozenset(group): group for group in groups}.values())


def _draw_round(
    count: int, seats: int, earlier: Counter[int], random: Random
) -> tuple[list[Group], Counter[int]]:
    """Draw groups until every pair has met, and count the meetings.

    The players stand in a circle, and each pattern of places is used at every shift. So everyone plays
    equally often, and how often two players meet depends only on their distance, which keys the counts.
    """
    groups: list[Group] = []
    meetings = Counter[int]()
    while len(meetings) < count - 1:
        pattern, expected = [0], meetings.copy()
        while len(pattern) < seats:
            distances = {
                place: [side * (place - taken) % count for taken in pattern for side in (1, -1)]
                for place in random.sample(range(count), count)
                if place not in pattern
            }
            costs = {
                place: (-len(set(made) - expected.keys()), sum(expected[one] + earlier[one] for one in made))
                for place, made in distances.items()
            }
            pattern.append(min(costs, key=costs.__getitem__))
            expected.update(distances[pattern[-1]])
        shifted = _shifts(pattern, count)
        groups += shifted
        meetings.update(rival for group in shifted for player, rival in permutations(group, 2) if player == 0)
    return groups, meetings


def rounds_of_groups(count: int, seats: int, seed: str = "") -> Iterator[list[Group]]:
    """Yield round after round. In each, every pair shares a group, and all players are in equally many.

    With three or more seats, some pairs have to meet more than once in a round. Later rounds make up for it.
    """
    if not 2 <= seats <= count:
        raise ValueError(f"{count} players cannot fill a table of {seats}")
    random, earlier = Random(seed), Counter[int]()
    while seats in (2, count):
        yield [tuple(range(count))] if seats == count else _pairs(count)
    while True:
        tries = [_draw_round(count, seats, earlier, random) for _ in range(_TRIES)]
        groups, meetings = min(
            tries, key=lambda drawn: (len(drawn[0]), sum(times**2 for times in (earlier + drawn[1]).values()))
        )
        earlier += meetings
        yield groups


def rotated(group: Sequence[P], by: int) -> tuple[P, ...]:
    """The group in the order of the seats. Over `len(group)` rotations, each player has each seat once."""
    return tuple(group[(seat + by) % len(group)] for seat in range(len(group)))


def schedule(players: Sequence[P], seats: int, rounds: int = 1, seed: str = "") -> list[tuple[P, ...]]:
    """Every game of a league, in the order of play. A game is its players, in the order of the seats.

    With two seats, a round has `n * (n - 1)` games. The same arguments always give the same schedule.
    """
    return [
        rotated([players[index] for index in group], rotation)
        for groups in islice(rounds_of_groups(len(players), seats, seed), rounds)
        for rotation in range(seats)
        for group in groups
    ]


def startable(pending: Iterable[Sequence[P]], free: Mapping[P, int]) -> list[int]:
    """The indexes of the pending games that can start now, given how many more games each player can take."""
    left, chosen = Counter(free), []
    for index, players in enumerate(pending):
        if all(left[player] > 0 for player in players):
            left.subtract(players)
            chosen.append(index)
    return chosen
