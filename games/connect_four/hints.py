"""What a person is told during their first game, as each thing first happens."""

from games.connect_four.rules import BoardView
from games.hints import Hint
from games.phrases import phrase


def _discs(view: BoardView) -> int:
    return sum(cell is not None for row in view.state.board for cell in row)


HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="drop",
        is_due=lambda view: True,
        text=phrase("Tap a column to drop a disc. Four in a row win: across, up or diagonally."),
    ),
    Hint(
        id="block",
        is_due=lambda view: _discs(view) >= 4,
        text=phrase(
            "Before each drop, check whether your rival has three in a line, and block the fourth cell."
        ),
    ),
    Hint(
        id="above",
        is_due=lambda view: _discs(view) >= 8,
        text=phrase("Look at the cell above your disc: your rival can take it next."),
    ),
)
