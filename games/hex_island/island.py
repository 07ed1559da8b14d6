"""What differs from one island to the next: terrain, number tokens and ports."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from games.dice import Dice
from games.hex_island.cards import RESOURCES
from games.hex_island.geometry import (
    EDGE_ENDS,
    EDGE_NAMES,
    HEX_NAMES,
    HEX_RING,
    HEXES,
    PORT_EDGES,
    Corners,
)

Layout: TypeAlias = str
"""Three words of base-16 digits: each hex's terrain, each hex's number, and each port's kind.

A string is small in every stored state, and quick to look up.
"""

TERRAINS = (*RESOURCES, "desert")
PORTS = (*RESOURCES, "any")
DESERT = ANY = len(RESOURCES)

_TILES = (0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, DESERT)
_TOKENS = (2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12)
_HARBOURS = (0, 1, 2, 3, 4, ANY, ANY, ANY, ANY)


class Island(NamedTuple):
    terrain: dict[str, str]
    numbers: dict[str, int]
    ports: dict[str, str]
    """These three are by hex or edge name, as every view shows them."""
    kinds: tuple[int, ...]
    rolled: tuple[tuple[int, ...], ...]
    """For each total of the dice, the hexes that bear it."""
    harbours: tuple[tuple[Corners, int], ...]


def pips(number: int) -> int:
    """In how many of 36 throws a number comes up."""
    return 6 - abs(7 - number)


def draw_layout(dice: Dice) -> Layout:
    kinds = dice.shuffled(_TILES)
    while True:
        numbers = dice.shuffled(_TOKENS)
        numbers.insert(kinds.index(DESERT), 0)
        red = (HEX_RING[hex_] for hex_ in HEXES if numbers[hex_] in (6, 8))
        if not any(one & other for one, other in combinations(red, 2)):
            words = (kinds, numbers, dice.shuffled(_HARBOURS))
            return " ".join("".join(f"{digit:x}" for digit in word) for word in words)


@lru_cache(maxsize=1024)
def island_of(layout: Layout) -> Island:
    kinds, numbers, ports = ([int(digit, 16) for digit in word] for word in layout.split())
    return Island(
        terrain={HEX_NAMES[hex_]: TERRAINS[kinds[hex_]] for hex_ in HEXES},
        numbers={HEX_NAMES[hex_]: numbers[hex_] for hex_ in HEXES if numbers[hex_]},
        ports={EDGE_NAMES[edge]: PORTS[kind] for edge, kind in zip(PORT_EDGES, ports, strict=True)},
        kinds=tuple(kinds),
        rolled=tuple(tuple(hex_ for hex_ in HEXES if numbers[hex_] == total) for total in range(13)),
        harbours=tuple((EDGE_ENDS[edge], kind) for edge, kind in zip(PORT_EDGES, ports, strict=True)),
    )


@lru_cache(maxsize=4096)
def bank_rates(layout: Layout, buildings: Corners) -> tuple[int, ...]:
    """How many of each resource buy one card from the bank."""
    owned = [kind for ends, kind in island_of(layout).harbours if ends & buildings]
    return tuple(2 if kind in owned else 3 if ANY in owned else 4 for kind in range(len(RESOURCES)))
