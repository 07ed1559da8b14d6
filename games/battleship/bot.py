"""Battleship's house bot. Easy fires loosely around its hits, Medium searches in a pattern, and Hard works
out the odds.
"""

from random import Random

from games.battleship.fleet import (
    CELLS,
    NUMBERS,
    SHIPS,
    SIZE,
    UNTRIED,
    Fleet,
    cell_numbers,
    cells_marked,
    fleet_cells,
    random_fleet,
    ship_cells,
)
from games.battleship.odds import chances, open_hits
from games.battleship.rules import Action, BoardView, Fire, PlaceFleet, Sea
from games.options import Level
from games.phrases import Phrase, phrase

_FLEETS_WEIGHED = 6
_DISTRACTION = 0.2
_OPEN_SEA = chances(Sea())


def choose(board: BoardView, level: Level, random: Random) -> Action:
    if board.state.phase == "placing":
        fleets = [random_fleet(random.choice) for _ in range(_FLEETS_WEIGHED if level == "high" else 1)]
        return PlaceFleet(ships=min(fleets, key=_exposure))
    sea = _rival_sea(board)
    untried = list(cell_numbers(cells_marked(sea.grid, UNTRIED)))
    aim = {"low": _shot_near_a_hit, "medium": _shot_in_pattern, "high": _likeliest}[level]
    return Fire(cell=CELLS[random.choice(aim(sea, untried, random))])


def _rival_sea(board: BoardView) -> Sea:
    return board.state.seas[board.you == 0]


def _neighbours(number: int) -> list[int]:
    row, column = divmod(number, SIZE)
    around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return [r * SIZE + c for r, c in around if 0 <= r < SIZE and 0 <= c < SIZE]


def _exposure(fleet: Fleet) -> float:
    """How easy a fleet is to find. Ships that touch are found together, and good players search the middle
    first.
    """
    cells = fleet_cells(fleet)
    touching = sum(
        (cells & ~ship_cells(ship)) >> near & 1
        for ship in fleet
        for number in cell_numbers(ship_cells(ship))
        for near in _neighbours(number)
    )
    return touching + sum(
        _OPEN_SEA[n] / SHIPS[ship.ship] ** 2 for ship in fleet for n in cell_numbers(ship_cells(ship))
    )


def _beside_hits(hits: int, untried: list[int]) -> list[int]:
    return [number for number in untried if any(hits >> near & 1 for near in _neighbours(number))]


def _shot_near_a_hit(sea: Sea, untried: list[int], random: Random) -> list[int]:
    """Anywhere around a hit, in line with it or not, and now and then it wanders off."""
    near = _beside_hits(open_hits(sea), untried)
    return near if near and random.random() > _DISTRACTION else untried


def _in_line(hits: int, number: int) -> bool:
    """Whether two hits in a row lead up to this cell."""
    return any(
        hits >> near & 1 and (beyond := 2 * near - number) in _neighbours(near) and hits >> beyond & 1
        for near in _neighbours(number)
    )


def _shot_in_pattern(sea: Sea, untried: list[int], random: Random) -> list[int]:
    hits = open_hits(sea)
    near = _beside_hits(hits, untried)
    chequered = [number for number in untried if sum(divmod(number, SIZE)) % 2 == 0]
    return [number for number in near if _in_line(hits, number)] or near or chequered or untried


def _likeliest(sea: Sea, untried: list[int], random: Random) -> list[int]:
    chance = chances(sea)
    best = max(chance[number] for number in untried)
    return [number for number in untried if chance[number] >= best * 0.99]


def explain(board: BoardView, action: Action) -> Phrase:
    if not isinstance(action, Fire):
        return phrase(
            "Keep ships apart and the small ones off the middle, so that one hit does not find two."
        )
    sea, number = _rival_sea(board), NUMBERS[action.cell]
    hits, cell = open_hits(sea), action.cell.upper()
    percent = min(100, round(100 * chances(sea)[number]))
    if _in_line(hits, number):
        return phrase(
            "{cell} continues your line of hits: about {percent}% to hit.", cell=cell, percent=percent
        )
    if _beside_hits(hits, [number]):
        return phrase(
            "The ship that you hit most likely runs through {cell}: about {percent}% to hit.",
            cell=cell,
            percent=percent,
        )
    return phrase(
        "The ships still afloat have many ways to lie across {cell}: about {percent}% to hit.",
        cell=cell,
        percent=percent,
    )
