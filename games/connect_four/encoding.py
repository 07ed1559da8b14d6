"""Connect Four as numbers: the board in three planes, and an action for each column."""

from collections.abc import Mapping

from games.connect_four.bitboard import COLUMNS, ROWS
from games.connect_four.rules import BoardView, Drop
from games.encoding import DISC_FEATURES, Array, Chosen, Encoding, Sections, disc_planes

_DROPS = [Drop(column=column) for column in range(COLUMNS)]


class ConnectFourEncoding(Encoding[BoardView, Drop]):
    actions = Sections(drop=COLUMNS)
    features = DISC_FEATURES
    grid = (ROWS, COLUMNS)

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        return disc_planes(view.state.board, view.you)

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Drop]:
        assert view.legal
        return {column: _DROPS[column] for column in view.legal.columns}
