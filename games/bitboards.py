"""Sets of squares held as the bits of one number."""

from collections.abc import Iterator
from typing import Protocol

FILES = "abcdefgh"


class IntSlots(Protocol):
    """Numbered slots: a dict in plain Python, an array once compiled."""

    def __getitem__(self, index: int, /) -> int: ...

    def __setitem__(self, index: int, value: int, /) -> None: ...


def single_bits(squares: int) -> Iterator[int]:
    """Each square alone, lowest bit first."""
    while squares:
        yield (lowest := squares & -squares)
        squares ^= lowest
