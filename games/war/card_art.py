"""Draws the cards, 100 by 140, for the picture and for the browser's board.

`python -m games.war.card_art` writes the board's copy, `static/war/deck.svg`.
"""

from collections.abc import Iterable
from pathlib import Path

from games import svg
from games.war.cards import DECK

SPRITE = Path(__file__).parent / "static" / "war" / "deck.svg"

_INK, _RED, _GOLD, _STOCK, _SKIN = "#1d2433", "#c0272d", "#dba63a", "#fdfaf1", "#f6dcbc"

_SUITS = {
    "S": "M0-10C3-5 9-2 9 3c0 5-6 6-8 2 0 3 1 4 3 5h-8c2-1 3-2 3-5-2 4-8 3-8-2 0-5 6-8 9-13z",
    "H": "M0 10C-3 5-9.5 1-9.5-4.5c0-6 8-7 9.5-1 1.5-6 9.5-5 9.5 1C9.5 1 3 5 0 10z",
    "D": "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
    "C": "M-2.6-1.6a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 1 4.4Q1 8.6 4 10h-8q3-1.4 3-5.6a4.6 4.6 0 1 1-1.6-6z",
}

# The rows that have a pip in each side column, and those with one in the middle. 0 is the card's centre.
_PIPS = {
    "2": ((), (-38, 38)),
    "3": ((), (-38, 0, 38)),
    "4": ((-38, 38), ()),
    "5": ((-38, 38), (0,)),
    "6": ((-38, 0, 38), ()),
    "7": ((-38, 0, 38), (-19,)),
    "8": ((-38, 0, 38), (-19, 19)),
    "9": ((-39, -13, 13, 39), (0,)),
    "10": ((-39, -13, 13, 39), (-26, 26)),
}

# The upper half of each court figure, back to front. `currentColor` is the suit's colour.
_ROBE = (
    ("M-26 0v-6q2-11 17-14H9q15 3 17 14v6z", "currentColor"),
    ("M-15-18 0-2 15-18l-6-2L0-10-9-20z", _GOLD),
    ("M-22-8l2-3 2 3-2 3zM18-8l2-3 2 3-2 3z", _STOCK),
)
_HEAD = ("M-8-40H8v10q0 10-8 11-8-1-8-11z", _SKIN)
_COURTS = {
    "K": (
        *_ROBE,
        ("M-10-41h20q4 9 4 18H-14q0-9 4-18z", "#e9e4d8"),
        _HEAD,
        ("M-8-29q4 2 8-1 4 3 8 1Q9-17 0-11-9-17-8-29z", "#e9e4d8"),
        ("M-10-40l-3-13 7 6 6-9 6 9 7-6-3 13z", _GOLD),
        ("M0-48l2 3-2 3-2-3z", _RED),
    ),
    "Q": (
        ("M-9-42H9q7 10 8 26h-34q1-16 8-26z", "#8a4a26"),
        *_ROBE,
        ("M-4-22h8l3 4-7 8-7-8z", _SKIN),
        _HEAD,
        ("M-9-41H9v8Q3-35 0-40-3-35-9-33z", "#8a4a26"),
        ("M-9-41l-3-9 5 3 2-6 2.5 4L0-55l2.5 6L5-53l2 6 5-3-3 9z", _GOLD),
    ),
    "J": (
        *_ROBE,
        ("M-10-41h20q4 9 2 16h-24q-2-7 2-16z", _GOLD),
        _HEAD,
        ("M3-46q6-11 20-9-5 10-20 9z", _STOCK),
        ("M-13-40q-4-10 11-11 15 0 14 11z", "currentColor"),
        ("M-11-42h22v4h-22z", _GOLD),
    ),
}


def _twice(*half: str) -> str:
    """The drawing, and the same upside down."""
    return "".join(half) + svg.tag("g", *half, transform="rotate(180)")


def _pip(suit: str, x: float, y: float, scale: float, upright: bool = True) -> str:
    return svg.tag(
        "use", href=f"#{suit}", transform=f"translate({x} {y}) scale({scale if upright else -scale})"
    )


