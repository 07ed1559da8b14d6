"""Checkers as an SVG picture."""

from collections.abc import Sequence

from games import grid_art as art
from games import svg
from games.bitboards import FILES
from games.board_audience import AGENT, Reader
from games.checkers.bitboard import DARK, SIZE
from games.checkers.rules import BoardView
from games.checkers.text import text
from games.move_marks import Area, Mark, draw

_CROWN = "m-20 13-4-24 14 10 10-17 10 17 14-10-4 24z"


def _square(x: int, y: int, fill: str, opacity: float = 1) -> str:
    half = art.CELL // 2
    return svg.tag(
        "rect", x=x - half, y=y - half, width=art.CELL, height=art.CELL, fill=fill, opacity=opacity
    )


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    """The viewer's side is at the bottom; a spectator sits with the first player."""
    visible = board.state
    order = range(SIZE) if board.you in (None, visible.first) else range(SIZE)[::-1]
    centres = {
        f"{FILES[file]}{rank + 1}": (art.cell_centre(order[file]), art.cell_centre(order[~rank]))
        for file, rank in DARK
    }
    inside = SIZE * art.CELL
    parts = [
        art.definitions(
            art.gradient("rim", "#4d2e1a", "#2c190e"), art.gradient("maple", "#f0dcb4", "#dfc08d")
        ),
        svg.tag("rect", width=art.SIDE, height=art.SIDE, fill="url(#rim)"),
        svg.tag("rect", x=art.RIM, y=art.RIM, width=inside, height=inside, fill="url(#maple)"),
        art.rim_labels((FILES[file] for file in order), (rank + 1 for rank in reversed(order)), "#d9bc8c"),
        *(_square(*centre, "#5f3d28") for centre in centres.values()),
        *(_square(*centres[cell], "#b9d99a", 0.38) for cell in (visible.last.path if visible.last else ())),
    ]
    for seat in (0, 1):
        parts += (
            art.seat_piece(*centres[cell], 39, seat) for cell in visible.men[seat] + visible.kings[seat]
        )
        for x, y in (centres[cell] for cell in visible.kings[seat]):
            parts.append(
                svg.tag("path", d=f"M{x} {y}{_CROWN}", fill="#fff3c9", stroke="#5a3a08", stroke_width=2)
            )
    parts.append(draw(marks, lambda kind, cell: Area(*centres[cell], 0.84 * art.CELL, 0.84 * art.CELL)))
    return svg.document(art.SIDE, art.SIDE, text(board, reader), *parts)
