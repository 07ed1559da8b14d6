"""The play-by-play of Reversi, and the sentences that end a game."""

from games.contract import NarrationLine
from games.phrases import phrase, plural_phrase, who
from games.reversi.bitboard import CORNERS
from games.reversi.rules import SQUARES, Event, Passed

ENDINGS = {"discs": phrase("Neither player can move, so the discs are counted.")}


def narrate(event: Event) -> list[NarrationLine]:
    if isinstance(event, Passed):
        return [NarrationLine(1, phrase("{who} has no move and passes.", who=who(event.seat)))]
    count, mover = len(event.flipped), who(event.seat)
    if SQUARES[event.cell] & CORNERS:
        corner = plural_phrase(
            "{who} takes the corner {cell} and flips {count} disc.",
            "{who} takes the corner {cell} and flips {count} discs.",
            count,
            who=mover,
            cell=event.cell,
        )
        return [NarrationLine(1, corner)]
    move = plural_phrase(
        "{who} plays {cell} and flips {count} disc.",
        "{who} plays {cell} and flips {count} discs.",
        count,
        who=mover,
        cell=event.cell,
    )
    return [NarrationLine(2, move)]
