"""Connect Four as the search sees it: which drops to try, and what a position is worth."""

from games.bitboards import IntSlots
from games.connect_four.bitboard import (
    BOARD,
    BOTTOM,
    CENTRE,
    COLUMN_BITS,
    FALLING,
    LEVEL,
    RISING,
    line_starts,
    safe_drops,
    threats,
    winning_drops,
)
from games.search.alpha_beta import WIN, GameTree, push

# When the columns fill up in turn, the first player gets rows 1, 3 and 5 and the second gets the others.
ODD_ROWS = BOTTOM * 0b010101
EVEN_ROWS = BOTTOM * 0b101010

_CENTRE_FIRST = tuple(sorted(COLUMN_BITS, key=lambda bits: abs(COLUMN_BITS.index(bits) - CENTRE)))


def own_rows(filled: int) -> int:
    """The rows that would fall to the player who is to move."""
    return EVEN_ROWS if filled.bit_count() & 1 else ODD_ROWS


def children(mine: int, theirs: int, extra: int, stack: IntSlots, top: int) -> int:
    filled = mine | theirs
    drops = 0 if winning_drops(mine, filled) else safe_drops(mine, theirs)
    for column in _CENTRE_FIRST:
        drop = drops & column
        if drop:
            top = push(stack, top, theirs, mine | drop, 0, threats(mine | drop, filled | drop).bit_count())
    return top


def outcome(mine: int, theirs: int, extra: int) -> int:
    filled = mine | theirs
    return 0 if filled == BOARD else WIN if winning_drops(mine, filled) else -WIN


def is_quiet(mine: int, theirs: int, extra: int) -> bool:
    drops = safe_drops(mine, theirs)
    return drops & drops - 1 != 0 and winning_drops(mine, mine | theirs) == 0


def _prospects(discs: int, rivals: int, rows: int) -> int:
    filled, worth = discs | rivals, 0
    for step in (LEVEL, FALLING, RISING):
        unblocked = line_starts(BOARD & ~rivals, step)
        a, b, c, d = discs, discs >> step, discs >> 2 * step, discs >> 3 * step
        worth += 2 * (unblocked & (a | b | c | d)).bit_count()
        worth += 4 * (unblocked & (a & b | c & d | (a | b) & (c | d))).bit_count()
    # A threat above one of the rival's is seldom reached.
    blockers = threats(rivals, filled)
    reachable = threats(discs, filled) & ~(blockers << 1 | (blockers & ~rows) << 3)
    return worth + 8 * reachable.bit_count() + 30 * (reachable & rows).bit_count()


def evaluate(mine: int, theirs: int, extra: int) -> int:
    rows = own_rows(mine | theirs)
    return _prospects(mine, theirs, rows) - _prospects(theirs, mine, BOARD ^ rows)


GAME_TREE = GameTree(children, outcome, is_quiet, evaluate)
