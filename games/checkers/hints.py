"""What a person is told during their first game, as each thing first happens."""

from games.checkers.rules import BoardView
from games.hints import Hint
from games.phrases import phrase

HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="move",
        is_due=lambda view: True,
        text=phrase(
            "Tap a ringed piece, then a gold spot. "
            "Men step diagonally forwards. "
            "Take all of your rival's pieces to win."
        ),
    ),
    Hint(
        id="capture",
        is_due=lambda view: view.legal is not None and view.legal.must_capture,
        text=phrase("You can capture, so you must: jump over the crossed piece."),
    ),
    Hint(
        id="chain",
        is_due=lambda view: (
            view.legal is not None and any(len(route.captures) > 1 for route in view.legal.routes)
        ),
        text=phrase("A piece that can jump again must go on until the chain ends."),
    ),
    Hint(
        id="king",
        is_due=lambda view: any(view.state.kings),
        text=phrase("A man that reaches the far row is crowned. A king steps and captures backwards too."),
    ),
)