def _court(rank: str) -> str:
    shapes = (svg.tag("path", d=outline, fill=fill) for outline, fill in _COURTS[rank])
    eyes = svg.tag("path", d="M-3.5-33v.6M3.5-33v.6", stroke_width=1.8, stroke_linecap="round")
    mouth = svg.tag("path", d="M-2.2-25.5q2.2 1.6 4.4 0", fill="none", stroke=_RED, stroke_width=1.1)
    half = svg.tag("g", *shapes, eyes, mouth, stroke=_INK, stroke_width=0.7, stroke_linejoin="round")
    frame = svg.tag("rect", x=-26, y=-59, width=52, height=118, rx=4, fill="#f3e7c6", stroke=_GOLD)
    sash = svg.tag("path", d="M-26 0h52", stroke=_GOLD, stroke_width=4)
    return svg.tag("g", frame, _twice(half), sash, id=rank)


def _middle(rank: str, suit: str) -> str:
    if rank in _COURTS:
        return (
            svg.tag("use", href=f"#{rank}")
            + svg.tag("circle", r=7.5, fill=_STOCK, stroke=_GOLD)
            + _pip(suit, 0, 0, 0.48)
        )
    if rank == "A":
        ring = svg.tag("circle", r=31, fill="none", stroke=_GOLD)
        beads = svg.tag("circle", r=35, fill="none", stroke=_GOLD, stroke_width=2, stroke_dasharray="1.5 4")
        return ring + beads + _pip(suit, 0, 0, 2.1)
    sides, middle = _PIPS[rank]
    places = [(x, y) for y in sides for x in (-16, 16)] + [(0, y) for y in middle]
    return "".join(_pip(suit, x, y, 0.92, upright=y <= 0) for x, y in places)


def _blank_card() -> str:
    return svg.tag("rect", x=-49.5, y=-69.5, width=99, height=139, rx=8, fill=_STOCK, stroke="#c9c1ab")


def _face(card: str) -> str:
    rank, suit = card[:-1], card[-1]
    colour = _RED if suit in "HD" else _INK
    index = svg.tag(
        "text",
        rank,
        x=-37.5,
        y=-47,
        font_size=18 if rank == "10" else 21,
        letter_spacing=-1.5 if rank == "10" else 0,
    )
    corner = _twice(index, _pip(suit, -37.5, -37, 0.58))
    ink = svg.tag(
        "g", corner, _middle(rank, suit), fill=colour, color=colour, font_weight=700, text_anchor="middle"
    )
    return svg.tag("g", _blank_card(), ink, id=f"card-{card}")


def _back() -> str:
    lattice = "".join(
        f"M{x} {y - 7}l5 7-5 7-5-7z"
        for y in range(-49, 50, 14)
        for x in range(-30, 31, 10)
        if x * x + y * y > 560
    )
    return svg.tag(
        "g",
        _blank_card(),
        svg.tag("rect", x=-44, y=-64, width=88, height=128, rx=5, fill="#7d1d2b"),
        svg.tag("rect", x=-39.5, y=-59.5, width=79, height=119, rx=3, fill="none", stroke=_GOLD),
        svg.tag("path", d=lattice, fill="#962a39", stroke=_GOLD, stroke_width=0.5, stroke_opacity=0.7),
        svg.tag("circle", r=21, fill="#5d1320", stroke=_GOLD, stroke_width=1.5),
        svg.tag(
            "path",
            d="M0-17 3-7 10-10 7-3 17 0 7 3 10 10 3 7 0 17-3 7-10 10-7 3-17 0-7-3-10-10-3-7z",
            fill=_GOLD,
        ),
        id="card-back",
    )


def drawings(cards: Iterable[str]) -> str:
    """Definitions of `#card-back` and of `#card-QH` and so on, each centred on the origin."""
    suits = (svg.tag("path", id=suit, d=outline) for suit, outline in _SUITS.items())
    parts = (*suits, *map(_court, _COURTS), _back(), *map(_face, cards))
    return svg.tag("defs", *(f"\n{part}" for part in parts))


def sprite() -> str:
    return svg.tag("svg", drawings(DECK), xmlns="http://www.w3.org/2000/svg") + "\n"


if __name__ == "__main__":
    SPRITE.write_text(sprite(), "utf-8")
