"""Checkers as text, for an agent or a screen reader."""

from games import grid_art as art
from games.bitboards import FILES
from games.board_audience import AGENT, Reader
from games.checkers.bitboard import SIZE
from games.checkers.rules import QUIET_LIMIT, SQUARES, BoardView, VisibleState


def _notation(path: tuple[str, ...], captured: tuple[str, ...]) -> str:
    return ("x" if captured else "-").join(path)


def _letters(visible: VisibleState) -> dict[str, str]:
    men = {cell: "xo"[seat] for seat, cells in enumerate(visible.men) for cell in cells}
    return men | {cell: "XO"[seat] for seat, cells in enumerate(visible.kings) for cell in cells}


def _side(board: BoardView, seat: int, reader: Reader) -> str:
    visible, letter = board.state, "xo"[seat]
    return reader.say(
        "{letter} is {who}, heading for rank {rank}. Men: {men}. Kings ({capital}): {kings}.",
        letter=letter,
        who=reader.seat_or_you(seat, board.you),
        rank=SIZE if seat == visible.first else 1,
        men=reader.or_none(" ".join(visible.men[seat])),
        capital=letter.upper(),
        kings=reader.or_none(" ".join(visible.kings[seat])),
    )


def text(board: BoardView, reader: Reader = AGENT) -> str:
    visible = board.state
    cells = dict.fromkeys(SQUARES, ".") | _letters(visible)
    rows = ((rank, [cells.get(f"{file}{rank}", "-") for file in FILES]) for rank in range(SIZE, 0, -1))
    lines = [*art.text_grid(rows), reader.say(". is an empty dark square; - is a light one, never used.")]
    lines += (_side(board, seat, reader) for seat in (0, 1))
    if last := visible.last:
        move = _notation(last.path, last.captured)
        lines.append(reader.say("Last move: {letter} played {move}.", letter="xo"[last.seat], move=move))
    if quiet := visible.quiet_moves:
        lines.append(
            reader.say(
                "Moves with no capture and no man moved: {count} ({limit} draw).",
                count=quiet,
                limit=QUIET_LIMIT,
            )
        )
    if board.legal and board.legal.must_capture:
        lines.append(
            reader.say("You must capture.")
            if reader.is_person
            else "You must capture, and send the whole chain of jumps as one path."
        )
    for route in board.legal.routes if board.legal else ():
        if route.repeats == 2:
            move = _notation(route.path, route.captures)
            lines.append(reader.say("{move} would draw by repetition.", move=move))
    return "\n".join(lines)
