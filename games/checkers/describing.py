"""A move of Checkers in words, and as marks on the board."""

from itertools import pairwise

from games.checkers.rules import BoardView, Move
from games.move_marks import Mark
from games.phrases import Phrase, phrase


def describe(board: BoardView, move: Move) -> Phrase:
    start, *between, end = move.path
    if between:
        return phrase(
            "Jump from {start} to {end}, by way of {cells}", start=start, end=end, cells=tuple(between)
        )
    ranks_crossed = abs(int(start[1]) - int(end[1]))
    if ranks_crossed > 1:
        return phrase("Jump from {start} to {end}", start=start, end=end)
    return phrase("Move from {start} to {end}", start=start, end=end)


def marks(board: BoardView, move: Move) -> list[Mark]:
    places = [f"cell:{cell}" for cell in move.path]
    return [Mark(place=places[0]), *(Mark(place=end, source=start) for start, end in pairwise(places))]
