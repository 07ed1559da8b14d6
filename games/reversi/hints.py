"""What a person is told during their first game, as each thing first happens."""

from games.hints import Hint
from games.phrases import phrase
from games.reversi.rules import BoardView

_CORNERS = frozenset({"a1", "h1", "a8", "h8"})

HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="place",
        is_due=lambda view: True,
        text=phrase(
            "Tap a gold spot. The rival discs between your new disc and another of yours flip to your colour."
        ),
    ),
    Hint(
        id="count",
        is_due=lambda view: sum(view.state.counts) >= 10,
        text=phrase("Only the count at the end matters, so an early lead means little."),
    ),
    Hint(
        id="corner",
        is_due=lambda view: view.legal is not None and not _CORNERS.isdisjoint(view.legal.cells),
        text=phrase("You can take a corner. A disc there can never be flipped."),
    ),
    Hint(
        id="pass",
        is_due=lambda view: view.state.passed is not None,
        text=phrase("A player with no move passes, and the other goes again."),
    ),
)
