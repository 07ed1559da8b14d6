"""Alpha-beta search, in the part of Python that numba compiles. It runs uncompiled too.

A position is three numbers: the mover's pieces, the rival's, and whatever else the game needs.
Scores are the mover's. Whatever the search calls is compiled with it, and numba knows no `:=`.
"""

from collections.abc import Callable
from pathlib import Path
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
STACK_SLOTS = 1 << 16
TABLE_BITS = 19

_AT_LEAST, _AT_MOST = 1, 2
_HISTORY_BITS = 12
_HISTORY = STACK_SLOTS - (2 << _HISTORY_BITS)
"""The stack ends with each side's history: how often each move has lately been the best."""

Position: TypeAlias = tuple[int, int, int]
Search: TypeAlias = Callable[[int, int, int, int, int, int, int, int, IntSlots, IntSlots, IntSlots], int]
Estimate: TypeAlias = Callable[[int, int, int, IntSlots, int, IntSlots], int]


def _no_features(mine: int, theirs: int, extra: int, stack: IntSlots, top: int) -> int:
    return top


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
    features: Callable[[int, int, int, IntSlots, int], int] = _no_features
    """Pushes the numbers of the fitted weights that are added to `evaluate`. Returns the next free slot."""
    weights_file: Path | None = None
    """Where `tools.fit_weights` stores those weights."""
    margin: int = 0
    """How far one more ply usually moves a score. With a margin, poor lines are searched less deeply."""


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


def table_slot(mine: int, theirs: int, extra: int) -> int:
    mixed = (mine ^ mine >> 31) * 0x2545F4914F6CDD1D + (theirs ^ theirs >> 29) * 0x5851F42D4C957F2D
    return ENTRY_SLOTS * ((mixed + extra * 0x14057B7EF767814F) >> 64 - TABLE_BITS & (1 << TABLE_BITS) - 1)


def _history_slot(mine: int, theirs: int, mine_after: int, ply: int) -> int:
    """A move is known by the squares that it leaves and enters, whatever it captures."""
    squares = (mine ^ mine_after) & ~theirs
    mixed = squares * 0x2545F4914F6CDD1D >> 64 - _HISTORY_BITS & (1 << _HISTORY_BITS) - 1
    return _HISTORY + 2 * mixed + (ply & 1)


def take_most_promising(stack: IntSlots, top: int, end: int) -> int:
    """The slot of the best child that has not been taken yet."""
    best, child = top, top + ENTRY_SLOTS
    while child < end:
        if stack[child + 3] > stack[best + 3]:
            best = child
        child += ENTRY_SLOTS
    stack[best + 3] = -INFINITY
    return best


def estimator(tree: GameTree) -> Estimate:
    """What a position is worth without looking ahead. The estimate uses the stack from `top` on."""
    evaluate, features = tree.evaluate, tree.features

    def estimate(mine: int, theirs: int, extra: int, stack: IntSlots, top: int, weights: IntSlots) -> int:
        score = evaluate(mine, theirs, extra)
        for slot in range(top, features(mine, theirs, extra, stack, top)):
            score += weights[stack[slot]]
        return score

    return estimate


def searcher(tree: GameTree) -> Search:
    """Make the search function for one game. It is a closure so that numba can compile the game's functions
    into it.
    """
    children, outcome, is_quiet, estimate = tree.children, tree.outcome, tree.is_quiet, estimator(tree)
    ply_cost, margin = tree.ply_cost, tree.margin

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
        weights: IntSlots,
    ) -> int:
        stack[NODES_LEFT] -= 1
        if ply >= MAX_PLY or (depth <= 0 and is_quiet(mine, theirs, extra)):
            return estimate(mine, theirs, extra, stack, top, weights)

        slot, favourite = table_slot(mine, theirs, extra), -1
        if table[slot] == mine and table[slot + 1] == theirs and table[slot + 2] == extra:
            findings = table[slot + 3]
            known, deep_enough = _discounted(findings >> 24, ply * ply_cost), findings >> 16 & 255 >= depth
            if findings & _AT_LEAST and known >= beta and (deep_enough or known > DECIDED):
                return known
            if findings & _AT_MOST and known <= alpha and (deep_enough or known < -DECIDED):
                return known
            favourite = findings >> 2 & 0x3FFF

        # If a shallow search beats beta by a wide margin, a deep one would very likely beat it too.
        if margin and depth >= 2 and beta == alpha + 1 and -DECIDED < beta < DECIDED:
            bar, shallow = beta + margin * (depth + 6), 2 * depth // 5
            if search(mine, theirs, extra, shallow, bar - 1, bar, ply, top, stack, table, weights) >= bar:
                return beta

        end = children(mine, theirs, extra, stack, top)
        if end == top:
            return _discounted(outcome(mine, theirs, extra), ply * ply_cost)
        if margin and end > top + ENTRY_SLOTS:
            for at in range(top, end, ENTRY_SLOTS):
                priority = 128 * stack[at + 3] + stack[_history_slot(mine, theirs, stack[at + 1], ply)]
                if depth >= 4:
                    priority -= 4 * estimate(stack[at], stack[at + 1], stack[at + 2], stack, end, weights)
                stack[at + 3] = priority
        if favourite >= 0:
            stack[top + favourite + 3] = INFINITY

        # A forced move costs no depth.
        below = depth if end == top + ENTRY_SLOTS else depth - 1
        best, floor, ceiling = -INFINITY, alpha, beta
        count, tried, child = (end - top) // ENTRY_SLOTS, 0, -1
        while tried < count and floor < beta:
            reduction = 0
            if child < 0:
                child = take_most_promising(stack, top, end)
                if margin and depth >= 3 and tried >= 2:
                    reduction = 2 if depth >= 6 and tried >= 4 else 1
            one, other, more = stack[child], stack[child + 1], stack[child + 2]
            plies = below - reduction
            score = -search(one, other, more, plies, -ceiling, -floor, ply + 1, end, stack, table, weights)
            if stack[NODES_LEFT] < 0:
                return 0
            # A late move gets a shallower search first, and the full one only if it turns out well.
            if reduction and score > floor:
                continue
            # Later moves are only asked whether they beat the best. One that does is searched again.
            if ceiling <= score < beta:
                ceiling = beta
                continue
            if margin and count > 1:
                history = _history_slot(mine, theirs, other, ply)
                stack[history] += (1024 if score > floor else -1024) - stack[history] >> 4
            if score > best:
                best, favourite = score, child - top
                floor = score if score > floor else floor
            tried, child, ceiling = tried + 1, -1, floor + 1

        bounds = (_AT_LEAST if best > alpha else 0) | (_AT_MOST if best < beta else 0)
        findings = _discounted(best, -ply * ply_cost) << 24 | (depth if depth > 0 else 0) << 16
        push(table, slot, mine, theirs, extra, findings | favourite << 2 | bounds)
        return best

    return search
