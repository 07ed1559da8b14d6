"""The table as a picture: an oval of portraits around the deck."""

import re
from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from pathlib import Path

from games import svg
from games.bang.card_codes import Card, is_red, kind_of, rank_of
from games.bang.cards import KINDS
from games.bang.characters import CHARACTERS
from games.bang.portrait_parts import BONE, BRASS, INK
from games.bang.portraits import portrait
from games.bang.roles import ROLES
from games.bang.state import ATTACKS
from games.bang.text import text
from games.bang.view import BoardView, VisibleState
from games.board_audience import AGENT, Reader
from games.move_marks import Area, Mark, draw
from games.svg import label, tag

WIDTH, HEIGHT = 960, 720
_MIDDLE_X, _MIDDLE_Y = WIDTH / 2, HEIGHT / 2 - 6
_COLOURS = {"brown": "#8a4a1f", "blue": "#245a8f", "weapon": "#3d4650"}
_SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_RED = "#d83a34"


@cache
def _icons() -> dict[str, str]:
    sprite = (Path(__file__).parent / "static/bang/icons.svg").read_text("utf-8")
    return dict(re.findall(r'<symbol id="([^"]+)" viewBox="0 0 512 512">(.*?)</symbol>', sprite))


def _icon(name: str, x: float, y: float, size: float, colour: str) -> str:
    """Centred on x and y."""
    place = f"translate({x - size / 2:.1f} {y - size / 2:.1f}) scale({size / 512:.4f})"
    return tag("g", _icons()[name], color=colour, transform=place)


def _card(card: Card | None, x: float, y: float, turn: float, scale: float, reader: Reader) -> str:
    """None is a card face down."""
    parts = [tag("rect", x=-46, y=-64, width=92, height=128, rx=9, fill=BONE, stroke="#0005")]
    inner = {"x": -41, "y": -59, "width": 82, "height": 118, "rx": 6}
    if card is None:
        parts += [tag("rect", fill="#7c2a22", **inner), _icon("desert-skull", 0, 0, 56, BRASS)]
    else:
        kind, ink = KINDS[kind_of(card)], _RED if is_red(card) else INK
        parts += [
            tag("rect", fill="none", stroke=_COLOURS[kind.colour], stroke_width=2.5, **inner),
            _icon(kind.icon, 0, -2, 58, _COLOURS[kind.colour]),
            label(reader.read(kind.name), 0, 43, 13, INK),
            label(rank_of(card).upper(), -27, -46, 14, ink),
            _icon(_SUITS[card[-1]], -12, -46, 13, ink),
        ]
    return tag("g", *parts, transform=f"translate({x:.1f} {y:.1f}) rotate({turn}) scale({scale})")


def _token(icon: str, x: float, y: float, radius: float, fill: str, ink: str) -> str:
    disc = tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=INK, stroke_width=2)
    return disc + _icon(icon, x, y, radius * 1.45, ink)


def _seat(visible: VisibleState, seat: int, x: float, y: float, radius: float, reader: Reader) -> str:
    player = visible.players[seat]
    face = tag("g", portrait(player.character), clip_path="url(#face)")
    asked = visible.decision is not None and visible.decision.seat == seat
    parts = [
        tag("circle", r=radius + 13, fill=BRASS, opacity=0.55 * asked),
        tag("circle", r=radius + 6, fill=svg.SEAT_COLOURS[seat], stroke=INK, stroke_width=2),
        tag("g", face, transform=f"translate({-radius} {-radius}) scale({radius / 50})"),
    ]
    if not player.alive:
        parts += [
            tag("circle", r=radius + 6, fill=INK, opacity=0.7),
            _icon("hasty-grave", 0, -4, radius, BONE),
        ]
    parts += [
        tag("rect", x=-72, y=radius - 12, width=144, height=50, rx=11, fill=INK, stroke="#6b4a2c"),
        label(reader.read(CHARACTERS[player.character].name), 0, radius + 3, 16, BONE),
    ]
    step = min(20, 130 / player.max_hearts)
    for heart in range(player.max_hearts):
        colour = _RED if heart < player.hearts else "#5a4438"
        parts.append(
            _icon("hearts", (heart - (player.max_hearts - 1) / 2) * step, radius + 24, step - 2, colour)
        )
    if player.role:
        parts.append(_token(ROLES[player.role].icon, -radius * 0.85, -radius * 0.7, 22, BRASS, INK))
    if player.hand_count:
        parts.append(tag("rect", x=-radius - 20, y=6, width=26, height=34, rx=4, fill="#7c2a22", stroke=BONE))
        parts.append(label(player.hand_count, -radius - 7, 23, 17, BONE))
    for place, card in enumerate(player.laid_out):
        kind, angle = KINDS[kind_of(card)], 0.35 - 0.52 * place
        at = (radius + 10) * cos(angle), (radius + 10) * sin(angle)
        parts.append(_token(kind.icon, *at, 18, BONE, _COLOURS[kind.colour]))
    return tag("g", *parts, transform=f"translate({x:.1f} {y:.1f})")


