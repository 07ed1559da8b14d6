"""What a person is told during their first game, as each thing first happens."""

from games.bang.view import BoardView
from games.hints import Hint
from games.phrases import phrase


def _question(view: BoardView) -> str | None:
    return view.state.decision.kind if view.state.decision else None


HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="play",
        is_due=lambda view: _question(view) == "play",
        text=phrase(
            "Tap a card to read it and play it. Play as many as you like, but usually only one Shot a turn."
        ),
    ),
    Hint(
        id="shot",
        is_due=lambda view: _question(view) == "shot",
        text=phrase(
            "You are being shot at. Answer with a Ricochet, or lose a heart. At no hearts you are out."
        ),
    ),
    Hint(
        id="roles",
        is_due=lambda view: _question(view) == "play",
        text=phrase(
            "Only the Marshal's role is public. Watch who shoots whom to tell your friends from your enemies."
        ),
    ),
    Hint(
        id="range",
        is_due=lambda view: _question(view) == "play" and view.state.round > 1,
        text=phrase("A Shot must reach its target. With no weapon, you reach only the players next to you."),
    ),
    Hint(
        id="discard",
        is_due=lambda view: _question(view) == "discard",
        text=phrase("You cannot end your turn with more cards than hearts. Discard the extra ones."),
    ),
)
