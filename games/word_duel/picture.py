"""Word Duel as an SVG picture."""

from collections.abc import Iterator

from games import svg
from games.word_duel.rules import ROUNDS, BoardView
from games.word_duel.text import text
from games.word_duel.words import LENGTH, Guess, Mark

_FILLS = {"correct": "#2e7d52", "present": "#e6ad2e", "absent": "#77716a"}
_INK, _PAPER = "#2a2620", "#f5eedd"
_TILE, _PITCH = 62, 70


def picture(board: BoardView) -> str:
    left = board.you or 0
    grids = [
        svg.tag("g", *_grid(board, seat), transform=f"translate({x} 132)")
        for seat, x in ((left, 36), (1 - left, 422))
    ]
    title = (board.state.answer or "word duel").upper()
    start = 400 - len(title) * 29 + 3
    heading = (
        svg.tag("rect", x=start + 58 * place, y=32, width=52, height=52, rx=8, fill=_INK)
        + svg.label(letter, start + 58 * place + 26, 58, 32, _PAPER)
        for place, letter in enumerate(title)
        if letter != " "
    )
    return svg.document(
        800, 580, text(board), svg.tag("rect", width=800, height=580, fill=_PAPER), *heading, *grids
    )


def _grid(board: BoardView, seat: int) -> Iterator[str]:
    yield svg.tag("rect", y=-20, width=4 * _PITCH + _TILE, height=8, rx=4, fill=svg.SEAT_COLOURS[seat])
    guesses = board.state.guesses[seat]
    for row in range(ROUNDS):
        guess = guesses[row] if row < len(guesses) else Guess(word=None, marks=())
        for place in range(LENGTH):
            mark = guess.marks[place] if guess.marks else None
            tile = _tile(guess.word[place] if guess.word else None, mark)
            yield svg.tag("g", *tile, transform=f"translate({place * _PITCH} {row * _PITCH})")


def _tile(letter: str | None, mark: Mark | None) -> Iterator[str]:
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
