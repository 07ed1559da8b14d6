"""Conquest as a hand-tinted sea chart, drawn from the same file as the board in the browser."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from games import svg
from games.board_audience import AGENT, Reader
from games.codec import Json
from games.conquest import text, world_map
from games.conquest.view import BoardView, Holding
from games.move_marks import Area, Mark, draw

CHART_FILE = Path(__file__).parent / "static" / "conquest" / "chart.json"

_INK, _PAPER = "#2b2118", "#fbf3dc"


@cache
def _chart() -> Json:
    return json.loads(CHART_FILE.read_bytes())


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def _layer(opacity: float = 1, **style: Json) -> str:
    """An SVG path that fades its fill and stroke, because the `opacity` attribute makes a renderer blend a
    whole new canvas.
    """
    return svg.tag("path", stroke_opacity=opacity, fill_opacity=opacity, **style)


@cache
def _ink(stack: str) -> str:
    """The parts of the chart that never change, `under` or `over` the territories."""
    chart = _chart()
    layers = (_layer(**{"d": chart["coast"], **layer}) for layer in chart[stack].values())
    return svg.tag("g", *layers, fill="none", stroke_linejoin="round", stroke_linecap="round")


@cache
def _tint(territory: str, owner: int) -> str:
    colour, outline = svg.SEAT_COLOURS[owner], f"#{territory}"
    return (
        svg.tag("defs", svg.tag("path", id=territory, d=_chart()["territories"][territory]["d"]))
        + svg.tag("clipPath", svg.tag("use", href=outline), id=f"in-{territory}")
        + svg.tag(
            "g",
            svg.tag("use", href=outline, fill=_mix(colour, _PAPER, 0.52)),
            *(svg.tag("use", href=outline, stroke_width=width) for width in (26, 12)),
            fill="none",
            stroke=colour,
            stroke_opacity=0.3,
            stroke_linejoin="round",
            clip_path=f"url(#in-{territory})",
        )
    )


def _garrison(territory: str, holding: Holding, reader: Reader) -> str:
    x, y = _chart()["territories"][territory]["at"]
    token = svg.tag(
        "path",
        d=_chart()["tokens"][holding.owner],
        transform=f"translate({x} {y - 9})",
        fill=_mix(svg.SEAT_COLOURS[holding.owner], _INK, 0.35),
        stroke=_PAPER,
        stroke_width=3,
        stroke_linejoin="round",
    )
    count = svg.label(holding.armies, x, y - 9, 27 if holding.armies < 100 else 20, "#fff")
    return token + count + svg.label(reader.read(world_map.name_of(territory)), x, y + 29, 16, _INK)


def _title(region: world_map.Region, reader: Reader) -> str:
    x, y = _chart()["regions"][region.id]["at"]
    title = svg.label(f"{reader.read(region.name).upper()} +{region.bonus}", x, y, 21, "#1d4552")
    return svg.tag("g", title, letter_spacing=2)


def _area(kind: str, territory: str) -> Area:
    x, y = _chart()["territories"][territory]["at"]
    return Area(x, y - 9, 66, 66)


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    land, (left, top, width, height) = board.state.territories, _chart()["frame"]
    chart = svg.tag(
        "g",
        _ink("under"),
        *(_tint(territory, holding.owner) for territory, holding in land.items()),
        _ink("over"),
        _ink("neatline"),
        *(_title(region, reader) for region in world_map.REGIONS),
        *(_garrison(territory, holding, reader) for territory, holding in land.items()),
        draw(marks, _area),
        transform=f"translate({-left} {-top})",
    )
    return svg.document(width, height, "\n".join(text.summary(board.state, reader)), chart)
