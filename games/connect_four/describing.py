"""A move of Connect Four in words, and as marks on the board."""

from games.connect_four.rules import BoardView, Drop
from games.move_marks import Mark
from games.phrases import Phrase, phrase, zero_based


def describe(board: BoardView, drop: Drop) -> Phrase:
    return phrase("Drop a disc in column {column}", column=zero_based(drop.column))


def marks(board: BoardView, drop: Drop) -> list[Mark]:
    return [Mark(place=f"column:{drop.column}")]
