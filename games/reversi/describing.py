"""A move of Reversi in words, and as marks on the board."""

from games.move_marks import Mark
from games.phrases import Phrase, phrase
from games.reversi.rules import BoardView, Place


def describe(board: BoardView, place: Place) -> Phrase:
    return phrase("Place a disc on {cell}", cell=place.cell)


def marks(board: BoardView, place: Place) -> list[Mark]:
    return [Mark(place=f"cell:{place.cell}")]
