"""Checkers as text, for an agent or a screen reader."""

from games import grid_art as art
from games.bitboards import FILES
from games.checkers.bitboard import SIZE
from games.checkers.rules import QUIET_LIMIT, SQUARES, BoardView, VisibleState


def _notation(path: tuple[str, ...], captured: tuple[str, ...]) -> str:
    return ("x" if captured else "-").join(path)


def _letters(visible: VisibleState) -> dict[str, str]:
    men = {cell: "xo"[seat] for seat, cells in enumerate(visible.men) for cell in cells}
    return men | {cell: "XO"[seat] for seat, cells in enumerate(visible.kings) for cell in cells}


def _side(board: BoardView, seat: int) -> str:
    visible, letter = board.state, "xo"[seat]
    return (
        f"{letter} is #{seat}{' (you)' if seat == board.you else ''}, "
        f"heading for rank {SIZE if seat == visible.first else 1}. "
        f"Men: {' '.join(visible.men[seat]) or 'none'}. "
        f"Kings ({letter.upper()}): {' '.join(visible.kings[seat]) or 'none'}."
    )


def text(board: BoardView) -> str:
    visible = board.state
    cells = dict.fromkeys(SQUARES, ".") | _letters(visible)
    rows = ((rank, [cells.get(f"{file}{rank}", "-") for file in FILES]) for rank in range(SIZE, 0, -1))
    lines = [*art.text_grid(rows), ". is an empty dark square; - is a light one, never used."]
    lines += (_side(board, seat) for seat in (0, 1))
    if last := visible.last:
        lines.append(f"Last move: {'xo'[last.seat]} played {_notation(last.path, last.captured)}.")
    if visible.quiet_moves:
        lines.append(f"Moves with no capture and no man moved: {visible.quiet_moves} ({QUIET_LIMIT} draw).")
    if board.legal and board.legal.must_capture:
        lines.append("You must capture, and send the whole chain of jumps as one path.")
    for route in board.legal.routes if board.legal else ():
        if route.repeats == 2:
            lines.append(f"{_notation(route.path, route.captures)} would draw by repetition.")
    return "\n".join(lines)
