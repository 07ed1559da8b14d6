"""Battleship as a picture: two seas on one chart."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from games import svg
from games.battleship.fleet import COLUMNS, HIT, NUMBERS, SHIPS, SIZE, UNTRIED, Placement, fleet_cells
from games.battleship.rules import BoardView, Sea
from games.battleship.text import located_wrecks, text
from games.board_audience import AGENT, Reader
from games.move_marks import Area, Mark, draw

_CELL = 40
_TOP = 128
_SIDE = SIZE * _CELL


@cache
def _art() -> str:
    """The drawings that the browser's board uses too."""
    sprite = (Path(__file__).parent / "static" / "battleship" / "ships.svg").read_text("utf-8")
    return sprite[sprite.index("<defs>") : sprite.index("</svg>")]


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    left = board.you or 0
    lefts = {left: 46, 1 - left: 494}
    seas = (
        svg.tag("g", *_sea(board.state.seas[seat], seat), transform=f"translate({x} {_TOP})")
        for seat, x in lefts.items()
    )
    water = svg.tag("rect", width=920, height=640, fill="#0d2a43")
    rose = svg.tag("use", href="#rose", transform="translate(470 58) scale(.42)", color="#e9d9ae")

    def area(kind: str, name: str) -> Area:
        seat, cell = name.split("-")
        row, column = divmod(NUMBERS[cell], SIZE)
        return Area(lefts[int(seat)] + (column + 0.5) * _CELL, _TOP + (row + 0.5) * _CELL, _CELL, _CELL)

    return svg.document(920, 640, text(board, reader), _art(), water, rose, *seas, draw(marks, area, line=4))


def _sea(sea: Sea, seat: int) -> Iterator[str]:
    yield svg.tag("rect", y=-46, width=_SIDE - 40, x=20, height=6, rx=3, fill=svg.SEAT_COLOURS[seat])
    yield svg.tag("rect", width=_SIDE, height=_SIDE, fill="#1b5a85", stroke="#e9d9ae", stroke_width=3)
    lines = "".join(f"M{n * _CELL} 0v{_SIDE}M0 {n * _CELL}h{_SIDE}" for n in range(1, SIZE))
    yield svg.tag("path", d=lines, stroke="#8cc4e6", stroke_opacity=0.3)
    for n, letter in enumerate(COLUMNS.upper()):
        yield svg.label(letter, (n + 0.5) * _CELL, -16, 15, "#e9d9ae")
        yield svg.label(n + 1, -17, (n + 0.5) * _CELL, 15, "#e9d9ae")
    sunk = {wreck.ship for wreck in sea.sunk}
    ships = sea.ships or located_wrecks(sea)
    for placement in ships:
        yield _ship(placement, placement.ship in sunk)
    burnt_out = fleet_cells(placement for placement in ships if placement.ship in sunk)
    for number, sign in enumerate("".join(sea.grid)):
        if sign != UNTRIED:
            peg = "#ember" if burnt_out >> number & 1 else "#hit" if sign == HIT else "#miss"
            yield svg.tag("use", href=peg, transform=_centre(number))
    if sea.last_shot:
        yield svg.tag("use", href="#sight", transform=_centre(NUMBERS[sea.last_shot]), color="#ffe08a")
    x = 10
    for ship, length in SHIPS.items():
        place = f"translate({x} {_SIDE + 46}) scale(.55)"
        yield svg.tag("use", href=f"#{ship}", transform=place, opacity=0.25 if ship in sunk else 1)
        x += 22 * length + 7


def _centre(number: int) -> str:
    row, column = divmod(number, SIZE)
    return f"translate({(column + 0.5) * _CELL} {(row + 0.5) * _CELL})"


def _ship(placement: Placement, sunk: bool) -> str:
    turn = " rotate(90)" if placement.direction == "down" else ""
    place = _centre(NUMBERS[placement.at]) + turn
    return svg.tag("use", href=f"#{placement.ship}", transform=place, opacity=0.85 if sunk else 1)
