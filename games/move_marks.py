"""Marks that point a move out, on the board in the browser and on the SVG picture."""

from collections.abc import Callable, Sequence
from math import atan2, degrees, hypot
from typing import NamedTuple

from games import svg
from games.codec import frozen_dataclass

CONTROL = "control:"
"""Starts the name of a place that the browser's board has and the picture does not, such as a button."""

# The browser draws marks in the same colours, in `css/marks.css`.
_INK, _LIGHT = "#0b1b2b", "#6ff3ff"


@frozen_dataclass
class Mark:
    """A ring around one place. Each game names its own places, such as `cell:e4` or `seat:2`."""

    place: str
    source: str | None = None
    """The place from which an arrow leads here."""
    label: str = ""
    """A few characters that need no translation, such as `+3`."""


def control(name: str, label: str = "") -> Mark:
    """The mark on a button or a key."""
    return Mark(place=CONTROL + name, label=label)


class Area(NamedTuple):
    """Where a picture draws a place: its centre and its size."""

    x: float
    y: float
    width: float
    height: float


def draw(marks: Sequence[Mark], area_of: Callable[[str, str], Area | None], line: float = 6) -> str:
    """The marks as SVG. `area_of("cell", "e4")` locates `cell:e4`, or is None if the viewer cannot see it."""

    def locate(place: str | None) -> Area | None:
        return None if place is None or place.startswith(CONTROL) else area_of(*place.split(":", 1))

    drawn = []
    for mark in marks:
        if area := locate(mark.place):
            source = locate(mark.source)
            outline = _ring(area) + (_arrow(source, area, line) if source else "")
            strokes = (
                svg.tag("g", outline, stroke=colour, stroke_width=width)
                for colour, width in ((_INK, 2 * line), (_LIGHT, line))
            )
            style = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
            drawn.append(svg.tag("g", *strokes, _label(mark.label, area, line), class_="mark", **style))
    return "".join(drawn)


def _ring(area: Area) -> str:
    x, y, width, height = area
    rounding = width / 2 if width == height else min(width, height) / 5
    return svg.tag("rect", x=x - width / 2, y=y - height / 2, width=width, height=height, rx=rounding)


def _arrow(source: Area, target: Area, line: float) -> str:
    across, down = target.x - source.x, target.y - source.y
    start, tip = min(source[2:]) / 2, hypot(across, down) - min(target[2:]) / 2 - line
    head = 2.5 * line
    path = f"M{start:.1f} 0H{tip:.1f}m{-head} {-head}l{head} {head}l{-head} {head}"
    turned = f"translate({source.x:.1f} {source.y:.1f}) rotate({degrees(atan2(down, across)):.1f})"
    return svg.tag("path", d=path, transform=turned)


def _label(text: str, area: Area, line: float) -> str:
    if not text:
        return ""
    size = 4 * line
    x, y, width = area.x, area.y - area.height / 2, size * (0.7 * len(text) + 0.8)
    plate = svg.tag("rect", x=x - width / 2, y=y - size * 0.7, width=width, height=size * 1.4, rx=size * 0.7)
    return svg.tag("g", plate, fill=_INK) + svg.label(text, x, y, size, _LIGHT)
