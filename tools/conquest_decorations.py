"""The decorations of Conquest's map: water lines, terrain, the compass rose and the border."""

from cmath import pi, rect
from collections.abc import Iterable
from typing import TypeAlias

from tools.conquest_outlines import Point, pair, path

Layer: TypeAlias = dict[str, str | float]
"""The attributes of one SVG path. Without `d`, it follows the coast."""

FRAME = (-190, -25, 1380, 1050)
ROSE, SERPENT_AT, *SHIPS_AT = SIGHTS = (905 + 915j, 1082 + 450j, -75 + 640j, 1075 + 170j)
SEA, SHALLOWS, DEEP_INK, INK, PAPER = "#a9cfcb", "#d3e8dc", "#1d4552", "#3b2c1e", "#f6ecd0"

TERRAIN = {
    "northreach": "m-5 4l5-13 5 13zm5 0v4",
    "highspire": "m-10 5l8-13 5 8 2-3 5 8m-12-13l1 9",
    "emberwild": "m-9 6l6-10h5l7 10m-9-13q-3-3 1-5",
    "saltmarsh": "m-8 5h16m-8 0v-10m-3 10l-3-7m9 7l3-7",
    "duskvale": "m0 8v-6a5 5 0 1 1 .1 0",
    "sunfold": "m-10 3q6-9 12 0m-3-3q5-6 11 2",
}
WAVE = "m-12 0q3 4 6-2q3 6 6 0q3 6 6 0q2 6 6 2"
SHIP = (
    "m-34 8l14 4h38l6-8h12l-7 22q-28 7-50 0z"
    "m14 0q-8-12 0-26h14q-6 14 0 26z"
    "m19 0q-8-15 0-30h20q-7 15 0 30z"
    "m2-34q-4-8 1-16h14q-4 8 0 16z"
    "m8-17v-12l14 3-13 4zm16 45l2-26 12 26z"
)
SERPENT = (
    "m-50 10c4-14 6-20 0-24l-12 4-3-4 8-4-9-1c6-8 16-10 22-6l8-5-2 9c8 10 2 20 0 31z"
    "m22 0c2-30 36-30 38 0h-11c-2-15-14-15-16 0z"
    "m47 0c2-21 26-21 28 0h-9c-1-10-9-10-10 0z"
    "m36 0c2-8 6-12 5-22l6 6 8-3c-8 7-8 12-11 19z"
)
# One shape for each seat, so that colour is never the only sign of who holds a territory.
TOKENS = (
    "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0z",
    "M-17-22h34q5 0 5 5v34q0 5-5 5h-34q-5 0-5-5v-34q0-5 5-5z",
    "M-23-22h46v22q0 18-23 27q-23-9-23-27z",
    "M-27 0l13-23h28l13 23-13 23h-28z",
    "M-4-27q4-4 8 0l24 23q4 4 0 8l-24 22q-4 4-8 0l-24-22q-4-4 0-8z",
    "M0-28l27 19-9 32h-36l-9-32z",
)


def stamped(mark: str, places: Iterable[Point]) -> str:
    return "".join(f"M{pair(place)}{mark}" for place in places)


def line(colour: str, width: float, opacity: float = 1, **more: str) -> Layer:
    return {"stroke": colour, "stroke-width": width, "opacity": opacity, **more}


def _circle(centre: Point, radius: int) -> str:
    return f"M{pair(centre - radius)}" + "".join(
        f"a{radius} {radius} 0 1 0 {across} 0" for across in (2 * radius, -2 * radius)
    )


def _rose(side: int) -> str:
    """One half of each of the rose's eight points."""
    points = [(eighth * pi / 4, 42 if eighth % 2 else 68) for eighth in range(8)]
    return path([ROSE, ROSE + rect(reach, to), ROSE + rect(17, to + side * pi / 8)] for to, reach in points)


def _box(inset: int) -> str:
    left, top, width, height = FRAME
    return f"M{left + inset} {top + inset}h{width - 2 * inset}v{height - 2 * inset}h{2 * inset - width}z"


def under(waves: Iterable[Point]) -> dict[str, Layer]:
    hubs = (ROSE, -60 + 250j)
    rhumbs = path(([hub, hub + rect(2400, k * pi / 8)] for hub in hubs for k in range(16)), closed=False)
    layers: dict[str, Layer] = {"sea": {"d": "M-1500-1500h4000v4000h-4000z", "fill": SEA}}
    for number, width in enumerate((58, 34, 16)):
        layers[f"ripple{number}"] = line(DEEP_INK, width + 2, 0.08 + 0.06 * number)
        layers[f"shoal{number}"] = line(("#b2d5cf", "#c0ddd4", SHALLOWS)[number], width)
    return layers | {
        "rhumbs": line(DEEP_INK, 1, 0.16, d=rhumbs),
        "waves": line(DEEP_INK, 1.4, 0.35, d=stamped(WAVE, waves)),
        "dial": line(DEEP_INK, 1.3, 0.8, d=_circle(ROSE, 46) + _circle(ROSE, 52)),
        "roseLight": line(DEEP_INK, 1, d=_rose(1), fill=PAPER),
        "roseDark": line(DEEP_INK, 1, d=_rose(-1), fill=DEEP_INK),
        "ships": line(DEEP_INK, 1.8, 0.9, d=stamped(SHIP, SHIPS_AT), fill=PAPER),
        "serpent": line(DEEP_INK, 1.5, 0.7, d=stamped(SERPENT, [SERPENT_AT]), fill="#5d9a94"),
        "land": {"fill": PAPER},
    }


def over(terrain: str, borders: str, lanes: str, ports: Iterable[Point]) -> dict[str, Layer]:
    return {
        "terrain": line(INK, 1.3, 0.38, d=terrain),
        "borders": line(INK, 1.8, 0.75, d=borders),
        "coast": line(INK, 2.2),
        "wake": line(PAPER, 10, 0.9, d=lanes),
        "lanes": line("#8c2f1f", 4.5, d=lanes) | {"stroke-dasharray": "4 8"},
        "ports": line(PAPER, 2, d="".join(_circle(port, 6) for port in ports), fill="#8c2f1f"),
    }


def border_frame() -> dict[str, Layer]:
    return {
        "margin": line(PAPER, 40, d=_box(0)),
        "rule": line(DEEP_INK, 9, d=_box(17)),
        "degrees": line(PAPER, 5, d=_box(17)) | {"stroke-dasharray": "47 47", "stroke-linecap": "butt"},
    }
