"""Two players take turns to mark a grid. The first with three marks in a line wins."""

from typing import Any, Literal

from games import kit

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@kit.frozen_dataclass
class State:
    cells: tuple[int | None, ...]  # The seat that has marked each cell, row by row.
    turn: int
    result: kit.Result | None = None


@kit.frozen_dataclass
class Mark:
    type: Literal["mark"] = "mark"
    cell: int  # From 1 to 9.


def setup(options: kit.TwoPlayerOptions, seat_count: int, dice: kit.Dice) -> State:
    return State(cells=(None,) * 9, turn=options.first_seat(dice))


def moves(view: kit.View[State, Any]) -> list[Mark]:
    return [Mark(cell=cell) for cell, owner in enumerate(view.state.cells, 1) if owner is None]


def apply(state: State, seat: int, action: Mark, dice: kit.Dice) -> State:
    cells = (*state.cells[: action.cell - 1], seat, *state.cells[action.cell :])
    result = None
    if any(cells[a] == cells[b] == cells[c] == seat for a, b, c in LINES):
        result = kit.ranked("line", [seat == 0, seat == 1])
    elif None not in cells:
        result = kit.ranked("full", [0, 0])
    return State(cells=cells, turn=1 - seat, result=result)


def text(view: kit.View[State, Any], reader: kit.Reader) -> str:
    signs = [str(cell) if owner is None else "XO"[owner] for cell, owner in enumerate(view.state.cells, 1)]
    grid = "\n───┼───┼───\n".join(" " + " │ ".join(signs[row : row + 3]) for row in (0, 3, 6))
    return f"{grid}\n\nX  {reader.seat_or_you(0, view.you)}\nO  {reader.seat_or_you(1, view.you)}"


GAME = kit.define_game(
    id="three-in-a-row",
    name=kit.phrase("Three in a row"),
    tagline=kit.phrase("Line up three marks before your rival does."),
    secrets=False,
    options=kit.TwoPlayerOptions,
    state=State,
    action=Mark,
    setup=setup,
    moves=moves,
    apply=apply,
    text=text,
    endings={"line": kit.phrase("Three in a line."), "full": kit.phrase("The grid is full.")},
)
