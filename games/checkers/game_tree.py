"""Checkers as the search sees it: which moves to try first, and what a position is worth.

The search's third number is the kings, with the `UPWARDS` bit set when the mover's men go up.
"""

from games.bitboards import IntSlots
from games.checkers.bitboard import BOARD, DARK, RANKS, jumpers, list_moves, moved, steppers
from games.search.alpha_beta import ENTRY_SLOTS, WIN, GameTree, push

UPWARDS = 1 << 40
MAN, KING = 100, 140
CENTRE = sum(square for (file, rank), square in DARK.items() if 2 <= file <= 5 and 2 <= rank <= 5)

# For men that go down, then up: the home rank, the far half, and the last two ranks before the crown.
_ZONES = (
    (RANKS[7], sum(RANKS[:4]), RANKS[1] | RANKS[2]),
    (RANKS[0], sum(RANKS[4:]), RANKS[5] | RANKS[6]),
)
_ENDGAME = 10


def children(mine: int, theirs: int, extra: int, stack: IntSlots, top: int) -> int:
    kings, upwards = extra & BOARD, extra >= UPWARDS
    end = list_moves(mine, theirs, kings, upwards, stack, top)
    while top < end:
        captured = stack[top + 2]
        ours, left, crowns = moved(mine, theirs, kings, upwards, stack[top], stack[top + 1], captured)
        promise = 4 * captured.bit_count() + 2 * crowns.bit_count()
        promise -= 3 if jumpers(left, ours, crowns, not upwards) else 0
        push(stack, top, left, ours, crowns if upwards else crowns | UPWARDS, promise)
        top += ENTRY_SLOTS
    return end


def outcome(mine: int, theirs: int, extra: int) -> int:
    return -WIN


def is_quiet(mine: int, theirs: int, extra: int) -> bool:
    upwards = extra >= UPWARDS
    return jumpers(mine, theirs, extra, upwards) == 0 and steppers(mine, theirs, extra, upwards) != 0


def material(pieces: int, kings: int) -> int:
    return MAN * pieces.bit_count() + (KING - MAN) * (pieces & kings).bit_count()


def _distance(hunters: int, prey: int) -> int:
    """The steps from each hunter to the nearest prey, added up."""
    total = 0
    while hunters and prey:
        prey |= BOARD & (prey << 4 | prey << 5 | prey >> 4 | prey >> 5)
        hunters &= ~prey
        total += hunters.bit_count()
    return total


def _placing(pieces: int, rivals: int, kings: int, upwards: bool) -> int:
    home, far, nearly = _ZONES[1 if upwards else 0]
    men = pieces & ~kings
    worth = 4 * (pieces & CENTRE).bit_count() + 2 * steppers(pieces, rivals, kings, upwards).bit_count()
    if (pieces | rivals).bit_count() <= _ENDGAME or not rivals & ~kings:
        return worth + 6 * (men & far).bit_count() + 8 * (men & nearly).bit_count()
    return worth + 9 * (men & home).bit_count() + 3 * (men & nearly).bit_count()


def evaluate(mine: int, theirs: int, extra: int) -> int:
    kings, upwards, count = extra & BOARD, extra >= UPWARDS, (mine | theirs).bit_count()
    lead = material(mine, kings) - material(theirs, kings)
    score = _placing(mine, theirs, kings, upwards) - _placing(theirs, mine, kings, not upwards)
    # Whoever is ahead gains by even trades, and must bring the kings up to force them.
    score += lead + 6 * lead // (count + 2)
    if count <= _ENDGAME and lead > 0:
        score -= 4 * _distance(mine & kings, theirs)
    elif count <= _ENDGAME and lead < 0:
        score += 4 * _distance(theirs & kings, mine)
    return score


GAME_TREE = GameTree(children, outcome, is_quiet, evaluate)
