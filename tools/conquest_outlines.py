"""Turns a grid of labelled cells into smooth outlines that share their borders exactly."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Grid: TypeAlias = NDArray[Any]
Point: TypeAlias = complex

SEA = -1
SIZE, CELL = 1000, 2
PLANE: Grid = np.add.outer(1j * np.arange(CELL / 2, SIZE, CELL), np.arange(CELL / 2, SIZE, CELL))
"""The centre of each cell, as x + yj."""


def noise(random: np.random.RandomState, longest: float, shortest: float, roughness: float) -> Grid:
    """Fractal noise with a deviation of 1, between two wavelengths."""
    axis = np.fft.fftfreq(len(PLANE), CELL)
    frequency = np.hypot(*np.meshgrid(axis, axis)).clip(1e-9)
    band = (frequency >= 1 / longest) & (frequency <= 1 / shortest)
    field: Grid = np.fft.ifft2(
        np.fft.fft2(random.normal(size=PLANE.shape)) * band / frequency**roughness
    ).real
    return field / float(field.std())


def flood(passable: Grid, reached: Grid) -> Grid:
    """All the passable cells that can be walked to from the reached ones."""
    while True:
        steps = [np.roll(reached, step, axis) for step in (-1, 1) for axis in (0, 1)]
        wider: Grid = passable & np.any([reached, *steps], axis=0)
        if np.array_equal(wider, reached):
            return wider
        reached = wider


def rings(mask: Grid) -> Iterator[list[Point]]:
    """The closed outlines of a mask, as corners of cells. Land runs clockwise and lakes the other way."""
    padded, onward = np.pad(mask, 1), defaultdict(list)
    for down, right, start, step in ((-1, 0, 0, 1), (0, 1, 1, 1j), (1, 0, 1 + 1j, -1), (0, -1, 1j, -1j)):
        outside = ~np.roll(padded, (-down, -right), (0, 1))[1:-1, 1:-1]
        for y, x in np.argwhere(mask & outside).tolist():
            onward[complex(x, y) + start].append(complex(x, y) + start + step)
    for first in list(onward):
        if onward[first]:
            ring = [first]
            while (corner := onward[ring[-1]].pop()) != first:
                ring.append(corner)
            yield ring


def area(ring: list[Point]) -> float:
    return sum((one.conjugate() * other).imag for one, other in pairwise([*ring, ring[0]])) / 2


def simplified(line: list[Point], tolerance: float = 0.7) -> list[Point]:
    """Douglas-Peucker."""
    chord = line[-1] - line[0]
    offsets = [abs(((p - line[0]) / chord).imag * chord) if chord else abs(p - line[0]) for p in line]
    far = offsets.index(max(offsets))
    if offsets[far] <= tolerance:
        return [line[0], line[-1]]
    return simplified(line[: far + 1], tolerance)[:-1] + simplified(line[far:], tolerance)


class OutlineTracer:
    """Cuts outlines at the corners where three areas meet, and smooths each stretch once."""

    def __init__(self, labels: Grid) -> None:
        self.labels = labels
        self.stretches: dict[tuple[Point, ...], list[Point]] = {}
        self.inland: list[list[Point]] = []

    def outline(self, mask: Grid) -> list[Point]:
        """The largest outline of the mask."""
        ring = max(rings(mask), key=area)
        first = next((i for i, corner in enumerate(ring) if len(self._around(corner)) > 2), 0)
        ring = ring[first:] + ring[: first + 1]
        cuts = [0, *(i for i in range(1, len(ring) - 1) if len(self._around(ring[i])) > 2), len(ring) - 1]
        return [point for a, b in pairwise(cuts) for point in self._smooth(tuple(ring[a : b + 1]))[:-1]]

    def _around(self, corner: Point) -> set[int]:
        x, y = int(corner.real), int(corner.imag)
        return set(self.labels[y - 1 : y + 1, x - 1 : x + 1].flat)

    def _smooth(self, stretch: tuple[Point, ...]) -> list[Point]:
        if stretch[::-1] in self.stretches:
            return self.stretches[stretch[::-1]][::-1]
        if stretch not in self.stretches:
            line = np.array(stretch) * CELL
            for _ in range(3):
                line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
            self.stretches[stretch] = np.round(simplified(line.tolist())).tolist()
            if SEA not in self._around(stretch[len(stretch) // 2]):
                self.inland.append(self.stretches[stretch])
        return self.stretches[stretch]


def pair(point: Point) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def path(lines: Iterable[list[Point]], closed: bool = True) -> str:
    """SVG path data in whole units, each point relative to the one before."""
    drawn = []
    for line in lines:
        points = np.round(line).tolist()
        steps = " ".join(pair(other - one) for one, other in pairwise(points))
        drawn.append(f"M{pair(points[0])}l{steps}{'z' * closed}")
    return "".join(drawn).replace(" -", "-")
