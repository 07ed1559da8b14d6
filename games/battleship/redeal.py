"""Moving a rival's fleet to another place where every shot would have had the same result."""

from collections.abc import Mapping
from dataclasses import replace

from games.battleship.fleet import BERTHS, HIT, MISS, SHIPS, Fleet, Placement, cells_marked, ship_cells
from games.battleship.rules import Sea, State
from games.dice import Dice


def redeal(state: State, seat: int, dice: Dice) -> State:
    own, rival = state.seas[seat], state.seas[1 - seat]
    if rival.placed:
        rival = replace(rival, ships=_fitting_fleet(rival, dice))
    return replace(state, seas=(rival, own) if seat else (own, rival))


def _fitting_fleet(sea: Sea, dice: Dice) -> Fleet:
    hits, misses = cells_marked(sea.grid, HIT), cells_marked(sea.grid, MISS)
    # A ship that is afloat has a cell that was not hit.
    places = {
        ship: {place: cells for place, cells in berths.items() if cells & ~hits and not cells & misses}
        for ship, berths in BERTHS.items()
    }
    places |= {wreck.ship: {place: ship_cells(place) for place in wreck.places} for wreck in sea.sunk}
    fleet = _place(places, hits, 0, dice)
    assert fleet is not None, "The real fleet always fits."
    return tuple(sorted(fleet, key=lambda place: list(SHIPS).index(place.ship)))


def _place(places: Mapping[str, Mapping[Placement, int]], hits: int, taken: int, dice: Dice) -> Fleet | None:
    """Place these ships so that they cover every hit. Hits are covered first, which finds dead ends early."""
    uncovered = hits & ~taken
    if uncovered.bit_count() > sum(SHIPS[ship] for ship in places):
        return None
    if not places:
        return ()
    first_hit = uncovered & -uncovered
    choices = [
        place
        for ship in (places if first_hit else [next(iter(places))])
        for place, cells in places[ship].items()
        if not cells & taken and cells & first_hit == first_hit
    ]
    while choices:
        place = choices.pop(dice.below(len(choices)))
        others = {ship: berths for ship, berths in places.items() if ship != place.ship}
        if (rest := _place(others, hits, taken | ship_cells(place), dice)) is not None:
            return (place, *rest)
    return None
