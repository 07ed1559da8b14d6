"""Reversi's statistics, badges and achievements."""

from collections.abc import Sequence

from games.awards import Achievement, Awards, Badge, Facet, Report, SeatReport, Stat
from games.contract import Step
from games.phrases import phrase
from games.reversi.bitboard import CORNERS
from games.reversi.rules import Event, Passed, Placed, State

AWARDS = Awards(
    stats=(
        Stat(key="discs", label=phrase("Discs at the end")),
        Stat(key="flipped", label=phrase("Discs flipped")),
        Stat(key="biggest", label=phrase("Most flipped in one move")),
        Stat(key="corners", label=phrase("Corners")),
        Stat(key="squeezes", label=phrase("Passes forced")),
    ),
    facets=(
        Facet(
            key="colour", label=phrase("Colour"), values={"black": phrase("Black"), "white": phrase("White")}
        ),
    ),
    chart_label=phrase("Discs on the board"),
    badges=(
        Badge(
            key="cornerstone",
            name=phrase("Cornerstone"),
            description=phrase("Took the most corners."),
            icon="stone-tower",
            stat="corners",
        ),
        Badge(
            key="landslide",
            name=phrase("Landslide"),
            description=phrase("Flipped the most discs in one move."),
            icon="falling-rocks",
            stat="biggest",
        ),
        Badge(
            key="squeeze",
            name=phrase("Tight squeeze"),
            description=phrase("Forced the most passes."),
            icon="clamp",
            stat="squeezes",
        ),
    ),
    achievements=(
        Achievement(
            key="corners",
            name=phrase("Four corners"),
            description=phrase("Take all four corners in one game."),
            icon="castle",
            progress=lambda seat, won: seat.stats["corners"] == 4,
        ),
        Achievement(
            key="wave",
            name=phrase("Tidal wave"),
            description=phrase("Flip ten or more discs in one move."),
            icon="big-wave",
            progress=lambda seat, won: seat.stats["biggest"] >= 10,
        ),
        Achievement(
            key="comeback",
            name=phrase("Turning the tables"),
            description=phrase("Win the count after trailing by 20 discs."),
            icon="cycle",
            progress=lambda seat, won: seat.stats["margin"] > 0 and seat.stats["deficit"] >= 20,
        ),
        Achievement(
            key="cornerless",
            name=phrase("Who needs corners?"),
            description=phrase("Win the count while your rival holds three corners or more."),
            icon="fox-head",
            progress=lambda seat, won: seat.stats["margin"] > 0 and seat.stats["rivalCorners"] >= 3,
        ),
        Achievement(
            key="wipeout",
            name=phrase("Total eclipse"),
            description=phrase("Leave your rival without a single disc."),
            icon="eclipse",
            progress=lambda seat, won: seat.stats["margin"] == seat.stats["discs"] > 0,
        ),
        Achievement(
            key="flipper",
            name=phrase("Flip side"),
            description=phrase("Flip 1,000 discs."),
            icon="two-coins",
            progress=lambda seat, won: seat.stats["flipped"],
            goal=1000,
        ),
    ),
)


def _seat_report(steps: Sequence[Step[State, Event]], seat: int) -> SeatReport:
    events = [event for step in steps for event in step.events]
    flips = [len(event.flipped) for event in events if isinstance(event, Placed) and event.seat == seat]
    leads = [step.state.discs[seat].bit_count() - step.state.discs[1 - seat].bit_count() for step in steps]
    end = steps[-1].state
    stats = {
        "discs": end.discs[seat].bit_count(),
        "flipped": sum(flips),
        "biggest": max(flips, default=0),
        "corners": (end.discs[seat] & CORNERS).bit_count(),
        "rivalCorners": (end.discs[1 - seat] & CORNERS).bit_count(),
        "squeezes": events.count(Passed(seat=1 - seat)),
        "deficit": -min(leads),
        "margin": max(leads[-1], 0) if end.result and end.result.reason == "discs" else 0,
    }
    return SeatReport(stats=stats, facets={"colour": "black" if end.black == seat else "white"})


def report(steps: Sequence[Step[State, Event]]) -> Report:
    return Report(
        seats=(_seat_report(steps, 0), _seat_report(steps, 1)),
        chart=tuple(tuple(discs.bit_count() for discs in step.state.discs) for step in steps),
    )
