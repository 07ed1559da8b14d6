"""A game as numbers, for learning programs: a view becomes an array, and a move becomes action numbers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

V = TypeVar("V")
A = TypeVar("A")

Array: TypeAlias = NDArray[np.float32]
Chosen: TypeAlias = tuple[int, ...]
"""The action numbers chosen so far towards one move. Most moves take only one."""


class Encoding(ABC, Generic[V, A]):
    """One game's observation array and action numbers, for given options and a given number of seats.

    The methods receive a seat's view (V) and never the state, so they cannot leak a secret. Where a game has
    too many moves (A) to number them all, a move is chosen in several steps, each with its own number.
    """

    shape: tuple[int, ...]
    """The shape of every observation."""
    action_count: int
    """Action numbers run from 0 to one less than this."""

    @abstractmethod
    def observe(self, view: V, chosen: Chosen) -> Array:
        """A new array of values from 0 to 1, which shows the view and the half-made move."""

    @abstractmethod
    def legal_numbers(self, view: V, chosen: Chosen) -> Sequence[int]:
        """The numbers that can follow `chosen`, for a seat that is being asked. There is at least one."""

    @abstractmethod
    def move(self, view: V, chosen: Chosen) -> A | None:
        """The legal move that those numbers make, or None if it needs more of them."""
