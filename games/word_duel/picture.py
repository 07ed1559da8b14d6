"""Word Duel as an SVG picture."""

from collections.abc import Iterator, Sequence

from games import svg
from games.board_audience import AGENT, Reader
from games.move_marks import Area, Mark, draw
from games.word_duel.rules import ROUNDS, BoardView
from games.word_duel.text import text
from games.word_duel.words import LENGTH, Guess
from games.word_duel.words import Mark as LetterMark

_FILLS = {"correct": "#2e7d52", "present": "#e6ad2e", "absent": "#77716a"}
_INK, _PAPER = "#2a2620", "#f5eedd"
_TILE, _PITCH, _TOP = 62, 70, 132
_ROW_WIDTH = (LENGTH - 1) * _PITCH + _TILE


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    left = board.you or 0
    lefts = {left: 36, 1 - left: 422}
    grids = [
        svg.tag("g", *_grid(board, seat), transform=f"translate({x} {_TOP})") for seat, x in lefts.items()
    ]
    title = (board.state.answer or reader.say("Word Duel")).upper()
    start = 400 - len(title) * 29 + 3
    heading = (
        svg.tag("rect", x=start + 58 * place, y=32, width=52, height=52, rx=8, fill=_INK)
        + svg.label(letter, start + 58 * place + 26, 58, 32, _PAPER)
        for place, letter in enumerate(title)
        if letter != " "
    )

    def area(kind: str, name: str) -> Area:
        seat, number = map(int, name.split("-"))
        return Area(
            lefts[seat] + _ROW_WIDTH / 2, _TOP + (number - 1) * _PITCH + _TILE / 2, _ROW_WIDTH + 8, _PITCH
        )

    paper = svg.tag("rect", width=800, height=580, fill=_PAPER)
    return svg.document(800, 580, text(board, reader), paper, *heading, *grids, draw(marks, area, line=5))


def _grid(board: BoardView, seat: int) -> Iterator[str]:
    yield svg.tag("rect", y=-20, width=_ROW_WIDTH, height=8, rx=4, fill=svg.SEAT_COLOURS[seat])
    guesses = board.state.guesses[seat]
    for row in range(ROUNDS):
        guess = guesses[row] if row < len(guesses) else Guess(word=None, marks=())
        for place in range(LENGTH):
            mark = guess.marks[place] if guess.marks else None
            tile = _tile(guess.word[place] if guess.word else None, mark)
            yield svg.tag("g", *tile, transform=f"translate({place * _PITCH} {row * _PITCH})")


def _tile(letter: str | None, mark: LetterMark | None) -> Iterator[str]:
    if mark is None:
        yield svg.tag(
            "rect", width=_TILE, height=_TILE, rx=9, fill="#fffaf0", stroke="#d9ceb4", stroke_width=2
        )
        return
    yield svg.tag("rect", width=_TILE, height=_TILE, rx=9, fill=_FILLS[mark])
    ink = _INK if mark == "present" else "#fff"
    if letter:
        yield svg.label(letter.upper(), 31, 31, 36, ink)
    # Without its letter a tile shows a sign, and with it a small one, so that colour is never alone.
    centre, radius = (52, 4) if letter else (31, 10)
    if mark == "correct":
        yield svg.tag("circle", cx=centre, cy=centre, r=radius * 1.1, fill=ink)
    elif mark == "present":
        yield svg.tag(
            "circle", cx=centre, cy=centre, r=radius, fill="none", stroke=ink, stroke_width=radius / 2.4
        )
