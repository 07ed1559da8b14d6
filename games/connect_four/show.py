"""Connect Four as text, as a picture and as play-by-play."""

from games import board_art as art
from games import svg
from games.connect_four.bits import COLUMNS, ROWS
from games.connect_four.rules import Board, Cell, Dropped
from games.contract import NarrationLine
from games.phrases import phrase, who, zero_based

ENDINGS = {"four": phrase("Four in a row."), "full": phrase("The board is full.")}

_LETTERS = "XO"


def text(board: Board) -> str:
    seen = board.state
    numbers = " ".join(map(str, range(COLUMNS)))
    lines = [
        "X is #0, O is #1." + ("" if board.you is None else f" You are {_LETTERS[board.you]}."),
        "Columns are 0 to 6. A disc falls to the lowest empty cell.",
        numbers,
        *(" ".join("." if seat is None else _LETTERS[seat] for seat in row) for row in seen.board),
        numbers,
    ]
    if seen.last:
        lines.append(f"Last drop: {_LETTERS[1 - seen.turn]} in column {seen.last.column}.")
    return "\n".join(lines)


def _centre(cell: Cell) -> tuple[int, int]:
    return art.middle(cell.column), art.middle(cell.row)


def _hole(cell: Cell, seat: int | None) -> str:
    x, y = _centre(cell)
    inside = (
        svg.tag("circle", cx=x, cy=y, r=41, fill="#131c38")
        if seat is None
        else art.seat_piece(x, y, 41, seat)
    )
    return inside + art.ring(x, y, 43, "url(#bevel)", 6)


def picture(board: Board) -> str:
    seen = board.state
    width, height = art.CELL * COLUMNS + 2 * art.RIM, art.CELL * ROWS + 2 * art.RIM
    parts = [
        art.paints(art.gradient("rack", "#fbf3df", "#dfcda6"), art.gradient("bevel", "#a08a5c", "#fffaf0")),
        svg.tag("rect", width=width, height=height, fill="#1b2850"),
        svg.tag("rect", x=24, y=24, width=width - 48, height=height - 48, rx=44, fill="url(#rack)"),
    ]
    for row, seats in enumerate(seen.board):
        parts += (_hole(Cell(column=column, row=row), seat) for column, seat in enumerate(seats))
    parts += (art.ring(*_centre(cell), 28, "#fff", 7) for cell in seen.winning_line)
    if seen.last:
        parts.append(art.ring(*_centre(seen.last), 4, "#fff", 8))
    return svg.document(width, height, text(board), *parts)


def narrate(event: Dropped) -> list[NarrationLine]:
    return [
        NarrationLine(
            2,
            phrase(
                "{who} drops a disc in column {column}.", who=who(event.seat), column=zero_based(event.column)
            ),
        )
    ]
