"""Battleship as numbers. A fleet takes five actions, one for each ship from the longest, or one at random."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from games.battleship.fleet import (
    BERTHS,
    CELLS,
    HIT,
    MISS,
    NUMBERS,
    SHIPS,
    SIZE,
    Fleet,
    Placement,
    cell_numbers,
    fleet_cells,
    ship_cells,
)
from games.battleship.rules import Action, BoardView, Fire, PlaceFleet, PlaceRandom, Wreck
from games.encoding import Array, Chosen, Encoding, Sections

_ACTIONS = Sections(fire=len(CELLS), across=len(CELLS), down=len(CELLS), place_random=1)
_FEATURES = Sections(
    my_hits=1, my_misses=1, their_hits=1, their_misses=1, my_ships=len(SHIPS), wrecks=len(SHIPS), placing=1
)
_SHIP_NAMES = tuple(SHIPS)
_SHOTS = [Fire(cell=cell) for cell in CELLS]
_PLACEMENTS = [
    {_ACTIONS[place.direction][NUMBERS[place.at]]: place for place in BERTHS[ship]} for ship in SHIPS
]
"""For each ship in turn, its placements by action number."""
_SHOT_SIGNS = np.array([ord(HIT), ord(MISS)], np.uint8)


def _placed(chosen: Chosen) -> Fleet:
    return tuple([placements[number] for placements, number in zip(_PLACEMENTS, chosen, strict=False)])


# Ships and wrecks seldom change between shots, so their planes are kept.
@lru_cache(maxsize=256)
def _ship_planes(fleet: Fleet, wrecks: tuple[Wreck, ...]) -> Array:
    array = np.zeros((len(CELLS), _FEATURES.size), np.float32)

    def add(section: str, place: Placement, share: float) -> None:
        array[list(cell_numbers(ship_cells(place))), _FEATURES[section][_SHIP_NAMES.index(place.ship)]] += (
            share
        )

    for place in fleet:
        add("my_ships", place, 1)
    for wreck in wrecks:
        for place in wreck.places:
            add("wrecks", place, 1 / len(wreck.places))
    return array.clip(max=1).reshape(SIZE, SIZE, -1)


class BattleshipEncoding(Encoding[BoardView, Action]):
    actions = _ACTIONS
    features = _FEATURES
    grid = (SIZE, SIZE)

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        assert view.you is not None
        mine, theirs = view.state.seas[view.you], view.state.seas[1 - view.you]
        array = _ship_planes(mine.ships or _placed(chosen), theirs.sunk).copy()
        for section, sea in (("my_hits", theirs), ("their_hits", mine)):
            signs = np.frombuffer("".join(sea.grid).encode(), np.uint8).reshape(SIZE, SIZE, 1)
            hits = _FEATURES[section].start
            array[:, :, hits : hits + 2] = signs == _SHOT_SIGNS
        if view.state.phase == "placing":
            array[:, :, _FEATURES["placing"].start] = 1
        return array

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Action | None]:
        assert view.legal
        if view.state.phase == "firing":
            return {number: _SHOTS[number] for number in map(NUMBERS.__getitem__, view.legal.cells)}
        fleet = _placed(chosen)
        taken, is_last = fleet_cells(fleet), len(fleet) == len(SHIPS) - 1
        choices: dict[int, Action | None] = {
            number: PlaceFleet(ships=(*fleet, place)) if is_last else None
            for number, place in _PLACEMENTS[len(fleet)].items()
            if not ship_cells(place) & taken
        }
        if not chosen:
            choices[_ACTIONS["place_random"].start] = PlaceRandom()
        return choices
