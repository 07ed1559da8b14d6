"""The result of every position with twelve discs, from Markus Thill's bitbully-databases package.

The file holds sorted, signed, big-endian numbers of 32 bits. Each spells a position, or its mirror image,
column by column from the bottom: 10 for a disc of the first player, 11 for one of the second, and 0 to end
the column. The last bit is 0 for a draw and 1 if the first player loses. A position that is left out is a
win for the first player.
"""

from functools import cache

import numpy as np

from games.bitboards import IntSlots
from games.connect_four.bitboard import COLUMNS, HEIGHT

BOOK_DISCS = 12
_ENTRIES = 1_735_945


@cache
def load() -> IntSlots:
    from bitbully_databases import BitBullyDatabases

    path = BitBullyDatabases.get_database_path("12-ply")
    return np.fromfile(path, ">i4").reshape(_ENTRIES).astype(np.int32)


def _spelling(first: int, second: int, mirrored: bool) -> int:
    number = 0
    for column in range(COLUMNS):
        cell = 1 << HEIGHT * (COLUMNS - 1 - column if mirrored else column)
        while cell & (first | second):
            number = number << 2 | (2 if cell & first else 3)
            cell <<= 1
        number <<= 1
    number <<= 1
    return number - (number >> 31 << 32)


def look_up(first: int, second: int, book: IntSlots) -> int:
    """The result for the first player, who is to move: 1 wins, 0 draws and -1 loses."""
    for mirrored in (False, True):
        wanted, low, high = _spelling(first, second, mirrored), 0, _ENTRIES - 1
        while low < high:
            middle = (low + high) >> 1
            if book[middle] < wanted:
                low = middle + 1
            else:
                high = middle
        if book[low] & ~1 == wanted:
            return -(book[low] & 1)
    return 1
