"""Reversi as the search sees it: which moves to try first, and what a position is worth."""

from games.bitboards import IntSlots
from games.reversi.bitboard import CORNERS, LINES, flips, placements, runs
from games.search.alpha_beta import WIN, GameTree, push

# Each corner's bit, the square diagonally next to it, and the two edge squares next to it.
_GATES = (
    (0, 1 << 9, 1 << 1 | 1 << 8),
    (7, 1 << 14, 1 << 6 | 1 << 15),
    (56, 1 << 49, 1 << 48 | 1 << 57),
    (63, 1 << 54, 1 << 55 | 1 << 62),
)
_EDGES = ((1, 0x7E0000000000007E), (8, 0x0081818181818100))


def children(mine: int, theirs: int, extra: int, stack: IntSlots, top: int) -> int:
    squares = placements(mine, theirs)
    if not squares and placements(theirs, mine):
        return push(stack, top, theirs, mine, 0, 0)
    while squares:
        square = squares & -squares
        squares ^= square
        flipped = flips(mine, theirs, square)
        left, gained = theirs ^ flipped, mine | flipped | square
        replies = placements(left, gained)
        priority = (
            2 * (square & CORNERS).bit_count() - replies.bit_count() - 2 * (replies & CORNERS).bit_count()
        )
        top = push(stack, top, left, gained, 0, priority)
    return top


def outcome(mine: int, theirs: int, extra: int) -> int:
    lead = mine.bit_count() - theirs.bit_count()
    return lead + WIN if lead > 0 else lead - WIN if lead < 0 else 0


def is_quiet(mine: int, theirs: int, extra: int) -> bool:
    return placements(mine, theirs) != 0


def stable_discs(discs: int) -> int:
    """Corners, and the edge discs joined to them: these can never be flipped."""
    corners = discs & CORNERS
    found = corners
    for step, edge in _EDGES:
        up, down = runs(corners, discs & edge, step)
        found |= up | down
    return found


def _prospects(discs: int, rivals: int) -> int:
    empty, exposed, risk = ~(discs | rivals), 0, 0
    for step, inner in LINES:
        exposed |= inner & (empty << step | empty >> step)
    for corner, diagonal, beside in _GATES:
        if empty >> corner & 1:
            risk += 55 * (discs & diagonal).bit_count() + 16 * (discs & beside).bit_count()
    choices = placements(discs, rivals)
    # The first few choices matter more than the tenth.
    freedom = 300 * choices.bit_count() // (choices.bit_count() + 12) + 25 * (choices & CORNERS).bit_count()
    safety = 80 * (discs & CORNERS).bit_count() + 14 * stable_discs(discs).bit_count()
    return freedom + safety - risk - 5 * (discs & exposed).bit_count()


def evaluate(mine: int, theirs: int, extra: int) -> int:
    return _prospects(mine, theirs) - _prospects(theirs, mine)


GAME_TREE = GameTree(children, outcome, is_quiet, evaluate, ply_cost=0)