def _table_and_deck(visible: VisibleState) -> list[str]:
    planks = "".join(f"M0 {y}H{WIDTH}" for y in range(60, HEIGHT, 60))
    felt = "#8a5320" if visible.high_noon else "#1d5a45"
    oval = {"cx": _MIDDLE_X, "cy": _MIDDLE_Y}
    return [
        tag("clipPath", tag("circle", cx=50, cy=50, r=50), id="face"),
        tag("rect", width=WIDTH, height=HEIGHT, fill="#35200f"),
        tag("path", d=planks, stroke="#221308", stroke_width=3),
        tag("ellipse", rx=404, ry=284, fill="#0005", cx=_MIDDLE_X, cy=_MIDDLE_Y + 12),
        tag("ellipse", rx=385, ry=262, fill=felt, stroke="#8d5a2b", stroke_width=30, **oval),
        tag("ellipse", rx=368, ry=245, fill="none", stroke="#0004", stroke_width=6, **oval),
        tag("ellipse", rx=235, ry=140, fill="#fff1", stroke="#e9b64655", stroke_width=2, **oval),
    ]


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    visible, seats = board.state, len(board.state.players)
    radius = 72 if seats < 7 else 60
    angles = [pi / 2 + 2 * pi * (seat - (board.you or 0)) / seats for seat in range(seats)]
    places = [(_MIDDLE_X + 368 * cos(angle), _MIDDLE_Y - 8 + 252 * sin(angle)) for angle in angles]
    parts = _table_and_deck(visible)
    now = visible.decision
    if now and now.kind in ATTACKS and now.source is not None:
        course = "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*places[now.source], *places[now.seat])
        parts.append(tag("path", d=course, stroke=BRASS, stroke_width=5, stroke_dasharray="14 10"))
    parts += [_card(None, _MIDDLE_X - 66 - 3 * n, _MIDDLE_Y + 6 - 3 * n, -5, 1.15, reader) for n in range(3)]
    if visible.discard_top:
        parts.append(_card(visible.discard_top, _MIDDLE_X + 66, _MIDDLE_Y + 2, 7, 1.15, reader))
    heading = (
        reader.say("High Noon") if visible.high_noon else reader.say("Round {round}", round=visible.round)
    )
    parts.append(label(heading.upper(), _MIDDLE_X, _MIDDLE_Y - 104, 20, BRASS))
    parts += [_seat(visible, seat, *place, radius, reader) for seat, place in enumerate(places)]
    spread = min(50, 200 / max(1, len(visible.hand)))
    fan = [
        (card, WIDTH - 135 + spread * (at - (len(visible.hand) - 1) / 2))
        for at, card in enumerate(visible.hand)
    ]
    parts += [_card(card, x, HEIGHT - 52, 0, 0.62, reader) for card, x in fan]
    areas = {
        "pile": {
            "deck": Area(_MIDDLE_X - 69, _MIDDLE_Y + 3, 130, 168),
            "discard": Area(_MIDDLE_X + 66, _MIDDLE_Y + 2, 130, 168),
        },
        "seat": {
            str(seat): Area(x, y + 14, 2 * radius + 44, 2 * radius + 58) for seat, (x, y) in enumerate(places)
        },
        "card": {card: Area(x, HEIGHT - 52, 64, 86) for card, x in fan},
    }
    parts.append(draw(marks, lambda kind, name: areas[kind].get(name), line=5))
    return svg.document(WIDTH, HEIGHT, text(board, reader), *parts)
