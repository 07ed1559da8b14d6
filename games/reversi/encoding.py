"""Reversi as numbers: the board in three planes, and an action for each cell. The rules make any pass."""

from collections.abc import Mapping

from games.encoding import DISC_FEATURES, Array, Chosen, Encoding, Sections, disc_planes
from games.reversi.bitboard import SIZE
from games.reversi.rules import SQUARES, BoardView, Place, moves

_NUMBERS = {cell: number for number, cell in enumerate(SQUARES)}


class ReversiEncoding(Encoding[BoardView, Place]):
    actions = Sections(place=SIZE * SIZE)
    features = DISC_FEATURES
    grid = (SIZE, SIZE)

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        return disc_planes(view.state.board, view.you)

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Place]:
        return {_NUMBERS[move.cell]: move for move in moves(view)}
