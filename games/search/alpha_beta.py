"""Alpha-beta search, in the part of Python that numba compiles. It runs uncompiled too.

A position is three numbers: the mover's pieces, the rival's, and whatever else the game needs.
Scores are the mover's. Whatever the search calls is compiled with it, and numba knows no `:=`.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from games.bitboards import IntSlots

WIN = 100_000
DECIDED = WIN // 2
"""A score beyond this is a proven win or loss, not an estimate."""
INFINITY = 2 * WIN
MAX_PLY = 100

ENTRY_SLOTS = 4
"""The slots that one entry takes: three for a position, then its priority (on the stack) or its packed
score, depth and best move (in the transposition table).
"""
NODES_LEFT = 0
"""The stack's first slot holds the node budget. Once it is negative, every score is meaningless."""
TABLE_BITS = 19

_AT_LEAST, _AT_MOST = 1, 2

Position: TypeAlias = tuple[int, int, int]
Search: TypeAlias = Callable[[int, int, int, int, int, int, int, int, IntSlots, IntSlots], int]


class GameTree(NamedTuple):
    """What the search needs to know about a game."""

    children: Callable[[int, int, int, IntSlots, int], int]
    """Pushes each move's position and priority from the given slot on, and returns the next free slot."""
    outcome: Callable[[int, int, int], int]
    """The score of a position that has no children."""
    is_quiet: Callable[[int, int, int], bool]
    """Whether `evaluate` can be trusted. If not, the search looks further."""
    evaluate: Callable[[int, int, int], int]
    ply_cost: int = 1
    """What each ply takes off a win, so that the winner hurries and the loser holds out."""


def push(stack: IntSlots, top: int, mine: int, theirs: int, extra: int, priority: int) -> int:
    """Write one entry at `top`, and return the next free slot."""
    stack[top] = mine
    stack[top + 1] = theirs
    stack[top + 2] = extra
    stack[top + 3] = priority
    return top + ENTRY_SLOTS


def _discounted(score: int, cost: int) -> int:
    """Move a proven win or loss towards zero by `cost`. An estimate is left as it is."""
    return score - cost if score > DECIDED else score + cost if score < -DECIDED else score


def _take_most_promising(stack: IntSlots, top: int, end: int) -> int:
    best, child = top, top + ENTRY_SLOTS
    while child < end:
        if stack[child + 3] > stack[best + 3]:
            best = child
        child += ENTRY_SLOTS
    stack[best + 3] = -INFINITY
    return best


def searcher(tree: GameTree) -> Search:
    """Make the search function for one game. It is a closure so that numba can compile the game's functions
    into it.
    """
    children, outcome, is_quiet, evaluate, ply_cost = tree

    def search(
        mine: int,
        theirs: int,
        extra: int,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        top: int,
        stack: IntSlots,
        table: IntSlots,
    ) -> int:
        stack[NODES_LEFT] -= 1
        if ply >= MAX_PLY or (depth <= 0 and is_quiet(mine, theirs, extra)):
            return evaluate(mine, theirs, extra)

        mixed = (mine ^ mine >> 31) * 0x2545F4914F6CDD1D + (theirs ^ theirs >> 29) * 0x5851F42D4C957F2D
        slot = ENTRY_SLOTS * ((mixed + extra * 0x14057B7EF767814F) >> 64 - TABLE_BITS & (1 << TABLE_BITS) - 1)
        favourite = -1
        if table[slot] == mine and table[slot + 1] == theirs and table[slot + 2] == extra:
            findings = table[slot + 3]
            known, deep_enough = _discounted(findings >> 24, ply * ply_cost), findings >> 16 & 255 >= depth
            if findings & _AT_LEAST and known >= beta and (deep_enough or known > DECIDED):
                return known
            if findings & _AT_MOST and known <= alpha and (deep_enough or known < -DECIDED):
                return known
            favourite = findings >> 2 & 0x3FFF

        end = children(mine, theirs, extra, stack, top)
        if end == top:
            return _discounted(outcome(mine, theirs, extra), ply * ply_cost)
        if favourite >= 0:
            stack[top + favourite + 3] = INFINITY

        # A forced move costs no depth.
        below = depth if end == top + ENTRY_SLOTS else depth - 1
        best, floor, ceiling = -INFINITY, alpha, beta
        untried, child = (end - top) // ENTRY_SLOTS, -1
        while untried and floor < beta:
            if child < 0:
                child = _take_most_promising(stack, top, end)
            one, other, more = stack[child], stack[child + 1], stack[child + 2]
            score = -search(one, other, more, below, -ceiling, -floor, ply + 1, end, stack, table)
            if stack[NODES_LEFT] < 0:
                return 0
            # Later moves are only asked whether they beat the best. One that does is searched again.
            if ceiling <= score < beta:
                ceiling = beta
                continue
            if score > best:
                best, favourite = score, child - top
                floor = score if score > floor else floor
            untried, child, ceiling = untried - 1, -1, floor + 1

        bounds = (_AT_LEAST if best > alpha else 0) | (_AT_MOST if best < beta else 0)
        findings = _discounted(best, -ply * ply_cost) << 24 | (depth if depth > 0 else 0) << 16
        push(table, slot, mine, theirs, extra, findings | favourite << 2 | bounds)
        return best

    return search
