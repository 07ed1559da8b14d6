"""War's house bot."""

from random import Random

from games.options import Level
from games.phrases import Phrase, say
from games.war.shapes import Action, Board, Flip, PlayCard


def choose(board: Board, level: Level, random: Random) -> Action:
    hand = board.legal.cards if board.legal else ()
    if not hand:
        return Flip()
    return PlayCard(card=random.choice(hand) if level == "low" else hand[-1])


def explain(board: Board, action: Action) -> Phrase:
    return say("Your highest card is the likeliest to win.")
