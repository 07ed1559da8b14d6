from dataclasses import replace

from games.battleship.fleet import (
    BERTHS,
    HIT,
    MISS,
    SHIPS,
    UNTRIED,
    cells_marked,
    fleet_cells,
    overlap,
    ship_cells,
)

VARIANTS = [(2, {}), (2, {"first": 1})]


def check(state):
    for sea in state.seas:
        assert sea.placed == (sea.ships is not None)
        ships, hits = sea.ships or (), cells_marked(sea.grid, HIT)
        assert [ship.ship for ship in ships] in ([], list(SHIPS))
        assert not overlap(ships)
        assert not hits & ~fleet_cells(ships)
        assert not cells_marked(sea.grid, MISS) & fleet_cells(ships)
        wrecks = {wreck.ship: wreck.places for wreck in sea.sunk}
        for ship in ships:
            assert (ship in wrecks.get(ship.ship, ())) == (not ship_cells(ship) & ~hits)
    first, second = (cells_marked(sea.grid, UNTRIED).bit_count() for sea in state.seas)
    assert abs(first - second) <= 1


def disguise(state, viewer, random):
    seas = (
        sea if seat == viewer or not sea.placed else _moved(sea, random)
        for seat, sea in enumerate(state.seas)
    )
    return replace(state, seas=tuple(seas))


def _moved(sea, random):
    """Each ship in turn goes to any place where the shots would have had the same results."""
    hits, misses = cells_marked(sea.grid, HIT), cells_marked(sea.grid, MISS)
    wrecks = {wreck.ship: wreck.places for wreck in sea.sunk}
    ships = list(sea.ships)
    for number, ship in enumerate(sea.ships):
        others = fleet_cells(ships[:number] + ships[number + 1 :])
        places = wrecks.get(ship.ship) or [
            place for place, cells in BERTHS[ship.ship].items() if cells & ~hits
        ]
        fitting = [
            p
            for p in places
            if not ship_cells(p) & (others | misses) and not hits & ~(others | ship_cells(p))
        ]
        ships[number] = random.choice(fitting)
    return replace(sea, ships=tuple(ships))
