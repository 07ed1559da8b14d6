"""The play-by-play of Connect Four, and the sentences that end a game."""

from games.connect_four.rules import Dropped
from games.contract import NarrationLine
from games.phrases import phrase, who, zero_based

ENDINGS = {"four": phrase("Four in a row."), "full": phrase("The board is full.")}


def narrate(event: Dropped) -> list[NarrationLine]:
    return [
        NarrationLine(
            2,
            phrase(
                "{who} drops a disc in column {column}.", who=who(event.seat), column=zero_based(event.column)
            ),
        )
    ]
