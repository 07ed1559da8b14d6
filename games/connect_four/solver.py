"""Connect Four solved exactly: a search that ends in the opening book, or else at the end of the game."""

from collections.abc import Callable
from functools import cache

from games.bitboards import IntSlots
from games.connect_four import book
from games.connect_four.bitboard import BOARD, BOTTOM, DIRECTIONS, landing_cells, line_starts, winning_drops
from games.connect_four.book import BOOK_DISCS, look_up
from games.connect_four.game_tree import EVEN_ROWS, ODD_ROWS, children
from games.search.alpha_beta import ENTRY_SLOTS, NODES_LEFT, TABLE_BITS, take_most_promising
from games.search.move_ranking import UNLIMITED, OutOfNodesError

WIN, DRAW, LOSS = 1, 0, -1

_LOOK_UP_NODES = 15
"""Reading the book takes about as long as searching this many positions."""
_SLOT_BITS = TABLE_BITS + 2
"""An entry here takes one of the table's slots, where the shared search's takes four."""


def _has_four(discs: int) -> bool:
    starts = 0
    for step in DIRECTIONS:
        starts |= line_starts(discs, step)
    return starts != 0


def _ceiling(mine: int, theirs: int) -> int:
    """The most that the mover can hope for, if the rival can answer every drop in the same column."""
    empty = BOARD & ~(mine | theirs)
    if landing_cells(mine | theirs) & EVEN_ROWS or _has_four(mine | empty & ODD_ROWS):
        return WIN
    return LOSS if _has_four(theirs | empty & EVEN_ROWS) else DRAW


def _reaches(
    mine: int, theirs: int, goal: int, top: int, stack: IntSlots, table: IntSlots, opening: IntSlots
) -> int:
    """1 if the mover, who cannot make four at once, can force `goal` (a draw or a win), or else 0."""
    stack[NODES_LEFT] -= 1
    filled = mine | theirs
    if filled == BOARD:
        return int(goal == DRAW)
    if _ceiling(mine, theirs) < goal:
        return 0

    key = (mine + filled + BOTTOM) << 1 | goal
    slot = key * 0x2545F4914F6CDD1D >> 64 - _SLOT_BITS & (1 << _SLOT_BITS) - 1
    if table[slot] >> 1 == key:
        return table[slot] & 1

    reached = 0
    if filled.bit_count() == BOOK_DISCS:
        stack[NODES_LEFT] -= _LOOK_UP_NODES
        reached = int(look_up(mine, theirs, opening) >= goal)
    else:
        end = children(mine, theirs, 0, stack, top)
        for _ in range((end - top) // ENTRY_SLOTS):
            child = take_most_promising(stack, top, end)
            reached = 1 - _reaches(stack[child], stack[child + 1], 1 - goal, end, stack, table, opening)
            if stack[NODES_LEFT] < 0:
                return 0
            if reached:
                break
    table[slot] = key << 1 | reached
    return reached


@cache
def _compiled() -> Callable[..., int]:
    from games.search import compiled

    signature = "int64(int64, int64, int64, int64, int64[::1], int64[::1], int32[::1])"
    return compiled.compile_function(_reaches, signature)


class Solver:
    """Answers for the player who is to move, whose discs come first. It remembers what it has worked out."""

    def __init__(self) -> None:
        from games.search import compiled

        self._search, self._book = _compiled(), book.load()
        self._stack, self._table = compiled.memory()
        self.limit(UNLIMITED)

    def limit(self, nodes: int) -> None:
        """Raise `OutOfNodesError` once this many more positions have been searched."""
        self._stack[NODES_LEFT] = nodes

    def reaches(self, mine: int, theirs: int, goal: int) -> bool:
        """Whether the mover can force at least that result."""
        if goal <= LOSS:
            return True
        if goal > WIN or _has_four(theirs):
            return False
        if winning_drops(mine, mine | theirs):
            return True
        reached = self._search(mine, theirs, goal, NODES_LEFT + 1, self._stack, self._table, self._book)
        if self._stack[NODES_LEFT] < 0:
            raise OutOfNodesError
        return bool(reached)

    def result(self, mine: int, theirs: int) -> int:
        return next(goal for goal in (WIN, DRAW, LOSS) if self.reaches(mine, theirs, goal))
