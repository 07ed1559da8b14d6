"""The play-by-play of Checkers, and the sentences that end a game."""

from games.checkers.rules import Moved
from games.contract import NarrationLine
from games.phrases import phrase, plural_phrase, who

ENDINGS = {
    "captured": phrase("The last piece was captured."),
    "blocked": phrase("The other player cannot move."),
    "repetition": phrase("The same position came up three times."),
    "quiet": phrase("Forty moves each went by with no capture and no man moved."),
}


def narrate(event: Moved) -> list[NarrationLine]:
    mover, start, end = who(event.seat), event.path[0], event.path[-1]
    if event.captured:
        jump = plural_phrase(
            "{who} jumps from {start} to {end} and takes {count} piece.",
            "{who} jumps from {start} to {end} and takes {count} pieces.",
            len(event.captured),
            who=mover,
            start=start,
            end=end,
        )
        lines = [NarrationLine(1 if len(event.captured) > 1 else 2, jump)]
    else:
        lines = [
            NarrationLine(2, phrase("{who} moves from {start} to {end}.", who=mover, start=start, end=end))
        ]
    if event.crowned:
        lines.append(NarrationLine(1, phrase("{who} crowns a king on {cell}.", who=mover, cell=end)))
    return lines
