"""Reversi as text, as a picture and as play-by-play."""

from games import board_art as art
from games import svg
from games.bitboards import FILES
from games.contract import NarrationLine
from games.phrases import phrase, plural_phrase, who
from games.reversi.bits import CORNERS, SIZE
from games.reversi.rules import SQUARES, Board, Event, Passed

ENDINGS = {"discs": phrase("Neither player can move, so the discs are counted.")}


def text(board: Board) -> str:
    seen = board.state
    letters = {seen.black: "B", 1 - seen.black: "W", None: "."}
    cells = [letters[seat] for row in seen.board for seat in row]
    for cell in board.legal.cells if board.legal else ():
        cells[SQUARES[cell].bit_length() - 1] = "*"
    lines = [
        f"B (black) is #{seen.black}, W (white) is #{1 - seen.black}."
        + ("" if board.you is None else f" You are {letters[board.you]}.")
        + (" * is a cell where you may place." if board.legal else ""),
        *art.diagram((row + 1, cells[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)),
        f"Discs: B {seen.counts[seen.black]}, W {seen.counts[1 - seen.black]}.",
    ]
    if last := seen.last:
        lines.append(f"Last move: {letters[last.seat]} on {last.cell}, flipping {', '.join(last.flipped)}.")
    if seen.passed is not None:
        lines.append(f"{letters[seen.passed]} had no move and passed.")
    return "\n".join(lines)


def _felt() -> str:
    inside = SIZE * art.CELL
    lines = range(art.RIM, art.RIM + inside + 1, art.CELL)
    grid = "".join(f"M{at} {art.RIM}v{inside}M{art.RIM} {at}h{inside}" for at in lines)
    studs = (art.ring(x, y, 3, "#0d3b28", 6) for x in lines[2::4] for y in lines[2::4])
    felt = svg.tag("rect", x=art.RIM, y=art.RIM, width=inside, height=inside, fill="url(#felt)")
    return felt + svg.tag("path", d=grid, stroke="#0d3b28", stroke_width=3) + "".join(studs)


def picture(board: Board) -> str:
    seen = board.state
    parts = [
        art.paints(art.gradient("felt", "#2b9463", "#1a6f49"), art.gradient("rim", "#2b302e", "#151817")),
        svg.tag("rect", width=art.SIDE, height=art.SIDE, fill="url(#rim)"),
        _felt(),
        art.lettering(FILES, range(1, SIZE + 1), "#b9c4bc"),
    ]
    for row, seats in enumerate(seen.board):
        for column, seat in enumerate(seats):
            if seat is not None:
                x, y = art.middle(column), art.middle(row)
                parts.append(art.piece(x, y, 40, "#17191d" if seat == seen.black else "#f7f3e8"))
                parts.append(art.ring(x, y, 29, svg.SEAT_COLOURS[seat], 2.5, 0.8))
    if seen.last:
        row, column = divmod(SQUARES[seen.last.cell].bit_length() - 1, SIZE)
        parts.append(art.ring(art.middle(column), art.middle(row), 5, svg.SEAT_COLOURS[seen.last.seat], 10))
    return svg.document(art.SIDE, art.SIDE, text(board), *parts)


def narrate(event: Event) -> list[NarrationLine]:
    if isinstance(event, Passed):
        return [NarrationLine(1, phrase("{who} has no move and passes.", who=who(event.seat)))]
    count, mover = len(event.flipped), who(event.seat)
    if SQUARES[event.cell] & CORNERS:
        corner = plural_phrase(
            "{who} takes the corner {cell} and flips {count} disc.",
            "{who} takes the corner {cell} and flips {count} discs.",
            count,
            who=mover,
            cell=event.cell,
        )
        return [NarrationLine(1, corner)]
    move = plural_phrase(
        "{who} plays {cell} and flips {count} disc.",
        "{who} plays {cell} and flips {count} discs.",
        count,
        who=mover,
        cell=event.cell,
    )
    return [NarrationLine(2, move)]
