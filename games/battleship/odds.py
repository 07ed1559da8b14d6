"""Where the ships that are still afloat are likely to be, from the shots alone."""

from collections import defaultdict
from heapq import nlargest
from itertools import product
from math import prod
from typing import NamedTuple

from games.battleship.fleet import (
    BERTHS,
    CELLS,
    HIT,
    MISS,
    SHIPS,
    cell_numbers,
    cells_marked,
    fleet_cells,
    overlap,
)
from games.battleship.rules import Sea

_BEAM = 400
_SQUARES = {cells: tuple(cell_numbers(cells)) for berths in BERTHS.values() for cells in berths.values()}


class HitExplanation(NamedTuple):
    """One way to account for some of the hits."""

    taken: int
    unplaced: tuple[str, ...]


def afloat(sea: Sea) -> tuple[str, ...]:
    sunk = {wreck.ship for wreck in sea.sunk}
    return tuple(ship for ship in SHIPS if ship not in sunk)


def open_hits(sea: Sea) -> int:
    """Hits that no wreck accounts for, if each lies in the first way that it can."""
    return cells_marked(sea.grid, HIT) & ~_wreck_layouts(sea)[0]


def _wreck_layouts(sea: Sea) -> list[int]:
    layouts = product(*(wreck.places for wreck in sea.sunk))
    return [fleet_cells(layout) for layout in layouts if not overlap(layout)]


def chances(sea: Sea) -> list[float]:
    """For each cell, about how likely it is to hold a ship.

    The ways to cover the hits are listed exactly, up to a limit. Ships that no hit points to are
    spread over the open water as if they did not get in each other's way.
    """
    hits, misses, ships = cells_marked(sea.grid, HIT), cells_marked(sea.grid, MISS), afloat(sea)
    fits = {ship: [cells for cells in BERTHS[ship].values() if not cells & misses] for ship in ships}
    unhit = {ship: [cells for cells in fits[ship] if not cells & hits] for ship in ships}
    # A ship whose every cell is hit would have been named.
    wounded = {ship: [cells for cells in fits[ship] if cells & hits and cells & ~hits] for ship in ships}
    room = {ship: len(berths) for ship, berths in unhit.items()}

    chance, total = [0.0] * len(CELLS), 0
    elsewhere: defaultdict[str, int] = defaultdict(int)
    for theory in _explanations(
        [HitExplanation(taken, ships) for taken in _wreck_layouts(sea)], hits, wounded, room
    ):
        weight = prod(room[ship] for ship in theory.unplaced)
        total += weight
        for number in cell_numbers(theory.taken & ~hits):
            chance[number] += weight
        for ship in theory.unplaced:
            elsewhere[ship] += weight
    for ship in ships:
        # The limit can cut off every theory that works; open water is then as good a guess as any.
        share = (elsewhere[ship] if total else 1) / (room[ship] or 1)
        for cells in unhit[ship]:
            for number in _SQUARES[cells]:
                chance[number] += share
    return [value / (total or 1) for value in chance]


def _explanations(
    partial: list[HitExplanation], hits: int, wounded: dict[str, list[int]], room: dict[str, int]
) -> list[HitExplanation]:
    """Give the first unexplained hit to each ship that could lie there, until none is left."""
    complete = []
    while partial:
        grown = []
        for theory in partial:
            unexplained = hits & ~theory.taken
            if not unexplained:
                complete.append(theory)
                continue
            first = unexplained & -unexplained
            for ship in theory.unplaced:
                rest = tuple(other for other in theory.unplaced if other != ship)
                berths = (cells for cells in wounded[ship] if cells & first and not cells & theory.taken)
                grown += [HitExplanation(theory.taken | cells, rest) for cells in berths]
        partial = nlargest(
            _BEAM, grown, key=lambda t: ((t.taken & hits).bit_count(), prod(room[s] for s in t.unplaced))
        )
    return complete
