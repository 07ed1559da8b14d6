"""Checkers' moves, on bitboards. The rules call these as they are; the bot compiles them.

The dark square on file f and rank r, both from 0, is bit (9r + f) / 2. That leaves a spare bit
between every two ranks, so a diagonal step is always 4 or 5 bits and cannot wrap round an edge.
"""

from games.bitboards import IntSlots
from games.search.alpha_beta import ENTRY_SLOTS, push

SIZE = 8
DARK = {
    (file, rank): 1 << (9 * rank + file) // 2 for rank in range(SIZE) for file in range(rank % 2, SIZE, 2)
}
BOARD = sum(DARK.values())
RANKS = tuple(sum(square for (_, r), square in DARK.items() if r == rank) for rank in range(SIZE))
STEPS = (4, 5, -4, -5)


def shifted(squares: int, step: int) -> int:
    return squares << 5 + step >> 5


def jumpers(mine: int, theirs: int, kings: int, upwards: bool) -> int:
    """The pieces that can capture. `upwards` says which way the mover's men go."""
    empty = BOARD & ~(mine | theirs)
    up = (empty >> 4 & theirs) >> 4 | (empty >> 5 & theirs) >> 5
    down = (empty << 4 & theirs) << 4 | (empty << 5 & theirs) << 5
    return mine & (up | down & kings if upwards else down | up & kings)


def steppers(mine: int, theirs: int, kings: int, upwards: bool) -> int:
    """The pieces that have an empty square to step to."""
    empty = BOARD & ~(mine | theirs)
    up, down = empty >> 4 | empty >> 5, empty << 4 | empty << 5
    return mine & (up | down & kings if upwards else down | up & kings)


def list_moves(mine: int, theirs: int, kings: int, upwards: bool, found: IntSlots, top: int) -> int:
    """Push each legal move's origin, target, captures and route, and return the next free slot.

    A route is a 1 followed by two bits for each hop: its place in `STEPS`.
    """
    empty, chain = BOARD & ~(mine | theirs), top
    capturing = jumpers(mine, theirs, kings, upwards)
    origins = capturing if capturing else steppers(mine, theirs, kings, upwards)
    ahead = 0 if upwards else 2
    while origins:
        origin = origins & -origins
        origins ^= origin
        first, last = (0, 4) if origin & kings else (ahead, ahead + 2)
        if not capturing:
            for way in range(first, last):
                target = shifted(origin, STEPS[way]) & empty
                if target:
                    top = push(found, top, origin, target, 0, 4 | way)
            continue
        top = push(found, top, origin, origin, 0, 1)
        # A chain's first way on takes its place in the list, and any other goes to the end.
        while chain < top:
            at, captured, route, slot = found[chain + 1], found[chain + 2], found[chain + 3], chain
            for way in range(first, last):
                victim = shifted(at, STEPS[way]) & theirs & ~captured
                target = shifted(victim, STEPS[way]) & (empty | origin)
                if target:
                    push(found, slot, origin, target, captured | victim, route << 2 | way)
                    top += ENTRY_SLOTS if slot == top else 0
                    slot = top
            chain += ENTRY_SLOTS if slot == chain else 0
    return top


def moved(
    mine: int, theirs: int, kings: int, upwards: bool, origin: int, target: int, captured: int
) -> tuple[int, int, int]:
    """The mover's pieces, the rival's and the kings after a move."""
    crown = target if origin & kings else target & (RANKS[SIZE - 1] if upwards else RANKS[0])
    return mine & ~origin | target, theirs ^ captured, kings & ~(origin | captured) | crown
