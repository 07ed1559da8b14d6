"""What a person is told during their first game, as each thing first happens."""

from games.hex_island.view import BoardView
from games.hints import Hint
from games.phrases import phrase

HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="settle",
        is_due=lambda view: view.state.phase == "setupSettlement",
        text=phrase(
            "Settle on a marked corner. Its hexes pay you when their number is rolled: more dots, more often."
        ),
    ),
    Hint(
        id="road",
        is_due=lambda view: view.state.phase == "setupRoad",
        text=phrase("Point the road at a corner where you would like to settle next."),
    ),
    Hint(
        id="build",
        is_due=lambda view: view.state.phase == "main",
        text=phrase("Build, trade or end your turn. A settlement is 1 point and a city 2. Ten points win."),
    ),
    Hint(
        id="discard",
        is_due=lambda view: view.state.phase == "discard",
        text=phrase("On a 7, everyone with more than seven cards discards half of them."),
    ),
    Hint(
        id="robber",
        is_due=lambda view: view.state.phase == "robber",
        text=phrase("Move the robber to a rival's hex. It stops paying, and you steal a card."),
    ),
    Hint(
        id="offer",
        is_due=lambda view: view.state.phase == "answer",
        text=phrase("A rival offers a trade. Accept it, decline it, or answer with your own terms."),
    ),
)
