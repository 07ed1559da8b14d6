"""Connect Four as an SVG picture."""

from collections.abc import Sequence

from games import grid_art as art
from games import svg
from games.board_audience import AGENT, Reader
from games.connect_four.bitboard import COLUMNS, ROWS
from games.connect_four.rules import BoardView, Cell
from games.connect_four.text import text
from games.move_marks import Area, Mark, draw


def _centre(cell: Cell) -> tuple[int, int]:
    return art.cell_centre(cell.column), art.cell_centre(cell.row)


def _hole(cell: Cell, seat: int | None) -> str:
    x, y = _centre(cell)
    inside = (
        svg.tag("circle", cx=x, cy=y, r=41, fill="#131c38")
        if seat is None
        else art.seat_piece(x, y, 41, seat)
    )
    return inside + art.ring(x, y, 43, "url(#bevel)", 6)


def _area(kind: str, column: str) -> Area:
    height = art.CELL * ROWS
    return Area(art.cell_centre(int(column)), art.RIM + height / 2, art.CELL, height)


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    visible = board.state
    width, height = art.CELL * COLUMNS + 2 * art.RIM, art.CELL * ROWS + 2 * art.RIM
    parts = [
        art.definitions(
            art.gradient("rack", "#fbf3df", "#dfcda6"), art.gradient("bevel", "#a08a5c", "#fffaf0")
        ),
        svg.tag("rect", width=width, height=height, fill="#1b2850"),
        svg.tag("rect", x=24, y=24, width=width - 48, height=height - 48, rx=44, fill="url(#rack)"),
    ]
    for row, seats in enumerate(visible.board):
        parts += (_hole(Cell(column=column, row=row), seat) for column, seat in enumerate(seats))
    parts += (art.ring(*_centre(cell), 28, "#fff", 7) for cell in visible.winning_line)
    if visible.last:
        parts.append(art.ring(*_centre(visible.last), 4, "#fff", 8))
    return svg.document(width, height, text(board, reader), *parts, draw(marks, _area))
