"""Connect Four as text, as a picture and as play-by-play."""

from games import svg
from games.connect_four.rules import COLUMNS, ROWS, Board, Dropped
from games.contract import Told
from games.phrases import say, who

ENDINGS = {"four": say("Four in a row."), "full": say("The board is full.")}


def text(board: Board) -> str:
    rows = (" ".join("." if seat is None else "XO"[seat] for seat in row) for row in board.state.board)
    return "\n".join(["X is #0, O is #1. Discs fall to the bottom.", "0 1 2 3 4 5 6", *rows])


def picture(board: Board) -> str:
    holes = (
        svg.tag(
            "circle",
            cx=70 + 100 * column,
            cy=70 + 100 * row,
            r=40,
            fill="#f4efe4" if seat is None else svg.SEAT_COLOURS[seat],
        )
        for row, seats in enumerate(board.state.board)
        for column, seat in enumerate(seats)
    )
    width, height = 100 * COLUMNS + 40, 100 * ROWS + 40
    frame = svg.tag("rect", width=width, height=height, rx=28, fill="#1d2b4a")
    return svg.document(width, height, text(board), frame, *holes)


def narrate(event: Dropped) -> list[Told]:
    return [
        Told(2, say("{who} drops a disc in column {column}.", who=who(event.seat), column=event.column + 1))
    ]
