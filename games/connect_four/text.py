"""Connect Four as text, for an agent or a screen reader."""

from functools import lru_cache

from games.board_audience import AGENT, Reader
from games.connect_four.bitboard import COLUMNS
from games.connect_four.rules import BoardView
from games.phrases import who, zero_based

_LETTERS = "XO"


@lru_cache(maxsize=64)
def _around_the_rows(reader: Reader, you: int | None, turn: int, last_column: int | None) -> tuple[str, str]:
    """The lines above and below the rows. They take few forms, and translating them is the slow part."""
    columns = [reader.read(zero_based(column)) for column in range(COLUMNS)]
    sides = [reader.say("X is {first}, O is {second}.", first=who(0), second=who(1))]
    if you is not None:
        sides.append(reader.say("You are {letter}.", letter=_LETTERS[you]))
    falling = reader.say(
        "Columns are {first} to {last}. A disc falls to the lowest empty cell.",
        first=columns[0],
        last=columns[-1],
    )
    below = [" ".join(columns)]
    if last_column is not None:
        letter, column = _LETTERS[1 - turn], columns[last_column]
        below.append(reader.say("Last drop: {letter} in column {column}.", letter=letter, column=column))
    return "\n".join([" ".join(sides), falling, " ".join(columns)]), "\n".join(below)


class _RowTexts(dict[tuple[int | None, ...], str]):
    """Each row's text, which is written when the row is first seen. It is quicker than `functools.cache`."""

    def __missing__(self, seats: tuple[int | None, ...]) -> str:
        self[seats] = " ".join("." if seat is None else _LETTERS[seat] for seat in seats)
        return self[seats]


_row = _RowTexts().__getitem__


def text(board: BoardView, reader: Reader = AGENT) -> str:
    visible, last = board.state, board.state.last
    above, below = _around_the_rows(reader, board.you, visible.turn, last.column if last else None)
    rows = "\n".join(map(_row, visible.board))
    return f"{above}\n{rows}\n{below}"
