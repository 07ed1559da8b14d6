"""Reversi's statistics, badges and achievements."""

from collections.abc import Sequence

from games.contract import Step
from games.honours import Achievement, Badge, Facet, Honours, Report, SeatReport, Stat
from games.phrases import say
from games.reversi.bits import CORNERS
from games.reversi.rules import Event, Passed, Placed, State

HONOURS = Honours(
    stats=(
        Stat(key="discs", label=say("Discs at the end")),
        Stat(key="flipped", label=say("Discs flipped")),
        Stat(key="biggest", label=say("Most flipped in one move")),
        Stat(key="corners", label=say("Corners")),
        Stat(key="squeezes", label=say("Passes forced")),
    ),
    facets=(Facet(key="colour", label=say("Colour"), values={"black": say("Black"), "white": say("White")}),),
    chart_label=say("Discs on the board"),
    badges=(
        Badge(
            key="cornerstone",
            name=say("Cornerstone"),
            description=say("Took the most corners."),
            icon="stone-tower",
            stat="corners",
        ),
        Badge(
            key="landslide",
            name=say("Landslide"),
            description=say("Flipped the most discs in one move."),
            icon="falling-rocks",
            stat="biggest",
        ),
        Badge(
            key="squeeze",
            name=say("Tight squeeze"),
            description=say("Forced the most passes."),
            icon="clamp",
            stat="squeezes",
        ),
    ),
    achievements=(
        Achievement(
            key="corners",
            name=say("Four corners"),
            description=say("Take all four corners in one game."),
            icon="castle",
            progress=lambda seat, won: seat.stats["corners"] == 4,
        ),
        Achievement(
            key="wave",
            name=say("Tidal wave"),
            description=say("Flip ten or more discs in one move."),
            icon="big-wave",
            progress=lambda seat, won: seat.stats["biggest"] >= 10,
        ),
        Achievement(
            key="comeback",
            name=say("Turning the tables"),
            description=say("Win the count after trailing by 20 discs."),
            icon="cycle",
            progress=lambda seat, won: seat.stats["margin"] > 0 and seat.stats["deficit"] >= 20,
        ),
        Achievement(
            key="cornerless",
            name=say("Who needs corners?"),
            description=say("Win the count while your rival holds three corners or more."),
            icon="fox-head",
            progress=lambda seat, won: seat.stats["margin"] > 0 and seat.stats["rivalCorners"] >= 3,
        ),
        Achievement(
            key="wipeout",
            name=say("Total eclipse"),
            description=say("Leave your rival without a single disc."),
            icon="eclipse",
            progress=lambda seat, won: seat.stats["margin"] == seat.stats["discs"] > 0,
        ),
        Achievement(
            key="flipper",
            name=say("Flip side"),
            description=say("Flip 1,000 discs."),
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
