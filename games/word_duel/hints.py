"""What a person is told during their first game, as each thing first happens."""

from games.hints import Hint
from games.phrases import phrase
from games.word_duel.rules import BoardView

HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="guess",
        is_due=lambda view: True,
        text=phrase("Type any five-letter word. You both hunt the same secret word, and have six rounds."),
    ),
    Hint(
        id="marks",
        is_due=lambda view: any(view.state.guesses),
        text=phrase("Green: the right place. Yellow: somewhere else in the word. Grey: not in it."),
    ),
    Hint(
        id="rival",
        is_due=lambda view: all(len(made) >= 2 for made in view.state.guesses),
        text=phrase(
            "You see your rival's marks, but not their letters. "
            "The earlier round wins, so speed gives no edge."
        ),
    ),
)
