"""War as a picture: the two seats face each other across green felt."""

from collections.abc import Iterator, Sequence

from games import svg
from games.board_audience import AGENT, Reader
from games.move_marks import Area, Mark, draw
from games.war.card_art import drawings
from games.war.text import text
from games.war.view import BoardView, Player, VisibleState

_WIDTH, _HEIGHT = 800, 580


def picture(board: BoardView, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
    state, near = board.state, board.you or 0
    centre = _centre(state)
    faces = {card for card in centre if card} | {card for p in state.players for card in p.hand or ()}
    stops = svg.tag("stop", stop_color="#23835a"), svg.tag("stop", offset=1, stop_color="#0e442f")
    draft = (
        svg.tag("radialGradient", *stops, id="felt", r=0.75),
        svg.tag("rect", width=_WIDTH, height=_HEIGHT, fill="url(#felt)"),
        svg.tag(
            "ellipse",
            cx=400,
            cy=290,
            rx=290,
            ry=150,
            fill="none",
            stroke="#dba63a",
            stroke_opacity=0.45,
            stroke_width=2,
        ),
    )
    cards = (
        _card(card, 400 - 88 * way, 290 + 8 * way, -7 * way, 1.5)
        for seat, way in ((near, 1), (1 - near, -1))
        if (card := centre[seat]) != ""
    )
    sides = (*_side(state.players[near], near, 1), *_side(state.players[1 - near], 1 - near, -1))
    stake = reader.say("WAR +{count}", count=state.pot)
    war = svg.label(stake, 400, 160, 26, "#f4d58a") if state.pot else ""
    marked = draw(marks, lambda kind, card: _area_in_hand(state.players[near], card), line=5)
    return svg.document(
        _WIDTH, _HEIGHT, text(board, reader), drawings(sorted(faces)), *draft, *sides, *cards, war, marked
    )


def _centre(state: VisibleState) -> tuple[str | None, ...]:
    """The newest pair to have met, or else the first card played. None is face down; "" is no card."""
    if state.wars:
        return state.wars[-1].cards
    if state.last:
        return state.last.cards or state.last.ties[-1].cards
    return tuple(player.card if player.played else "" for player in state.players)


def _card(card: str | None, x: float, y: float, tilt: float, scale: float) -> str:
    shadow = svg.tag("rect", x=-49, y=-67, width=101, height=141, rx=9, fill_opacity=0.25)
    drawing = svg.tag("use", href=f"#card-{card or 'back'}")
    return svg.tag("g", shadow, drawing, transform=f"translate({x} {y}) rotate({tilt}) scale({scale})")


def _place_in_hand(number: int, count: int, way: int) -> tuple[float, float, float]:
    """The x, the y and the tilt of a card in a fanned hand."""
    offset = number - (count - 1) / 2
    return 400 + 56 * offset, 290 + way * (204 + 3 * offset**2), 6 * offset * way


def _area_in_hand(near: Player, card: str) -> Area | None:
    if not near.hand or card not in near.hand:
        return None
    x, y, _ = _place_in_hand(near.hand.index(card), near.hand_count, 1)
    return Area(x, y, 96, 130)


def _side(player: Player, seat: int, way: int) -> Iterator[str]:
    """`way` is 1 for the near seat and -1 for the far one."""
    for number, card in enumerate(player.hand or (None,) * player.hand_count):
        yield _card(card, *_place_in_hand(number, player.hand_count, way), 0.85)
    x, y = 400 - 305 * way, 290 + 190 * way
    for layer in range(-(-(player.pile_count + player.won_count) // 6)):
        yield _card(None, x - 2 * layer, y - 2 * layer, 0, 0.85)
    yield svg.tag("circle", cx=800 - x, cy=y, r=42, fill=svg.SEAT_COLOURS[seat])
    yield svg.tag(
        "circle",
        cx=800 - x,
        cy=y,
        r=37,
        fill="none",
        stroke="#fff",
        stroke_width=8,
        stroke_dasharray="11 18.06",
    )
    yield svg.label(player.total, 800 - x, y, 30, "#fff")
