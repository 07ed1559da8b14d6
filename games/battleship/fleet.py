"""The sea, the five ships and the places where they can lie. A set of cells is one integer."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from games.codec import LowercaseStr, frozen_dataclass

SIZE = 10
COLUMNS = "abcdefghij"
SHIPS = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
STEPS = {"across": 1, "down": SIZE}

CELLS = tuple(f"{column}{row}" for row in range(1, SIZE + 1) for column in COLUMNS)
NUMBERS = {cell: number for number, cell in enumerate(CELLS)}

UNTRIED, MISS, HIT = ".", "o", "x"

Grid: TypeAlias = tuple[str, ...]
"""Ten rows from the top, each with a sign for every column."""


@frozen_dataclass
class Placement:
    ship: LowercaseStr
    at: LowercaseStr
    """The ship's top or left end."""
    direction: LowercaseStr


Fleet: TypeAlias = tuple[Placement, ...]


def _placements(ship: str) -> dict[Placement, int]:
    length = SHIPS[ship]
    return {
        Placement(ship=ship, at=cell, direction=direction): sum(1 << start + step * n for n in range(length))
        for direction, step in STEPS.items()
        for start, cell in enumerate(CELLS)
        if start // step % SIZE + length <= SIZE
    }


BERTHS: Mapping[str, Mapping[Placement, int]] = {ship: _placements(ship) for ship in SHIPS}
"""Every placement that stays on the sea, with its cells: across before down, then in reading order."""
_CHOICES = [tuple(berths) for berths in BERTHS.values()]


def ship_cells(placement: Placement) -> int:
    return BERTHS[placement.ship][placement]


def fleet_cells(placements: Iterable[Placement]) -> int:
    cells = 0
    for placement in placements:
        cells |= ship_cells(placement)
    return cells


def overlap(placements: Sequence[Placement]) -> bool:
    return fleet_cells(placements).bit_count() < sum(SHIPS[placement.ship] for placement in placements)


def cell_numbers(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


_AS_BITS = {
    sign: str.maketrans({s: "01"[s == sign] for s in (UNTRIED, MISS, HIT)}) for sign in (UNTRIED, MISS, HIT)
}


def cells_marked(grid: Grid, sign: str) -> int:
    return int("".join(grid).translate(_AS_BITS[sign])[::-1], 2)


def random_fleet(choose: Callable[[Sequence[Placement]], Placement]) -> Fleet:
    """Every lawful fleet is equally likely, because an overlap throws the whole fleet away."""
    while overlap(fleet := tuple([choose(berths) for berths in _CHOICES])):
        pass
    return fleet
