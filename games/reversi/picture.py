"""Reversi as an SVG picture."""

from collections.abc import Sequence

from games import grid_art as art
from games import svg
from games.bitboards import FILES
from games.board_audience import AGENT, Reader
from games.move_marks import Area, Mark, draw
from games.reversi.bitboard import SIZE
from games.reversi.rules import SQUARES, BoardView
from games.reversi.text import text


def _felt() -> str:
    inside = SIZE * art.CELL
    lines = range(art.RIM, art.RIM + inside + 1, art.CELL)
    grid = "".join(f"M{at} {art.RIM}v{inside}M{art.RIM} {at}h{inside}" for at in lines)
    studs = (art.ring(x, y, 3, "#0d3b28", 6) for x in lines[2::4] for y in lines[2::4])
    felt = svg.tag("rect", x=art.RIM, y=art.RIM, width=inside, height=inside, fill="url(#felt)")
    return felt + svg.tag("path", d=grid, stroke="#0d3b28", stroke_width=3) + "".join(studs)


def _centre(cell: str) -> tuple[int, int]:
    row, column = divmod(SQUARES[cell].bit_length() - 1, SIZE)
    return art.cell_centre(column), art.cell_centre(row)


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    visible = board.state
    parts = [
        art.definitions(
            art.gradient("felt", "#2b9463", "#1a6f49"), art.gradient("rim", "#2b302e", "#151817")
        ),
        svg.tag("rect", width=art.SIDE, height=art.SIDE, fill="url(#rim)"),
        _felt(),
        art.rim_labels(FILES, range(1, SIZE + 1), "#b9c4bc"),
    ]
    for row, seats in enumerate(visible.board):
        for column, seat in enumerate(seats):
            if seat is not None:
                x, y = art.cell_centre(column), art.cell_centre(row)
                parts.append(art.piece(x, y, 40, "#17191d" if seat == visible.black else "#f7f3e8"))
                parts.append(art.ring(x, y, 29, svg.SEAT_COLOURS[seat], 2.5, 0.8))
    if visible.last:
        parts.append(art.ring(*_centre(visible.last.cell), 5, svg.SEAT_COLOURS[visible.last.seat], 10))
    parts.append(draw(marks, lambda kind, cell: Area(*_centre(cell), art.CELL, art.CELL)))
    return svg.document(art.SIDE, art.SIDE, text(board, reader), *parts)
