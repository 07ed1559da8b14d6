"""Checkers as numbers. The board is turned so that the viewer's men start on rows 0 to 2.

An action is one step or one jump: a dark square and a direction. A chain takes one action for each jump.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

import numpy as np

from games.bitboards import FILES
from games.checkers.bitboard import SIZE
from games.checkers.rules import QUIET_LIMIT, REPETITIONS, SQUARES, BoardView, Move
from games.encoding import Array, Chosen, Encoding, Sections, next_choices

_DIRECTIONS = 4
_FEATURES = Sections(
    my_men=1, my_kings=1, their_men=1, their_kings=1, jumping=1, quiet_moves=1, repeats=_DIRECTIONS
)
_MY_MEN, _MY_KINGS, _THEIR_MEN, _THEIR_KINGS, _JUMPING, _QUIET_MOVES, _REPEATS = (
    planes.start for planes in _FEATURES.ranges.values()
)

_AS_DRAWN = {cell: (int(cell[1]) - 1, FILES.index(cell[0])) for cell in SQUARES}
_TURNED = {cell: (SIZE - 1 - row, SIZE - 1 - column) for cell, (row, column) in _AS_DRAWN.items()}
_PLACES = {True: _AS_DRAWN, False: _TURNED}
"""Each cell's row and column, by whether the viewer moved first."""


@lru_cache(maxsize=4096)
def _numbered(path: tuple[str, ...], moved_first: bool) -> tuple[Chosen, Move]:
    """The action number of each hop of a path, and the move that they make."""
    places = [_PLACES[moved_first][cell] for cell in path]
    numbers = [
        (row * SIZE + column) // 2 * _DIRECTIONS + 2 * (to_row < row) + (to_column > column)
        for (row, column), (to_row, to_column) in pairwise(places)
    ]
    return tuple(numbers), Move(path=path)


class CheckersEncoding(Encoding[BoardView, Move]):
    actions = Sections(hop=len(SQUARES) * _DIRECTIONS)
    features = _FEATURES
    grid = (SIZE, SIZE)

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        you, state = view.you, view.state
        assert you is not None
        moved_first = you == state.first
        places = _PLACES[moved_first]
        array = np.zeros(self.shape, np.float32)
        for plane, cells in (
            (_MY_MEN, state.men[you]),
            (_MY_KINGS, state.kings[you]),
            (_THEIR_MEN, state.men[1 - you]),
            (_THEIR_KINGS, state.kings[1 - you]),
        ):
            for cell in cells:
                row, column = places[cell]
                array[row, column, plane] = 1
        array[:, :, _QUIET_MOVES] = state.quiet_moves / QUIET_LIMIT
        routes = view.legal.routes if view.legal else ()
        for route in routes:
            if route.repeats:
                direction = _numbered(route.path, moved_first)[0][0] % _DIRECTIONS
                array[*places[route.path[0]], _REPEATS + direction] = route.repeats / (REPETITIONS - 1)
        if chosen:
            # The board is shown as the jumps so far have left it.
            done = len(chosen)
            route = next(one for one in routes if _numbered(one.path, moved_first)[0][:done] == chosen)
            for cell in (route.path[0], *route.captures[:done]):
                array[*places[cell], :_JUMPING] = 0
            piece = _MY_KINGS if route.path[0] in state.kings[you] else _MY_MEN
            array[*places[route.path[done]], [piece, _JUMPING]] = 1
        return array

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Move | None]:
        assert view.legal
        moved_first = view.you == view.state.first
        return next_choices(dict([_numbered(route.path, moved_first) for route in view.legal.routes]), chosen)
