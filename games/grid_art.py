"""What the pictures and text boards of the games played with round pieces on a grid have in common."""

from collections.abc import Iterable, Sequence

from games import svg
from games.bitboards import FILES

CELL = 100
RIM = 50
SIDE = len(FILES) * CELL + 2 * RIM


def gradient(name: str, top: str, bottom: str) -> str:
    """Fill with it as `url(#name)`."""
    stops = svg.tag("stop", offset=0, stop_color=top), svg.tag("stop", offset=1, stop_color=bottom)
    return svg.tag("linearGradient", *stops, id=name, x2=0.35, y2=1)


_SHEEN = svg.tag(
    "linearGradient",
    svg.tag("stop", offset=0, stop_color="#fff", stop_opacity=0.34),
    svg.tag("stop", offset=0.5, stop_color="#fff", stop_opacity=0),
    svg.tag("stop", offset=1, stop_color="#000", stop_opacity=0.22),
    id="sheen",
    x2=0.35,
    y2=1,
)


def definitions(*gradients: str) -> str:
    """The definitions that `piece` needs, and a picture's own."""
    return svg.tag("defs", _SHEEN, *gradients)


def ring(x: float, y: float, radius: float, colour: str, width: float, opacity: float = 1) -> str:
    return svg.tag(
        "circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=width, opacity=opacity
    )


def piece(x: float, y: float, radius: float, colour: str) -> str:
    """A polished counter, with its shadow."""
    shadow = svg.tag("circle", cx=x, cy=y + 5, r=radius, opacity=0.35)
    return shadow + "".join(
        svg.tag("circle", cx=x, cy=y, r=radius, fill=fill) for fill in (colour, "url(#sheen)")
    )


def seat_piece(x: float, y: float, radius: float, seat: int) -> str:
    """A counter in a seat's colour. Seat 1's has a second groove, so colour is not all that differs."""
    grooves = (ring(x, y, radius * share, "#000", 3, 0.2) for share in (0.72, 0.42)[: seat + 1])
    return piece(x, y, radius, svg.SEAT_COLOURS[seat]) + "".join(grooves)


def cell_centre(index: int) -> int:
    """The centre of a column or a row."""
    return RIM + CELL * index + CELL // 2


def rim_labels(files: Iterable[str], ranks: Iterable[int], colour: str) -> str:
    """The names of the columns from the left and of the rows from the top, on the rim."""
    letters = (
        svg.label(file, cell_centre(at), SIDE - RIM / 2 - 2, 24, colour) for at, file in enumerate(files)
    )
    numbers = (svg.label(rank, RIM / 2, cell_centre(at), 24, colour) for at, rank in enumerate(ranks))
    return "".join([*letters, *numbers])


def text_grid(rows: Iterable[tuple[int, Sequence[str]]]) -> list[str]:
    """Numbered rows of one-letter cells, between two lines of column letters."""
    letters = "  " + " ".join(FILES)
    return [letters, *(f"{number} {' '.join(cells)} {number}" for number, cells in rows), letters]
