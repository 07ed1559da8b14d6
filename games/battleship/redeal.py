"""Moving a rival's fleet to another place where every shot would have had the same result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from games.battleship.fleet import BERTHS, HIT, MISS, SHIPS, Fleet, Grid, Placement, cells_marked, ship_cells
from games.battleship.rules import State, Wreck
from games.dice import Dice

Places: TypeAlias = Mapping[str, Sequence[tuple[Placement, int]]]
"""For each ship, where it can lie and the cells that it covers there."""


def redeal(state: State, seat: int, dice: Dice) -> State:
    own, rival = state.seas[seat], state.seas[1 - seat]
    if rival.placed:
        fleet = _place(_places(rival.grid, rival.sunk), cells_marked(rival.grid, HIT), 0, dice)
        assert fleet is not None, "The real fleet always fits."
        rival = replace(rival, ships=tuple(sorted(fleet, key=lambda place: list(SHIPS).index(place.ship))))
    return replace(state, seas=(rival, own) if seat else (own, rival))


@lru_cache(maxsize=8)
def _places(grid: Grid, sunk: tuple[Wreck, ...]) -> Places:
    hits, misses = cells_marked(grid, HIT), cells_marked(grid, MISS)
    # A ship that is afloat has a cell that was not hit.
    afloat = {
        ship: [(place, cells) for place, cells in berths.items() if cells & ~hits and not cells & misses]
        for ship, berths in BERTHS.items()
    }
    return afloat | {wreck.ship: [(place, ship_cells(place)) for place in wreck.places] for wreck in sunk}


def _place(places: Places, hits: int, taken: int, dice: Dice) -> Fleet | None:
    """Place these ships so that they cover every hit. Wrecks and hits go first, to find dead ends early."""
    uncovered = hits & ~taken
    if uncovered.bit_count() > sum(SHIPS[ship] for ship in places):
        return None
    if not places:
        return ()
    tightest = min(places, key=lambda ship: len(places[ship]))
    is_wreck = not places[tightest][0][1] & ~hits
    to_cover = 0 if is_wreck else uncovered & -uncovered
    choices = [
        (place, cells)
        for ship in (places if to_cover else [tightest])
        for place, cells in places[ship]
        if not cells & taken and cells & to_cover == to_cover
    ]
    while choices:
        place, cells = choices.pop(dice.below(len(choices)))
        others = {ship: berths for ship, berths in places.items() if ship != place.ship}
        if (rest := _place(others, hits, taken | cells, dice)) is not None:
            return (place, *rest)
    return None
