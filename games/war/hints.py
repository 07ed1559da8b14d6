"""What a person is told during their first game, as each thing first happens."""

from games.hints import Hint
from games.phrases import phrase
from games.war.view import BoardView

HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="pick",
        is_due=lambda view: view.state.mode == "tactical",
        text=phrase(
            "You both pick a card in secret, and the higher takes both. Aces are high, but a 2 beats an ace."
        ),
    ),
    Hint(
        id="flip",
        is_due=lambda view: view.state.mode == "classic",
        text=phrase("You both turn over your top card, and the higher takes both."),
    ),
    Hint(
        id="war",
        is_due=lambda view: bool(view.state.wars),
        text=phrase(
            "A tie starts a war. Each lays cards face down, and the next pair decides who takes them all."
        ),
    ),
    Hint(
        id="goal",
        is_due=lambda view: view.state.round >= 3,
        text=phrase("The cards that you win come back into play. Hold the most when the rounds run out."),
    ),
)
