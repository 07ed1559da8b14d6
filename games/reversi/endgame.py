"""Reversi's endgame solved exactly: the final lead in discs when both sides play perfectly."""

from collections.abc import Callable
from functools import cache

from games.bitboards import IntSlots
from games.reversi.bitboard import CORNERS, LINES, flips, placements
from games.reversi.game_tree import children
from games.reversi.patterns import FITTED_TREE
from games.search.alpha_beta import ENTRY_SLOTS, INFINITY, estimator, push, table_slot, take_most_promising

_SQUARES = 64
_SORT_FROM = 6
"""With fewer empty squares, sorting the moves and remembering the position cost more than they save."""
_ESTIMATE_FROM = 10
"""With this many empty squares or more, the fitted evaluation helps to sort the moves."""
_QUARTERS = (0x0F0F0F0F, 0x0F0F0F0F << 4, 0x0F0F0F0F << 32, ~0x0F0F0F0FFFFFFFFF)

_estimate = estimator(FITTED_TREE)


def _unflippable(discs: int) -> int:
    """Discs that can never be flipped: on all four lines they touch the rim or another such disc."""
    found = 0
    while True:
        grown = discs
        for step, inner in LINES:
            grown &= ~inner | found << step | found >> step
        if grown == found:
            return found
        found = grown


def _odd_quarters(empty: int) -> int:
    """The quarters with an odd number of empty squares, where the mover may get the last move."""
    found = 0
    for quarter in _QUARTERS:
        found |= quarter if (empty & quarter).bit_count() & 1 else 0
    return found


def _last_square(mine: int, theirs: int) -> int:
    """The mover's final lead when one square is empty."""
    square, lead = ~(mine | theirs), mine.bit_count() - theirs.bit_count()
    flipped = flips(mine, theirs, square)
    if flipped:
        return lead + 2 * flipped.bit_count() + 1
    flipped = flips(theirs, mine, square)
    return lead - 2 * flipped.bit_count() - 1 if flipped else lead


def _bound(
    mine: int, theirs: int, goal: int, top: int, stack: IntSlots, table: IntSlots, weights: IntSlots
) -> int:
    """A bound on the mover's final lead: a lower one if the lead reaches `goal`, or else an upper one."""
    empty, squares = ~(mine | theirs), placements(mine, theirs)
    if not squares:
        if placements(theirs, mine):
            return -_bound(theirs, mine, 1 - goal, top, stack, table, weights)
        return mine.bit_count() - theirs.bit_count()

    empties, best = empty.bit_count(), -INFINITY
    if empties > 3 and theirs & CORNERS and _SQUARES - 2 * theirs.bit_count() < goal:
        ceiling = _SQUARES - 2 * _unflippable(theirs).bit_count()
        if ceiling < goal:
            return ceiling

    if empties < _SORT_FROM:
        odd = _odd_quarters(empty)
        while squares and best < goal:
            preferred = squares & odd if squares & odd else squares
            square = preferred & -preferred
            squares ^= square
            flipped = flips(mine, theirs, square)
            left, gained = theirs ^ flipped, mine | flipped | square
            if empties == 2:
                best = max(best, -_last_square(left, gained))
            else:
                best = max(best, -_bound(left, gained, 1 - goal, top, stack, table, weights))
        return best

    # An entry holds the position, its lower and upper bounds in a byte each, and the best child's place.
    slot, lower, upper, favourite = table_slot(mine, theirs, 0), -_SQUARES, _SQUARES, -1
    if table[slot] == mine and table[slot + 1] == theirs:
        lower, upper, favourite = table[slot + 2] >> 8, (table[slot + 2] & 255) - _SQUARES, table[slot + 3]
    if lower >= goal:
        return lower
    if upper < goal:
        return upper

    end = children(mine, theirs, 0, stack, top)
    if empties >= _ESTIMATE_FROM:
        for at in range(top, end, ENTRY_SLOTS):
            stack[at + 3] = 64 * stack[at + 3] - _estimate(stack[at], stack[at + 1], 0, stack, end, weights)
    if favourite >= 0:
        stack[top + favourite + 3] = INFINITY
    for _ in range((end - top) // ENTRY_SLOTS):
        child = take_most_promising(stack, top, end)
        lead = -_bound(stack[child], stack[child + 1], 1 - goal, end, stack, table, weights)
        best = max(best, lead)
        if best >= goal:
            favourite = child - top
            break
    lower, upper = (best, upper) if best >= goal else (lower, best)
    push(table, slot, mine, theirs, lower << 8 | upper + _SQUARES, favourite)
    return best


@cache
def _compiled() -> Callable[..., int]:
    from games.search import compiled

    signature = "int64(int64, int64, int64, int64, int64[::1], int64[::1], int16[::1])"
    search = compiled.compile_function(_bound, signature)
    return lambda mine, theirs, *rest: search(compiled.signed(mine), compiled.signed(theirs), *rest)


class Solver:
    """Answers for the player who has just moved, whose discs come first. It remembers its results."""

    def __init__(self) -> None:
        from games.search import compiled

        self._search = _compiled()
        self._memory = *compiled.memory(), compiled.weights_of(FITTED_TREE)

    def beats(self, mine: int, theirs: int, lead: int) -> bool:
        return self._bound(mine, theirs, lead + 1) > lead

    def lead_after(self, mine: int, theirs: int, guess: int) -> int:
        """The exact final lead, found by closing in on it from a guess."""
        lower, upper = -_SQUARES, _SQUARES
        while lower < upper:
            goal = min(max(guess, lower + 1), upper)
            guess = self._bound(mine, theirs, goal)
            lower, upper = (guess, upper) if guess >= goal else (lower, guess)
        return lower

    def _bound(self, mine: int, theirs: int, goal: int) -> int:
        return -self._search(theirs, mine, 1 - goal, 0, *self._memory)
