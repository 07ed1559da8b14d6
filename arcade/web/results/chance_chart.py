"""The geometry of the chart of winning chances: one band for each side, stacked so that they fill it."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from arcade.matches.review_jobs import ChartPoint
from arcade.web.results.charts import apart, per_cent

_LETTER_GAP = 6.5
"""The width of a flag's letter on a phone, in per cent."""


class Band(NamedTuple):
    seats: list[int]
    outline: str
    """The points of a polygon, in a box of 100 by 100."""
    label_height: str
    """The middle of the band at the start of the match."""


class Column(NamedTuple):
    """The part of the chart that leads to one step of the replay."""

    seq: int
    x: str
    width: str


class Flag(NamedTuple):
    """A deciding moment."""

    letter: str
    x: str
    letter_x: str
    """The same as `x`, unless another letter is in the way."""


class ChanceChart(NamedTuple):
    bands: list[Band]
    columns: list[Column]
    flags: list[Flag]


def draw(points: Sequence[ChartPoint], sides: Sequence[list[int]], moments: Mapping[str, int]) -> ChanceChart:
    """`moments` has the step that each letter stands for."""
    last = points[-1].seq
    edges = [_edges([point.chances[seats[0]] for seats in sides]) for point in points]

    def line(edge: int) -> list[str]:
        return [f"{100 * p.seq / last:.2f},{100 * at[edge]:.1f}" for p, at in zip(points, edges, strict=True)]

    bands = [
        Band(seats, " ".join(line(top) + line(top + 1)[::-1]), per_cent(sum(edges[0][top : top + 2]) / 2))
        for top, seats in enumerate(sides)
    ]
    columns = [
        Column(point.seq, per_cent(before.seq / last), per_cent((point.seq - before.seq) / last))
        for before, point in pairwise(points)
    ]
    # A step changes the chances between the point before it and its own, so its flag stands halfway.
    places = [100 * (seq - 0.5) / last for seq in moments.values()]
    flags = [
        Flag(letter, per_cent(x / 100), per_cent(letter_x / 100))
        for letter, x, letter_x in zip(moments, places, apart(places, _LETTER_GAP), strict=True)
    ]
    return ChanceChart(bands, columns, flags)


def _edges(chances: Sequence[float]) -> list[float]:
    """The heights between the bands, from 0 at the top to 1."""
    total = sum(chances) or 1
    return [height / total for height in accumulate(chances, initial=0.0)]
