"""Connect Four as text, for an agent or a screen reader."""

from games.board_audience import AGENT, Reader
from games.connect_four.bitboard import COLUMNS
from games.connect_four.rules import BoardView
from games.phrases import who, zero_based

_LETTERS = "XO"


def text(board: BoardView, reader: Reader = AGENT) -> str:
    visible = board.state
    columns = [reader.read(zero_based(column)) for column in range(COLUMNS)]
    sides = [reader.say("X is {first}, O is {second}.", first=who(0), second=who(1))]
    if board.you is not None:
        sides.append(reader.say("You are {letter}.", letter=_LETTERS[board.you]))
    lines = [
        " ".join(sides),
        reader.say(
            "Columns are {first} to {last}. A disc falls to the lowest empty cell.",
            first=columns[0],
            last=columns[-1],
        ),
        " ".join(columns),
        *(" ".join("." if seat is None else _LETTERS[seat] for seat in row) for row in visible.board),
        " ".join(columns),
    ]
    if visible.last:
        letter, column = _LETTERS[1 - visible.turn], columns[visible.last.column]
        lines.append(reader.say("Last drop: {letter} in column {column}.", letter=letter, column=column))
    return "\n".join(lines)
