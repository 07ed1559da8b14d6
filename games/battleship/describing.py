"""A move of Battleship in words, and as marks on the board."""

from games.battleship.fleet import CELLS, Placement, cell_numbers, fleet_cells, ship_cells
from games.battleship.rules import Action, BoardView, Fire, PlaceFleet
from games.move_marks import Mark, control
from games.phrases import Phrase, phrase

SHIP_NAMES = {
    "carrier": phrase("carrier"),
    "battleship": phrase("battleship"),
    "cruiser": phrase("cruiser"),
    "submarine": phrase("submarine"),
    "destroyer": phrase("destroyer"),
}


def span(placement: Placement) -> str:
    """The cells at a ship's two ends, such as `b2-f2`."""
    first, *_, last = cell_numbers(ship_cells(placement))
    return f"{CELLS[first]}-{CELLS[last]}"


def describe(board: BoardView, action: Action) -> Phrase:
    if isinstance(action, Fire):
        return phrase("Fire at {cell}", cell=action.cell.upper())
    if isinstance(action, PlaceFleet):
        ships = tuple(_ship(placement) for placement in action.ships)
        return phrase("Place the fleet: {ships}", ships=ships)
    return phrase("Place the fleet at random")


def _ship(placement: Placement) -> Phrase:
    return phrase("{ship} on {cells}", ship=SHIP_NAMES[placement.ship], cells=span(placement).upper())


def marks(board: BoardView, action: Action) -> list[Mark]:
    """A place names the seat whose sea it is in, as in `cell:1-e5`."""
    assert board.you is not None
    if isinstance(action, Fire):
        return [Mark(place=f"cell:{1 - board.you}-{action.cell}")]
    if isinstance(action, PlaceFleet):
        cells = cell_numbers(fleet_cells(action.ships))
        return [Mark(place=f"cell:{board.you}-{CELLS[number]}") for number in cells]
    return [control("shuffle")]
