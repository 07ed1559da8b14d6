"""Reversi as text, for an agent or a screen reader."""

from games import grid_art as art
from games.reversi.bitboard import SIZE
from games.reversi.rules import SQUARES, BoardView


def text(board: BoardView) -> str:
    visible = board.state
    letters = {visible.black: "B", 1 - visible.black: "W", None: "."}
    cells = [letters[seat] for row in visible.board for seat in row]
    for cell in board.legal.cells if board.legal else ():
        cells[SQUARES[cell].bit_length() - 1] = "*"
    lines = [
        f"B (black) is #{visible.black}, W (white) is #{1 - visible.black}."
        + ("" if board.you is None else f" You are {letters[board.you]}.")
        + (" * is a cell where you may place." if board.legal else ""),
        *art.text_grid((row + 1, cells[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)),
        f"Discs: B {visible.counts[visible.black]}, W {visible.counts[1 - visible.black]}.",
    ]
    if last := visible.last:
        lines.append(f"Last move: {letters[last.seat]} on {last.cell}, flipping {', '.join(last.flipped)}.")
    if visible.passed is not None:
        lines.append(f"{letters[visible.passed]} had no move and passed.")
    return "\n".join(lines)
