"""Connect Four's house bot."""

from random import Random

from games.connect_four.rules import Board, Drop, moves
from games.options import Level
from games.phrases import Phrase, say


def choose(board: Board, level: Level, random: Random) -> Drop:
    return min(moves(board), key=lambda drop: abs(drop.column - 3) + 3 * random.random())


def explain(board: Board, drop: Drop) -> Phrase:
    return say("Discs near the centre are part of the most lines.")
