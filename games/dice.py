"""The committed dice: every draw is a hash of the secret seed and a counter."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Annotated, TypeAlias, TypeVar

from pydantic import StringConstraints

T = TypeVar("T")

Hex32: TypeAlias = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]
"""A seed or its commitment, as a record writes it."""

SEED_BYTES = 32
_DRAWS = 2**32


def commitment(seed: str) -> str:
    """The hash that is published before a match, so that its seed can be checked afterwards."""
    return sha256(bytes.fromhex(seed)).hexdigest()


class Dice:
    """Draws from a hex seed. `cursor` is the index of the next draw."""

    def __init__(self, seed: str, cursor: int = 0) -> None:
        self._seed = bytes.fromhex(seed)
        self.cursor = cursor

    def below(self, bound: int) -> int:
        """A uniform number from 0 to `bound` - 1."""
        fair = _DRAWS // bound * bound
        while True:
            draw = int.from_bytes(sha256(self._seed + self.cursor.to_bytes(4)).digest()[:4])
            self.cursor += 1
            if draw < fair:
                return draw % bound

    def die(self) -> int:
        """One roll of a six-sided die."""
        return 1 + self.below(6)

    def choice(self, items: Sequence[T]) -> T:
        """One of the items, each equally likely."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last position down."""
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
