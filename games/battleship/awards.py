"""Battleship's statistics, badges and achievements."""

from collections.abc import Sequence
from itertools import groupby

from games.awards import Achievement, Awards, Badge, Report, SeatReport, Stat
from games.battleship.fleet import HIT, SHIPS, cells_marked, ship_cells
from games.battleship.rules import Event, Sea, ShotFired, State
from games.contract import Step
from games.phrases import phrase

AWARDS = Awards(
    stats=(
        Stat(key="shots", label=phrase("Shots")),
        Stat(key="hits", label=phrase("Hits")),
        Stat(key="sunk", label=phrase("Ships sunk")),
        Stat(key="streak", label=phrase("Hits in a row")),
        Stat(key="drought", label=phrase("Misses in a row")),
    ),
    chart_label=phrase("Hits"),
    badges=(
        Badge(
            key="broadside",
            name=phrase("Broadside"),
            description=phrase("The longest run of hits"),
            icon="cannon",
            stat="streak",
        ),
        Badge(
            key="fisherman",
            name=phrase("Terror of the fish"),
            description=phrase("The longest run of misses"),
            icon="flying-trout",
            stat="drought",
        ),
    ),
    achievements=(
        Achievement(
            key="dead-reckoning",
            name=phrase("Dead reckoning"),
            description=phrase("Sink the whole fleet in 40 shots or fewer."),
            icon="compass",
            progress=lambda seat, won: _sank_all(seat) and seat.stats["shots"] <= 40,
        ),
        Achievement(
            key="first-salvo",
            name=phrase("Ranging shot"),
            description=phrase("Hit with your first shot."),
            icon="spyglass",
            progress=lambda seat, won: seat.stats["firstHit"],
        ),
        Achievement(
            key="not-a-scratch",
            name=phrase("Not a scratch"),
            description=phrase("Sink the whole fleet while two of your ships are untouched."),
            icon="anchor",
            progress=lambda seat, won: _sank_all(seat) and seat.stats["untouched"] >= 2,
        ),
        Achievement(
            key="last-plank",
            name=phrase("The last plank"),
            description=phrase("Sink the whole fleet when one more hit would sink yours."),
            icon="life-buoy",
            progress=lambda seat, won: _sank_all(seat) and seat.stats["hullLeft"] == 1,
        ),
        Achievement(
            key="admiral",
            name=phrase("Admiral"),
            description=phrase("Sink 100 ships."),
            icon="sinking-ship",
            progress=lambda seat, won: seat.stats["sunk"],
            goal=100,
        ),
    ),
)


def _sank_all(seat: SeatReport) -> bool:
    return seat.stats["sunk"] == len(SHIPS)


def _seat(shots: Sequence[ShotFired], own: Sea) -> SeatReport:
    landed = [shot.result != "miss" for shot in shots]
    runs = [(hit, len(list(run))) for hit, run in groupby(landed)]
    damage = cells_marked(own.grid, HIT)
    return SeatReport(
        stats={
            "shots": len(shots),
            "hits": sum(landed),
            "sunk": sum(shot.result == "sunk" for shot in shots),
            "streak": max((length for hit, length in runs if hit), default=0),
            "drought": max((length for hit, length in runs if not hit), default=0),
            "firstHit": sum(landed[:1]),
            "untouched": sum(not ship_cells(ship) & damage for ship in own.ships or ()),
            "hullLeft": sum(SHIPS.values()) - damage.bit_count(),
        }
    )


def report(steps: Sequence[Step[State, Event]]) -> Report:
    shots = [event for step in steps for event in step.events if isinstance(event, ShotFired)]
    seats = (
        _seat([shot for shot in shots if shot.seat == seat], sea)
        for seat, sea in enumerate(steps[-1].state.seas)
    )
    chart = (
        tuple(cells_marked(sea.grid, HIT).bit_count() for sea in step.state.seas[::-1]) for step in steps
    )
    return Report(seats=tuple(seats), chart=tuple(chart))
