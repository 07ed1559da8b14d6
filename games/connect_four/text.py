"""Connect Four as text, for an agent or a screen reader."""

from games.connect_four.bitboard import COLUMNS
from games.connect_four.rules import BoardView

_LETTERS = "XO"


def text(board: BoardView) -> str:
    visible = board.state
    numbers = " ".join(map(str, range(COLUMNS)))
    lines = [
        "X is #0, O is #1." + ("" if board.you is None else f" You are {_LETTERS[board.you]}."),
        "Columns are 0 to 6. A disc falls to the lowest empty cell.",
        numbers,
        *(" ".join("." if seat is None else _LETTERS[seat] for seat in row) for row in visible.board),
        numbers,
    ]
    if visible.last:
        lines.append(f"Last drop: {_LETTERS[1 - visible.turn]} in column {visible.last.column}.")
    return "\n".join(lines)
