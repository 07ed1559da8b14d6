"""An arena's pairing: those who are waiting meet players near their score, and not their last rivals."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import Generic, TypeVar

from arcade.competition.league import rotated
from arcade.competition.scoring import GameResult

P = TypeVar("P", bound=Hashable)

REPEAT_AFTER_SECONDS = 30
"""Players who have only each other to play wait this long for another game to end, and then meet again."""


class _Pairer(Generic[P]):
    def __init__(
        self, seats: int, results: Iterable[GameResult[P]], kept_apart: Mapping[P, Collection[P]]
    ) -> None:
        self._seats, self._kept_apart = seats, kept_apart
        self._points = defaultdict[P, Fraction](Fraction)
        self._last_table = defaultdict[P, tuple[P, ...]](tuple)
        self._times_in_seat = Counter[tuple[P, int]]()
        for result in results:
            for seat, (player, points) in enumerate(result.points().items()):
                self._points[player] += points
                self._last_table[player] = result.players
                self._times_in_seat[player, seat] += 1

    def _just_met(self, one: P, other: P) -> bool:
        return other in self._last_table[one] or one in self._last_table[other]

    def _may_meet(self, one: P, other: P) -> bool:
        return other not in self._kept_apart.get(one, ()) and one not in self._kept_apart.get(other, ())

    def is_repeat(self, table: Sequence[P]) -> bool:
        return all(self._just_met(*two) for two in combinations(table, 2))

    def table_for(self, first: P, others: Iterable[P]) -> list[P] | None:
        """The best table for `first`, or None if too few of the others may sit together."""
        table, candidates = [first], list(others)

        def cost(player: P) -> tuple[int, Fraction]:
            repeats = sum(self._just_met(player, seated) for seated in table)
            return repeats, abs(self._points[player] - self._points[first])

        while len(table) < self._seats:
            candidates = [one for one in candidates if one != table[-1] and self._may_meet(one, table[-1])]
            if not candidates:
                return None
            table.append(min(candidates, key=cost))
        return table

    def break_up(self, repeat: list[P], tables: list[list[P]]) -> bool:
        """Swap a player of `repeat` with one near their score at another table, so that neither repeats."""
        swaps = []
        for table, here, there in product(tables, range(self._seats), range(self._seats)):
            one, other = repeat.copy(), table.copy()
            one[here], other[there] = other[there], one[here]
            may_meet = all(self._may_meet(*two) for new in (one, other) for two in combinations(new, 2))
            if may_meet and not self.is_repeat(one) and not self.is_repeat(other):
                swaps.append((abs(self._points[one[here]] - self._points[other[there]]), table, one, other))
        if swaps:
            _, table, repeat[:], other = min(swaps, key=lambda swap: swap[0])
            table[:] = other
        return bool(swaps)

    def seated(self, table: Sequence[P]) -> tuple[P, ...]:
        """The rotation that puts the players in the seats that they have had least."""
        return min(
            (rotated(table, by) for by in range(self._seats)),
            key=lambda order: sum(self._times_in_seat[player, seat] for seat, player in enumerate(order)),
        )


def pair(
    waiting: Mapping[P, float],
    results: Iterable[GameResult[P]],
    seats: int,
    *,
    others_playing: bool,
    kept_apart: Mapping[P, Collection[P]] | None = None,
) -> list[tuple[P, ...]]:
    """The games to start now, each as its players in the order of the seats.

    `waiting` gives the seconds that each free player has waited; the longest waits are served first.
    `results` are the arena's games so far, oldest first. `others_playing` says that a game is still on, so
    that waiting can bring a new rival. Players whom `kept_apart` names for each other never share a table.
    """
    pairer = _Pairer(seats, results, kept_apart or {})
    queue = sorted(waiting, key=lambda player: -waiting[player])
    tables: list[list[P]] = []
    repeats: list[list[P]] = []
    while len(queue) >= seats:
        if table := pairer.table_for(queue.pop(0), queue):
            queue = [player for player in queue if player not in table]
            (repeats if pairer.is_repeat(table) else tables).append(table)
    for table in repeats:
        tired_of_waiting = min(waiting[player] for player in table) >= REPEAT_AFTER_SECONDS
        if pairer.break_up(table, tables) or tired_of_waiting or not others_playing:
            tables.append(table)
    return [pairer.seated(table) for table in tables]
