"""Checkers as text, as a picture and as play-by-play."""

from games import board_art as art
from games import svg
from games.bitboards import FILES
from games.checkers.bits import DARK, SIZE
from games.checkers.rules import QUIET_LIMIT, SQUARES, Board, Moved, Seen
from games.contract import NarrationLine
from games.phrases import phrase, plural_phrase, who

ENDINGS = {
    "captured": phrase("The last piece was captured."),
    "blocked": phrase("The other player cannot move."),
    "repetition": phrase("The same position came up three times."),
    "quiet": phrase("Forty moves each went by with no capture and no man moved."),
}

_CROWN = "m-20 13-4-24 14 10 10-17 10 17 14-10-4 24z"


def _notation(path: tuple[str, ...], captured: tuple[str, ...]) -> str:
    return ("x" if captured else "-").join(path)


def _letters(seen: Seen) -> dict[str, str]:
    men = {cell: "xo"[seat] for seat, cells in enumerate(seen.men) for cell in cells}
    return men | {cell: "XO"[seat] for seat, cells in enumerate(seen.kings) for cell in cells}


def _side(board: Board, seat: int) -> str:
    seen, letter = board.state, "xo"[seat]
    return (
        f"{letter} is #{seat}{' (you)' if seat == board.you else ''}, "
        f"heading for rank {SIZE if seat == seen.first else 1}. "
        f"Men: {' '.join(seen.men[seat]) or 'none'}. "
        f"Kings ({letter.upper()}): {' '.join(seen.kings[seat]) or 'none'}."
    )


def text(board: Board) -> str:
    seen = board.state
    cells = dict.fromkeys(SQUARES, ".") | _letters(seen)
    rows = ((rank, [cells.get(f"{file}{rank}", "-") for file in FILES]) for rank in range(SIZE, 0, -1))
    lines = [*art.diagram(rows), ". is an empty dark square; - is a light one, never used."]
    lines += (_side(board, seat) for seat in (0, 1))
    if last := seen.last:
        lines.append(f"Last move: {'xo'[last.seat]} played {_notation(last.path, last.captured)}.")
    if seen.quiet_moves:
        lines.append(f"Moves with no capture and no man moved: {seen.quiet_moves} ({QUIET_LIMIT} draw).")
    if board.legal and board.legal.must_capture:
        lines.append("You must capture, and send the whole chain of jumps as one path.")
    for route in board.legal.routes if board.legal else ():
        if route.repeats == 2:
            lines.append(f"{_notation(route.path, route.captures)} would draw by repetition.")
    return "\n".join(lines)


def _square(x: int, y: int, fill: str, opacity: float = 1) -> str:
    half = art.CELL // 2
    return svg.tag(
        "rect", x=x - half, y=y - half, width=art.CELL, height=art.CELL, fill=fill, opacity=opacity
    )


def picture(board: Board) -> str:
    """The viewer's side is at the bottom; a spectator sits with the first player."""
    seen = board.state
    order = range(SIZE) if board.you in (None, seen.first) else range(SIZE)[::-1]
    centres = {
        f"{FILES[file]}{rank + 1}": (art.middle(order[file]), art.middle(order[~rank])) for file, rank in DARK
    }
    inside = SIZE * art.CELL
    parts = [
        art.paints(art.gradient("rim", "#4d2e1a", "#2c190e"), art.gradient("maple", "#f0dcb4", "#dfc08d")),
        svg.tag("rect", width=art.SIDE, height=art.SIDE, fill="url(#rim)"),
        svg.tag("rect", x=art.RIM, y=art.RIM, width=inside, height=inside, fill="url(#maple)"),
        art.lettering((FILES[file] for file in order), (rank + 1 for rank in reversed(order)), "#d9bc8c"),
        *(_square(*centre, "#5f3d28") for centre in centres.values()),
        *(_square(*centres[cell], "#b9d99a", 0.38) for cell in (seen.last.path if seen.last else ())),
    ]
    for seat in (0, 1):
        parts += (art.seat_piece(*centres[cell], 39, seat) for cell in seen.men[seat] + seen.kings[seat])
        for x, y in (centres[cell] for cell in seen.kings[seat]):
            parts.append(
                svg.tag("path", d=f"M{x} {y}{_CROWN}", fill="#fff3c9", stroke="#5a3a08", stroke_width=2)
            )
    return svg.document(art.SIDE, art.SIDE, text(board), *parts)


def narrate(event: Moved) -> list[NarrationLine]:
    mover, start, end = who(event.seat), event.path[0], event.path[-1]
    if event.captured:
        jump = plural_phrase(
            "{who} jumps from {start} to {end} and takes {count} piece.",
            "{who} jumps from {start} to {end} and takes {count} pieces.",
            len(event.captured),
            who=mover,
            start=start,
            end=end,
        )
        lines = [NarrationLine(1 if len(event.captured) > 1 else 2, jump)]
    else:
        lines = [
            NarrationLine(2, phrase("{who} moves from {start} to {end}.", who=mover, start=start, end=end))
        ]
    if event.crowned:
        lines.append(NarrationLine(1, phrase("{who} crowns a king on {cell}.", who=mover, cell=end)))
    return lines
