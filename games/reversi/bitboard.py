"""Reversi's moves, on bitboards. The rules call these as they are; the bot compiles them.

Bit 0 is a1, bit 7 is h1 and bit 63 is h8. Compiled, bit 63 is the sign, and shifting it right
smears it: the masks of `LINES` leave out every square that it could reach.
"""

SIZE = 8
CORNERS = 0x8100000000000081

LINES = ((1, 0x7E7E7E7E7E7E7E7E), (7, 0x007E7E7E7E7E7E00), (8, 0x00FFFFFFFFFFFF00), (9, 0x007E7E7E7E7E7E00))
"""For each direction: its step, and the squares that have a neighbour on both sides."""


def runs(starts: int, discs: int, step: int) -> tuple[int, int]:
    """The unbroken runs of `discs` that lead away from `starts`, upwards and downwards."""
    up, down = discs & starts << step, discs & starts >> step
    up |= discs & up << step
    down |= discs & down >> step
    pairs_up, pairs_down, leap = discs & discs << step, discs & discs >> step, 2 * step
    up |= pairs_up & up << leap
    down |= pairs_down & down >> leap
    return up | pairs_up & up << leap, down | pairs_down & down >> leap


def placements(mine: int, theirs: int) -> int:
    """The empty squares where a disc would flip something."""
    found = 0
    for step, inner in LINES:
        up, down = runs(mine, theirs & inner, step)
        found |= up << step | down >> step
    return found & ~(mine | theirs)


def flips(mine: int, theirs: int, square: int) -> int:
    """The discs that one placed on `square` would flip."""
    found = 0
    for step, inner in LINES:
        up, down = runs(square, theirs & inner, step)
        found |= (up if up << step & mine else 0) | (down if down >> step & mine else 0)
    return found
