"""Hard's evaluation: Medium's, corrected by weights that were fitted by self-play.

There is a weight for each way to fill each 4 by 4 part of the board, for each king's square, and for the
counts of pieces and of free pieces. After a change here, run `python -m tools.fit_weights checkers`.
"""

from pathlib import Path

from games.bitboards import IntSlots
from games.checkers.bitboard import BOARD, steppers
from games.checkers.game_tree import GAME_TREE, UPWARDS
from games.search.patterns import pattern_number

FEWEST_PIECES = 7
"""With fewer pieces Medium's evaluation stands alone, because it knows how to hunt down the last ones."""
_PARTS = (0, 1, 2, 9, 10, 11, 18, 19, 20)
"""The bit of the lowest left square of each part. The parts overlap by half."""
_ALL_PARTS = len(_PARTS) * 3**8

# Where each kind of weight starts. The men's patterns have one set for each of three stages of the game.
_MEN = 0
_PIECES = _MEN + 3 * _ALL_PARTS
_KINGS = _PIECES + _ALL_PARTS
_COUNTS = _KINGS + 2 * 36
_MOBILITY = _COUNTS + 13 * 13 * 4 * 4
WEIGHT_COUNT = _MOBILITY + 3 * 13 * 13


def _turned(squares: int) -> int:
    """The same squares as the other player sees them: the 36 bits in reverse order."""
    squares = (squares & 0x555555555) << 1 | squares >> 1 & 0x555555555
    squares = (squares & 0x333333333) << 2 | squares >> 2 & 0x333333333
    squares = (squares & 0x00F00F00F) << 8 | squares & 0x0F00F00F0 | squares >> 8 & 0x00F00F00F
    return (squares & 0xFFF) << 24 | squares & 0xFFF000 | squares >> 24


def _part(squares: int) -> int:
    """The eight dark squares from a1 to d4."""
    return squares & 3 | squares >> 3 & 3 << 2 | squares >> 5 & 3 << 4 | squares >> 8 & 3 << 6


def _push_parts(mine: int, theirs: int, first_weight: int, stack: IntSlots, top: int) -> int:
    for corner in _PARTS:
        stack[top] = first_weight + pattern_number(_part(mine >> corner), _part(theirs >> corner))
        first_weight += 3**8
        top += 1
    return top


def features(mine: int, theirs: int, extra: int, stack: IntSlots, top: int) -> int:
    kings, count = extra & BOARD, (mine | theirs).bit_count()
    if count < FEWEST_PIECES:
        return top
    if extra < UPWARDS:
        mine, theirs, kings = _turned(mine), _turned(theirs), _turned(kings)
    stage = 2 if kings else 1 if count <= 16 else 0
    crowned = 4 * min((mine & kings).bit_count(), 3) + min((theirs & kings).bit_count(), 3)
    stack[top] = _COUNTS + 16 * (13 * mine.bit_count() + theirs.bit_count()) + crowned
    free, rivals_free = steppers(mine, theirs, kings, True), steppers(theirs, mine, kings, False)
    stack[top + 1] = _MOBILITY + 13 * (13 * stage + free.bit_count()) + rivals_free.bit_count()
    top = _push_parts(mine & ~kings, theirs & ~kings, _MEN + stage * _ALL_PARTS, stack, top + 2)
    if kings:
        top = _push_parts(mine, theirs, _PIECES, stack, top)
    while kings:
        king = kings & -kings
        kings ^= king
        stack[top] = _KINGS + (king - 1).bit_count() + (36 if king & theirs else 0)
        top += 1
    return top


FITTED_TREE = GAME_TREE._replace(
    features=features, weights_file=Path(__file__).with_name("weights.npz"), margin=5
)
