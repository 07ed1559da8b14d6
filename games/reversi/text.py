"""Reversi as text, for an agent or a screen reader."""

from games import grid_art as art
from games.board_audience import AGENT, Reader
from games.phrases import who
from games.reversi.bitboard import SIZE
from games.reversi.rules import SQUARES, BoardView


def text(board: BoardView, reader: Reader = AGENT) -> str:
    visible = board.state
    letters = {visible.black: "B", 1 - visible.black: "W", None: "."}
    cells = [letters[seat] for row in visible.board for seat in row]
    for cell in board.legal.cells if board.legal else ():
        cells[SQUARES[cell].bit_length() - 1] = "*"
    black, white = visible.black, 1 - visible.black
    key = [reader.say("B (black) is {black}, W (white) is {white}.", black=who(black), white=who(white))]
    if board.you is not None:
        key.append(reader.say("You are {letter}.", letter=letters[board.you]))
    if board.legal:
        key.append(reader.say("* is a cell where you may place."))
    lines = [
        " ".join(key),
        *art.text_grid((row + 1, cells[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)),
        reader.say("Discs: B {black}, W {white}.", black=visible.counts[black], white=visible.counts[white]),
    ]
    if last := visible.last:
        lines.append(
            reader.say(
                "Last move: {letter} on {cell}, flipping {cells}.",
                letter=letters[last.seat],
                cell=last.cell,
                cells=last.flipped,
            )
        )
    if visible.passed is not None:
        lines.append(reader.say("{letter} had no move and passed.", letter=letters[visible.passed]))
    return "\n".join(lines)
