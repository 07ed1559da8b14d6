"""A move of War in words, and as marks on the board."""

from games.move_marks import Mark, control
from games.phrases import Phrase, phrase
from games.war.actions import Action, Flip
from games.war.cards import display_name
from games.war.view import BoardView


def describe(board: BoardView, action: Action) -> Phrase:
    if isinstance(action, Flip):
        return phrase("Flip a card")
    return phrase("Play {card}", card=display_name(action.card))


def marks(board: BoardView, action: Action) -> list[Mark]:
    return [control("flip") if isinstance(action, Flip) else Mark(place=f"card:{action.card}")]
