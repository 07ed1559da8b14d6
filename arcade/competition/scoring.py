"""Turns finished games into points, standings and a cross-table."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations
from typing import Generic, TypeVar

P = TypeVar("P", bound=Hashable)

_HALF = Fraction(1, 2)


@dataclass(frozen=True)
class GameResult(Generic[P]):
    """One finished game. `players` and `ranks` are in the order of the seats."""

    players: tuple[P, ...]
    ranks: tuple[int, ...]
    """Rank 1 is best, and ties and teams share a rank. In a game with no winner, all have rank 1."""
    forfeited: frozenset[P] = frozenset()
    """These players did not come, or walked out. They score nothing, whatever their ranks."""

    def __post_init__(self) -> None:
        if not 2 <= len(set(self.players)) == len(self.players) == len(self.ranks):
            raise ValueError("A game needs two or more different players, and a rank for each")

    def meetings(self) -> Iterator[tuple[P, P, Fraction]]:
        """Each player with each rival, and the player's score: 1 if ahead, a half if level, 0 if behind."""
        for (player, rank), (rival, rivals_rank) in permutations(
            zip(self.players, self.ranks, strict=True), 2
        ):
            if player in self.forfeited:
                yield player, rival, Fraction(0)
            elif rival in self.forfeited or rank < rivals_rank:
                yield player, rival, Fraction(1)
            else:
                yield player, rival, _HALF if rank == rivals_rank else Fraction(0)

    def points(self) -> dict[P, Fraction]:
        """A player's points are the share of the others that they finished ahead of, a tie counting half.

        With two seats that is 1, a half or 0. With teams, a smaller team gets more for a win and loses less
        by a defeat, so that when the teams win equally often every seat can expect half a point.
        """
        points = dict.fromkeys(self.players, Fraction(0))
        for player, _, score in self.meetings():
            points[player] += score / (len(self.players) - 1)
        return points

    def outcome(self, player: P) -> Fraction:
        """1 for a win, 0 for a loss, and a half when all of the players finished level."""
        scores = {score for one, _, score in self.meetings() if one == player}
        return Fraction(0) if 0 in scores else max(scores)


@dataclass
class Cell:
    """How one player did against one rival."""

    score: Fraction = Fraction(0)
    """This counts 1 for each game in which the player finished ahead, and a half for each tie."""
    games: list[tuple[int, Fraction]] = field(default_factory=list)
    """For each game that they shared: its index among the results, and the player's score in it."""


def cross_table(results: Iterable[GameResult[P]]) -> dict[tuple[P, P], Cell]:
    """The cells, keyed by player and rival. Two players who have not met have no cell."""
    cells = defaultdict[tuple[P, P], Cell](Cell)
    for index, result in enumerate(results):
        for player, rival, score in result.meetings():
            cell = cells[player, rival]
            cell.score += score
            cell.games.append((index, score))
    return dict(cells)


@dataclass(frozen=True)
class Standing(Generic[P]):
    """One row of the standings."""

    player: P
    rank: int
    points: float
    played: int
    wins: int
    draws: int
    losses: int
    head_to_head: float
    """The first tie-break: the points taken from the other players who have as many points."""
    sonneborn_berger: float
    """The second tie-break: the points taken from each rival, multiplied by that rival's points."""


def standings(players: Iterable[P], results: Sequence[GameResult[P]]) -> list[Standing[P]]:
    """A row for each of `players`, best first.

    Equal points are split by head-to-head points, then by the Sonneborn-Berger score, then by wins. Players
    who are still level share a rank, and stay in the order given. Games against someone who is not among
    `players`, such as a removed entrant, still count.
    """
    points = defaultdict[P, Fraction](Fraction)
    taken = defaultdict[tuple[P, P], Fraction](Fraction)
    outcomes = defaultdict[P, Counter[Fraction]](Counter)
    for result in results:
        for player, rival, score in result.meetings():
            share = score / (len(result.players) - 1)
            points[player] += share
            taken[player, rival] += share
        for player in result.players:
            outcomes[player][result.outcome(player)] += 1
    listed = dict.fromkeys(players)
    head_to_head, sonneborn_berger = defaultdict[P, Fraction](Fraction), defaultdict[P, Fraction](Fraction)
    for (player, rival), share in taken.items():
        sonneborn_berger[player] += share * points[rival]
        if rival in listed and points[rival] == points[player]:
            head_to_head[player] += share

    def merit(player: P) -> tuple[Fraction, Fraction, Fraction, int]:
        return points[player], head_to_head[player], sonneborn_berger[player], outcomes[player][Fraction(1)]

    rows: list[Standing[P]] = []
    for place, player in enumerate(sorted(listed, key=merit, reverse=True), start=1):
        rows.append(
            Standing(
                player=player,
                rank=rows[-1].rank if rows and merit(rows[-1].player) == merit(player) else place,
                points=float(points[player]),
                played=outcomes[player].total(),
                wins=outcomes[player][Fraction(1)],
                draws=outcomes[player][_HALF],
                losses=outcomes[player][Fraction(0)],
                head_to_head=float(head_to_head[player]),
                sonneborn_berger=float(sonneborn_berger[player]),
            )
        )
    return rows
