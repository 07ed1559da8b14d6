"""What a person is told during their first game, as each thing first happens."""

from games.conquest.view import BoardView
from games.hints import Hint
from games.phrases import phrase

HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="reinforce",
        is_due=lambda view: view.state.turn.phase == "reinforce",
        text=phrase(
            "Hold the most territory to win. First, tap one of yours and place your new armies there."
        ),
    ),
    Hint(
        id="attack",
        is_due=lambda view: view.state.turn.phase == "attack",
        text=phrase(
            "Tap a territory of yours with two armies or more, then a neighbor to attack. "
            "The defender wins tied dice."
        ),
    ),
    Hint(
        id="occupy",
        is_due=lambda view: view.state.turn.phase == "occupy",
        text=phrase("You took it. Choose how many armies move in. At least one must stay behind."),
    ),
    Hint(
        id="fortify",
        is_due=lambda view: view.state.turn.phase == "fortify",
        text=phrase("You may make one move between connected territories of yours. That ends your turn."),
    ),
    Hint(
        id="region",
        is_due=lambda view: (
            view.state.turn.phase == "reinforce" and view.state.turn.number > len(view.state.turn_order)
        ),
        text=phrase("Hold all five territories of an island, and it pays extra armies every turn."),
    ),
)
