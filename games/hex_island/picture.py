"""The island as a picture, drawn with the same art as the board in the browser."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import atan2, degrees, sqrt
from pathlib import Path

from games import svg
from games.board_audience import AGENT, Reader
from games.hex_island.geometry import (
    CORNER_HEXES,
    CORNER_POINTS,
    EDGE_CORNERS,
    EDGE_NAMED,
    HEX_NAMED,
    HEX_POINTS,
    Point,
)
from games.hex_island.island import pips
from games.hex_island.text import text
from games.hex_island.view import BoardView, VisibleState
from games.move_marks import Area, Mark, draw

WIDTH, HEIGHT = 1320, 1000
_INK, _RED, _PAPER = "#33291c", "#c0301f", "#fdf7e6"
_SHORES = (("#2b86a3", 150), ("#56aebb", 92), ("#f3e3b8", 52))
_WAVES = (
    (-560, -60),
    (-590, 150),
    (-330, -430),
    (560, -130),
    (590, 110),
    (380, 430),
    (-400, 400),
    (400, -400),
)
_PANELS = ((-550, -440), (550, -440), (550, 440), (-550, 440))


@cache
def _art() -> str:
    art = (Path(__file__).parent / "static" / "hex_island" / "art.svg").read_text("utf-8")
    return art[art.index("<defs>") : art.rindex("</svg>")]


def _at(point: Point) -> tuple[float, float]:
    return point[0] * 50 * sqrt(3), point[1] * 50


def _group(x: float, y: float, *children: str, then: str = "") -> str:
    return svg.tag("g", *children, transform=f"translate({x:.1f} {y:.1f}) {then}".strip())


def _use(name: str, **attributes: str | float) -> str:
    return svg.tag("use", href=f"#{name}", **attributes)


def picture(board_view: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    visible = board_view.state
    shores = (
        _group(*_at(point), _use("hex", fill=colour, stroke=colour), then=f"scale({1 + width / 200})")
        for colour, width in _SHORES
        for point in HEX_POINTS
    )
    scene = _group(
        WIDTH / 2,
        HEIGHT / 2,
        *(_use("wave", x=x, y=y) for x, y in _WAVES),
        _use("ship", x=555, y=250),
        *shores,
        *(_port(edge, kind) for edge, kind in visible.ports.items()),
        *(_tile(visible, name) for name in HEX_NAMED),
        *_pieces(visible, reader),
        *_scores(visible, reader),
        draw(marks, _area, line=8),
    )
    sea = svg.tag("rect", width=WIDTH, height=HEIGHT, fill="#1d6b8c")
    return svg.document(WIDTH, HEIGHT, text(board_view, reader), _art(), sea, scene)


def _area(kind: str, name: str) -> Area:
    match kind:
        case "corner":
            return Area(*_at(CORNER_POINTS[int(name)]), 84, 84)
        case "edge":
            (x1, y1), (x2, y2) = (_at(CORNER_POINTS[corner]) for corner in EDGE_CORNERS[EDGE_NAMED[name]])
            return Area((x1 + x2) / 2, (y1 + y2) / 2, 64, 64)
        case "hex":
            return Area(*_at(HEX_POINTS[HEX_NAMED[name]]), 150, 150)
    return Area(*_PANELS[int(name)], 184, 88)


def _tile(visible: VisibleState, name: str) -> str:
    parts = [_use(f"tile-{visible.terrain[name]}")]
    if number := visible.numbers.get(name):
        ink, count = _RED if number in (6, 8) else _INK, pips(number)
        dots = (
            svg.tag("circle", cx=8 * dot - 4 * (count - 1), cy=19, r=2.8, fill=ink) for dot in range(count)
        )
        parts.append(_group(0, 23, _use("token"), svg.label(number, 0, -5, 36, ink), *dots))
    if name == visible.robber:
        parts.append(_use("robber", y=-40))
    return _group(*_at(HEX_POINTS[HEX_NAMED[name]]), *parts)


def _port(edge: str, kind: str) -> str:
    one, other = EDGE_CORNERS[EDGE_NAMED[edge]]
    (hex_,) = set(CORNER_HEXES[one]) & set(CORNER_HEXES[other])
    (x1, y1), (x2, y2), (cx, cy) = _at(CORNER_POINTS[one]), _at(CORNER_POINTS[other]), _at(HEX_POINTS[hex_])
    x, y = cx + 0.84 * (x1 + x2 - 2 * cx), cy + 0.84 * (y1 + y2 - 2 * cy)
    piers = f"M{x1:.1f} {y1:.1f}L{x:.1f} {y:.1f}L{x2:.1f} {y2:.1f}"
    if kind == "any":
        sign = [svg.label("3:1", 0, 0, 30, _INK)]
    else:
        sign = [_use(kind, transform="translate(0 -11) scale(.68)"), svg.label("2:1", 0, 19, 21, _INK)]
    return svg.tag("path", d=piers, fill="none", stroke="#8a6238", stroke_width=11) + _group(
        x, y, _use("port"), *sign
    )


def _seat_label(seat: int, reader: Reader) -> str:
    """An agent reads the number that actions use, and a person the one on the browser's board."""
    return svg.label(seat + 1 if reader.is_person else f"#{seat}", 0, 6, 18, "#fff")


def _pieces(visible: VisibleState, reader: Reader) -> Iterator[str]:
    for seat, player in enumerate(visible.players):
        for edge in player.roads:
            (x1, y1), (x2, y2) = (_at(CORNER_POINTS[corner]) for corner in EDGE_CORNERS[EDGE_NAMED[edge]])
            turned = f"rotate({degrees(atan2(y2 - y1, x2 - x1)):.0f})"
            yield _group(
                (x1 + x2) / 2, (y1 + y2) / 2, _use("road", color=svg.SEAT_COLOURS[seat]), then=turned
            )
    for seat, player in enumerate(visible.players):
        for piece, corners in (("settlement", player.settlements), ("city", player.cities)):
            for corner in corners:
                building = _use(piece, color=svg.SEAT_COLOURS[seat]), _seat_label(seat, reader)
                yield _group(*_at(CORNER_POINTS[corner]), *building)


def _scores(visible: VisibleState, reader: Reader) -> Iterator[str]:
    for seat, player in enumerate(visible.players):
        yield _group(
            *_PANELS[seat],
            svg.tag("rect", x=-84, y=-36, width=168, height=72, rx=36, fill="#0c3449", fill_opacity=0.7),
            _group(
                -42,
                2,
                _use("settlement", color=svg.SEAT_COLOURS[seat]),
                _seat_label(seat, reader),
            ),
            svg.label(f"{player.points}/10", 28, 0, 32, _PAPER),
        )
