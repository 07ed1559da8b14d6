"""War's house bot.

A war moves ten cards and a plain round two, so what counts is having a high card in hand when
one breaks out. Hard always keeps its best for that; Medium plays its best in a war, but does not
save it; Easy mostly throws its best at once, as beginners do.
"""

from random import Random

from games.options import Level
from games.phrases import Phrase, phrase
from games.war.actions import Action, Flip, PlayCard
from games.war.cards import display_name
from games.war.view import BoardView, VisibleState

_EAGERNESS = 0.6
_CLOSING_ROUNDS = 3


def _is_closing(state: VisibleState) -> bool:
    return state.max_rounds - state.round < _CLOSING_ROUNDS


def choose(board: BoardView, level: Level, random: Random) -> Action:
    hand, state = board.legal.cards if board.legal else (), board.state
    if not hand:
        return Flip()
    if level == "high":
        return PlayCard(card=hand[-1] if state.wars or _is_closing(state) or len(hand) == 1 else hand[-2])
    plays_best = bool(state.wars) if level == "medium" else random.random() < _EAGERNESS
    return PlayCard(card=hand[-1] if plays_best else random.choice(hand))


def explain(board: BoardView, action: Action) -> Phrase:
    hand = board.legal.cards if board.legal else ()
    if isinstance(action, Flip):
        return phrase("Classic War is pure luck: just flip.")
    card = display_name(action.card)
    if len(hand) == 1:
        return phrase("{card} is your last card.", card=card)
    if board.state.wars:
        return phrase("A war is worth several rounds, so play your best card, {card}.", card=card)
    if _is_closing(board.state):
        return phrase("The game is nearly over, so there is no reason to save {card}.", card=card)
    return phrase(
        "Play {card}, and keep {best} for a war, which is worth five rounds.",
        card=card,
        best=display_name(hand[-1]),
    )
