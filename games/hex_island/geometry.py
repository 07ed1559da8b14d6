"""The island's fixed shape: 19 hexes, 54 corners and 72 edges, each numbered in reading order.

A set of corners or edges is an integer with one bit for each.
"""

from collections.abc import Iterable
from math import atan2, tau
from string import ascii_lowercase
from typing import TypeAlias

Corners: TypeAlias = int
Edges: TypeAlias = int
Point: TypeAlias = tuple[int, int]
"""Half widths of a hex to the right of the island's centre, and half sides below it."""

ROWS = (3, 4, 5, 4, 3)
_AROUND = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


def mask(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in set(indexes))


def members(bits: int) -> list[int]:
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found


HEX_POINTS: tuple[Point, ...] = tuple(
    (2 * column - length + 1, 3 * row - 6) for row, length in enumerate(ROWS) for column in range(length)
)
CORNER_POINTS: tuple[Point, ...] = tuple(
    sorted({(x + dx, y + dy) for x, y in HEX_POINTS for dx, dy in _AROUND}, key=lambda point: point[::-1])
)
HEXES, CORNERS = range(len(HEX_POINTS)), range(len(CORNER_POINTS))

HEX_CORNERS = tuple(tuple(CORNER_POINTS.index((x + dx, y + dy)) for dx, dy in _AROUND) for x, y in HEX_POINTS)
"""Clockwise from the top."""
EDGE_CORNERS = tuple(
    sorted({(min(ring[i - 1], ring[i]), max(ring[i - 1], ring[i])) for ring in HEX_CORNERS for i in range(6)})
)
CORNER_HEXES = tuple(tuple(hex_ for hex_ in HEXES if corner in HEX_CORNERS[hex_]) for corner in CORNERS)
LINKS = tuple(
    tuple((edge, sum(ends) - corner) for edge, ends in enumerate(EDGE_CORNERS) if corner in ends)
    for corner in CORNERS
)
"""For each corner, the edges that leave it and the corners that they lead to."""

ALL_CORNERS: Corners = mask(CORNERS)
HEX_RING: tuple[Corners, ...] = tuple(map(mask, HEX_CORNERS))
EDGE_ENDS: tuple[Corners, ...] = tuple(map(mask, EDGE_CORNERS))
EDGES_AT: tuple[Edges, ...] = tuple(mask(edge for edge, _ in links) for links in LINKS)
TOO_CLOSE: tuple[Corners, ...] = tuple(mask([at, *(far for _, far in LINKS[at])]) for at in CORNERS)

HEX_NAMES = tuple(ascii_lowercase[: len(HEXES)])
EDGE_NAMES = tuple(f"{low}-{high}" for low, high in EDGE_CORNERS)
HEX_NAMED = {name: hex_ for hex_, name in enumerate(HEX_NAMES)}
EDGE_NAMED = {
    f"{one}-{other}": edge for edge, ends in enumerate(EDGE_CORNERS) for one, other in (ends, ends[::-1])
}


def _bearing(edge: int) -> float:
    (x1, y1), (x2, y2) = (CORNER_POINTS[corner] for corner in EDGE_CORNERS[edge])
    return atan2(y1 + y2, x1 + x2) % tau


_COAST = sorted(
    (edge for edge, ends in enumerate(EDGE_ENDS) if sum(ring & ends == ends for ring in HEX_RING) == 1),
    key=_bearing,
)
# Clockwise from due east. No port lies due east or west, which keeps the picture narrow for a phone.
PORT_EDGES = tuple(_COAST[start + step] for start in (0, 10, 20) for step in (1, 4, 7))
