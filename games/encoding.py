"""A game as numbers, for learning programs: a view becomes an array, and a move becomes action numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

V = TypeVar("V")
A = TypeVar("A")

Array: TypeAlias = NDArray[np.float32]
Chosen: TypeAlias = tuple[int, ...]
"""The action numbers chosen so far towards one move. Most moves take only one."""


class Sections:
    """Consecutive ranges of numbers from 0, each with a name. They are given in order, with their sizes."""

    def __init__(self, **sizes: int) -> None:
        self.size = 0
        self.ranges: dict[str, range] = {}
        for name, size in sizes.items():
            self.ranges[name] = range(self.size, self.size + size)
            self.size += size

    def __getitem__(self, name: str) -> range:
        return self.ranges[name]

    def offsets(self, name: str, numbers: Iterable[int]) -> list[int]:
        """For each of the numbers that lies in that section, its place there."""
        section = self.ranges[name]
        return [number - section.start for number in numbers if number in section]


class Encoding(ABC, Generic[V, A]):
    """One game's observation array and action numbers, for given options and a given number of seats.

    The methods receive a seat's view (V) and never the state, so they cannot leak a secret. Where a game has
    too many moves (A) to number them all, a move is chosen in several steps, each with its own number.
    """

    actions: Sections
    """The action numbers, by kind."""
    features: Sections
    """What the last axis of an observation holds."""
    grid: tuple[int, ...] = ()
    """The axes before the last, such as a board's rows and columns. A flat array has none."""

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of every observation."""
        return (*self.grid, self.features.size)

    @abstractmethod
    def observe(self, view: V, chosen: Chosen) -> Array:
        """A new array of values from 0 to 1, which shows the view and the half-made move."""

    @abstractmethod
    def choices(self, view: V, chosen: Chosen) -> Mapping[int, A | None]:
        """The numbers that can follow `chosen`, for a seat that is being asked. There is at least one.

        Each number maps to the legal move that it completes, or to None if the move needs more numbers.
        """


class FlatArray:
    """A flat observation that is being written, section by section. It starts as zeros."""

    def __init__(self, features: Sections) -> None:
        self._ranges = features.ranges
        self.array: Array = np.zeros(features.size, np.float32)
        self._values: Any = self.array.data  # A memoryview sets single values quicker than numpy does.

    def mark(self, name: str, *places: int) -> None:
        """Set those places of a section to 1."""
        section, array = self._ranges[name], self._values
        for place in places:
            array[section[place]] = 1

    def fill(self, name: str, values: Iterable[float], most: float = 1, at: int = 0) -> None:
        """Write the values, each divided by `most`, into a section from its place `at`."""
        section, array = self._ranges[name], self._values
        for place, value in enumerate(values, at):
            if value:
                array[section[place]] = value / most


def squashed(count: int) -> float:
    """A count that has no upper limit, as a value below 1. Different counts stay different."""
    return count / (count + 10)


def next_choices(moves: Mapping[Chosen, A], chosen: Chosen) -> dict[int, A | None]:
    """`Encoding.choices` for a game that can list every legal move with all of its numbers."""
    done = len(chosen)
    return {
        numbers[done]: move if len(numbers) == done + 1 else None
        for numbers, move in moves.items()
        if numbers[:done] == chosen
    }


DISC_FEATURES = Sections(mine=1, theirs=1, empty=1)


def disc_planes(board: Sequence[tuple[int | None, ...]], you: int | None) -> Array:
    """The `DISC_FEATURES` of a two-seat board, whose rows hold a seat or None for each cell."""
    rows = bytearray().join([_disc_row(row, you) for row in board])
    return np.ndarray((len(board), len(board[0]), DISC_FEATURES.size), np.float32, rows)


# A board has only a few thousand different rows, and joining their bytes is far quicker than setting cells.
@cache
def _disc_row(row: tuple[int | None, ...], you: int | None) -> bytes:
    cells = [(owner == you, owner not in (you, None), owner is None) for owner in row]
    return np.array(cells, np.float32).tobytes()
