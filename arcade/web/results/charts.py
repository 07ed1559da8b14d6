"""The geometry of charts, in per cent, so that they stretch to any width and their text does not."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

_GRID_LINES = 4
_TAG_GAP = 9.0
"""The height of the tag at a line's end."""


class Line(NamedTuple):
    points: str
    end: str
    tag: str
    """The height of its tag: that of its end, unless another's is in the way."""


class Chart(NamedTuple):
    grid: list[tuple[str, str]]
    """A height and its label."""
    lines: list[Line]


def per_cent(share: float) -> str:
    """As text, because a template would write a number with the reader's decimal comma."""
    return f"{100 * share:.2f}%"


def _round_marks(low: int, high: int) -> range:
    rough = max(high - low, 1) / _GRID_LINES
    unit = 10 ** max(0, floor(log10(rough)))
    step: int = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = low // step * step
    return range(first, max(ceil(high / step) * step, first + step) + 1, step)


def apart(places: Sequence[float], gap: float) -> list[float]:
    """Moves places from 0 to 100 so that no two are closer than `gap`."""
    moved, order = list(places), sorted(range(len(places)), key=places.__getitem__)
    for place, index in enumerate(order):
        furthest = 100 - gap * (len(order) - 1 - place)
        moved[index] = min(max(moved[index], moved[order[place - 1]] + gap if place else 0), furthest)
    return moved


def lines(rows: Sequence[Sequence[int]]) -> Chart | None:
    """One row for each moment, one column for each line. A single moment makes no chart."""
    if len(rows) < 2:
        return None
    marks = _round_marks(min(map(min, rows)), max(map(max, rows)))

    def height(value: int) -> float:
        return 100 * (marks[-1] - value) / (marks[-1] - marks[0])

    ends = [height(value) for value in rows[-1]]
    drawn = [
        Line(
            " ".join(
                f"{100 * n / (len(rows) - 1):.1f},{height(value):.1f}" for n, value in enumerate(column)
            ),
            per_cent(end / 100),
            per_cent(tag / 100),
        )
        for column, end, tag in zip(zip(*rows, strict=True), ends, apart(ends, _TAG_GAP), strict=True)
    ]
    return Chart([(per_cent(height(mark) / 100), str(mark)) for mark in marks], drawn)


class Span(NamedTuple):
    x: str
    width: str


def span(one: float, other: float, low: float, high: float) -> Span:
    """The stretch between two values, on a scale that clips them."""
    start, end = sorted(min(max((value - low) / (high - low), 0), 1) for value in (one, other))
    return Span(per_cent(start), per_cent(end - start))
