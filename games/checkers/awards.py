"""Checkers' statistics, badges and achievements."""

from collections.abc import Sequence

from games.awards import Achievement, Awards, Badge, Facet, Report, SeatReport, Stat
from games.checkers.rules import Moved, State
from games.contract import Step
from games.phrases import phrase

AWARDS = Awards(
    stats=(
        Stat(key="moves", label=phrase("Moves")),
        Stat(key="captures", label=phrase("Pieces captured")),
        Stat(key="chain", label=phrase("Most captured in one move")),
        Stat(key="kings", label=phrase("Kings crowned")),
        Stat(key="left", label=phrase("Pieces left")),
    ),
    facets=(
        Facet(
            key="order",
            label=phrase("Order"),
            values={"first": phrase("Moved first"), "second": phrase("Moved second")},
        ),
    ),
    chart_label=phrase("Pieces on the board"),
    badges=(
        Badge(
            key="hunter",
            name=phrase("Hunter"),
            description=phrase("Captured the most pieces."),
            icon="wolf-head",
            stat="captures",
        ),
        Badge(
            key="leapfrog",
            name=phrase("Leapfrog"),
            description=phrase("Made the longest chain of jumps."),
            icon="frog",
            stat="chain",
        ),
        Badge(
            key="kingmaker",
            name=phrase("Kingmaker"),
            description=phrase("Crowned the most kings."),
            icon="crown",
            stat="kings",
        ),
    ),
    achievements=(
        Achievement(
            key="triple",
            name=phrase("Hop, skip and jump"),
            description=phrase("Capture three pieces in one move."),
            icon="jump-across",
            progress=lambda seat, won: seat.stats["chain"] >= 3,
        ),
        Achievement(
            key="court",
            name=phrase("Royal court"),
            description=phrase("Crown four kings in one game."),
            icon="throne-king",
            progress=lambda seat, won: seat.stats["kings"] >= 4,
        ),
        Achievement(
            key="gridlock",
            name=phrase("Gridlock"),
            description=phrase("Win by leaving your rival's pieces with no move."),
            icon="padlock",
            progress=lambda seat, won: won and seat.stats["blocked"],
        ),
        Achievement(
            key="comeback",
            name=phrase("Against the odds"),
            description=phrase("Win after being three pieces down."),
            icon="sunrise",
            progress=lambda seat, won: won and seat.stats["deficit"] >= 3,
        ),
        Achievement(
            key="unscathed",
            name=phrase("Barely a scratch"),
            description=phrase("Capture every piece and keep eight of your own."),
            icon="checked-shield",
            progress=lambda seat, won: seat.stats["captures"] == 12 and seat.stats["left"] >= 8,
        ),
        Achievement(
            key="collector",
            name=phrase("Collector"),
            description=phrase("Capture 200 pieces."),
            icon="coins-pile",
            progress=lambda seat, won: seat.stats["captures"],
            goal=200,
        ),
    ),
)


def _seat_report(steps: Sequence[Step[State, Moved]], seat: int) -> SeatReport:
    own = [
        event for step in steps for event in step.events if isinstance(event, Moved) and event.seat == seat
    ]
    end = steps[-1].state
    # Counted after the seat's own moves, so that the middle of an exchange is no deficit.
    settled = (step.state.pieces for step in steps if step.state.turn != seat)
    stats = {
        "moves": len(own),
        "captures": sum(len(move.captured) for move in own),
        "chain": max((len(move.captured) for move in own), default=0),
        "kings": sum(move.crowned for move in own),
        "left": end.pieces[seat].bit_count(),
        "deficit": max(
            (pieces[1 - seat].bit_count() - pieces[seat].bit_count() for pieces in settled), default=0
        ),
        "blocked": int(end.result is not None and end.result.reason == "blocked"),
    }
    return SeatReport(stats=stats, facets={"order": "first" if end.first == seat else "second"})


def report(steps: Sequence[Step[State, Moved]]) -> Report:
    return Report(
        seats=(_seat_report(steps, 0), _seat_report(steps, 1)),
        chart=tuple(tuple(pieces.bit_count() for pieces in step.state.pieces) for step in steps),
    )
