"""What a person is told during their first game, as each thing first happens."""

from games.battleship.fleet import HIT
from games.battleship.rules import BoardView, Sea
from games.hints import Hint
from games.phrases import phrase


def _rivals_sea(view: BoardView) -> Sea:
    return view.state.seas[1 if view.you == 0 else 0]


HINTS: tuple[Hint[BoardView], ...] = (
    Hint(
        id="place",
        is_due=lambda view: view.state.phase == "placing",
        text=phrase("Drag a ship to move it, and tap it to turn it. Your rival cannot see your fleet."),
    ),
    Hint(
        id="fire",
        is_due=lambda view: view.state.phase == "firing",
        text=phrase("Fire at a cell of your rival's sea. Sink all five ships to win."),
    ),
    Hint(
        id="hit",
        is_due=lambda view: any(HIT in row for row in _rivals_sea(view).grid),
        text=phrase("A hit! The rest of that ship lies across or down from it."),
    ),
    Hint(
        id="sunk",
        is_due=lambda view: bool(_rivals_sea(view).sunk),
        text=phrase("That ship has sunk. Ships may touch, so another could lie right beside it."),
    ),
)
