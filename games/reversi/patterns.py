"""Hard's evaluation: a weight for each way to fill a row, a diagonal or a corner, fitted by self-play.

The weights add up to the mover's expected final lead. Each pattern is read from the a1 corner, and the
board is turned four times. After a change here, run `python -m tools.fit_weights reversi`.
"""

from pathlib import Path

from games.bitboards import IntSlots
from games.reversi.bitboard import placements
from games.reversi.game_tree import GAME_TREE
from games.search.alpha_beta import DECIDED, WIN
from games.search.patterns import pattern_number

DISC = 32
"""The score of a lead of one disc."""

# Where each pattern's weights start, among those of one stage of the game.
_EDGE = 0
_STRIP = _EDGE + 3**10
_CORNER = _STRIP + 3**10
_ROWS = _CORNER + 3**9
_DIAGONALS = _ROWS + 3 * 3**8
_MOBILITY = _DIAGONALS + 5 * 3**8
_EMPTIES = _MOBILITY + 16 * 16
_STAGE_SIZE = _EMPTIES + 64
_STAGES = 4
WEIGHT_COUNT = _STAGES * _STAGE_SIZE


def in_discs(score: int) -> float:
    """The final lead that a score of the search stands for, whether it is estimated or proven."""
    if abs(score) < DECIDED:
        return score / DISC
    return float(score - WIN if score > 0 else score + WIN)


def _swapped(squares: int, mask: int, distance: int) -> int:
    """Exchange the bits in `mask` with those that are `distance` higher."""
    different = (squares ^ squares >> distance) & mask
    return squares ^ different ^ different << distance


def transposed(squares: int) -> int:
    """The mirror image in the diagonal from a1 to h8."""
    squares = _swapped(squares, 0x00000000F0F0F0F0, 28)
    squares = _swapped(squares, 0x0000CCCC0000CCCC, 14)
    return _swapped(squares, 0x00AA00AA00AA00AA, 7)


def _upside_down(squares: int) -> int:
    squares = _swapped(squares, 0x00000000FFFFFFFF, 32)
    squares = _swapped(squares, 0x0000FFFF0000FFFF, 16)
    return _swapped(squares, 0x00FF00FF00FF00FF, 8)


def _edge(squares: int) -> int:
    """Row 1, with b2 and g2."""
    return squares & 255 | squares >> 1 & 256 | squares >> 5 & 512


def _strip(squares: int) -> int:
    """From a1 to e2."""
    return squares & 31 | squares >> 3 & 31 << 5


def _corner(squares: int) -> int:
    """From a1 to c3."""
    return squares & 7 | squares >> 5 & 7 << 3 | squares >> 10 & 7 << 6


def _diagonal(squares: int, file: int) -> int:
    """The diagonal that rises from a file of row 1. Multiplying gathers its squares in the top byte."""
    line = squares >> file & 0x0040201008040201 | squares & (file == 0) << 63
    return line * 0x0101010101010101 >> 56 & 255 >> file


def features(mine: int, theirs: int, extra: int, stack: IntSlots, top: int) -> int:
    discs = (mine | theirs).bit_count()
    stage = _STAGE_SIZE * ((discs >= 24) + (discs >= 37) + (discs >= 49))
    moves, replies = placements(mine, theirs).bit_count(), placements(theirs, mine).bit_count()
    stack[top] = stage + _MOBILITY + 16 * min(moves, 15) + min(replies, 15)
    stack[top + 1] = stage + _EMPTIES + 64 - discs
    top += 2
    for _ in range(4):
        stack[top] = stage + _EDGE + pattern_number(_edge(mine), _edge(theirs))
        stack[top + 1] = stage + _CORNER + pattern_number(_corner(mine), _corner(theirs))
        stack[top + 2] = stage + _STRIP + pattern_number(_strip(mine), _strip(theirs))
        for row in range(3):
            number = pattern_number(mine >> 8 * row + 8 & 255, theirs >> 8 * row + 8 & 255)
            stack[top + 3 + row] = stage + _ROWS + row * 3**8 + number
        for file in range(5):
            number = pattern_number(_diagonal(mine, file), _diagonal(theirs, file))
            stack[top + 6 + file] = stage + _DIAGONALS + file * 3**8 + number
        mine, theirs = transposed(mine), transposed(theirs)
        stack[top + 11] = stage + _STRIP + pattern_number(_strip(mine), _strip(theirs))
        mine, theirs = _upside_down(mine), _upside_down(theirs)
        top += 12
    return top


def _nothing(mine: int, theirs: int, extra: int) -> int:
    return 0


FITTED_TREE = GAME_TREE._replace(
    evaluate=_nothing, features=features, weights_file=Path(__file__).with_name("weights.npz"), margin=12
)
