"""Connect Four's statistics, badges and achievements."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from games.awards import Achievement, Awards, Badge, Facet, Report, SeatReport, Stat
from games.connect_four import bitboard
from games.connect_four.rules import Dropped, State
from games.contract import Step
from games.phrases import phrase

AWARDS = Awards(
    stats=(
        Stat(key="discs", label=phrase("Discs dropped")),
        Stat(key="threats", label=phrase("Threats made")),
        Stat(key="blocks", label=phrase("Fours blocked")),
        Stat(key="centre", label=phrase("Discs in the centre column")),
        Stat(key="missed", label=phrase("Wins missed")),
    ),
    facets=(
        Facet(
            key="order",
            label=phrase("Order"),
            values={"first": phrase("Moved first"), "second": phrase("Moved second")},
        ),
    ),
    chart_label=phrase("Lines of four still open"),
    badges=(
        Badge(
            key="schemer",
            name=phrase("Schemer"),
            description=phrase("Made the most threats."),
            icon="spider-web",
            stat="threats",
        ),
        Badge(
            key="goalkeeper",
            name=phrase("Goalkeeper"),
            description=phrase("Blocked the most fours."),
            icon="checked-shield",
            stat="blocks",
        ),
        Badge(
            key="middle",
            name=phrase("Centre stage"),
            description=phrase("Held most of the centre column."),
            icon="ionic-column",
            stat="centre",
        ),
    ),
    achievements=(
        Achievement(
            key="quick",
            name=phrase("Straight to it"),
            description=phrase("Make four with your first six discs."),
            icon="sprint",
            progress=lambda seat, won: seat.stats["line"] > 0 and seat.stats["discs"] <= 6,
        ),
        Achievement(
            key="trap",
            name=phrase("No way out"),
            description=phrase("Win after leaving your rival no safe drop."),
            icon="wolf-trap",
            progress=lambda seat, won: won and seat.stats["traps"] > 0,
        ),
        Achievement(
            key="overkill",
            name=phrase("More than enough"),
            description=phrase("Win with five or more discs in your lines."),
            icon="stars-stack",
            progress=lambda seat, won: seat.stats["line"] >= 5,
        ),
        Achievement(
            key="wire",
            name=phrase("Down to the wire"),
            description=phrase("Make four with your 20th or 21st disc."),
            icon="hourglass",
            progress=lambda seat, won: seat.stats["line"] > 0 and seat.stats["discs"] >= 20,
        ),
        Achievement(
            key="slant",
            name=phrase("On the slant"),
            description=phrase("Win ten games on a diagonal."),
            icon="stairs-goal",
            progress=lambda seat, won: seat.stats["diagonal"],
            goal=10,
        ),
        Achievement(
            key="wall",
            name=phrase("Brick wall"),
            description=phrase("Block 50 fours."),
            icon="brick-wall",
            progress=lambda seat, won: seat.stats["blocks"],
            goal=50,
        ),
    ),
)


def _open_lines(rivals: int) -> int:
    return sum(
        bitboard.line_starts(bitboard.BOARD & ~rivals, step).bit_count() for step in bitboard.DIRECTIONS
    )


def _seat_report(states: Sequence[State], seat: int) -> SeatReport:
    counts = Counter(threats=0, blocks=0, missed=0, traps=0)
    for before, after in pairwise(states):
        had, mine, theirs = before.discs[seat], after.discs[seat], after.discs[1 - seat]
        if mine == had or bitboard.fours(mine):
            continue
        filled = mine | theirs
        counts["threats"] += (bitboard.threats(mine, filled) & ~bitboard.threats(had, filled)).bit_count()
        counts["blocks"] += bool(bitboard.winning_drops(theirs, had | theirs) & mine)
        counts["missed"] += bool(bitboard.winning_drops(had, had | theirs))
        counts["traps"] += filled != bitboard.BOARD and not (
            bitboard.safe_drops(theirs, mine) or bitboard.winning_drops(theirs, filled)
        )
    mine = states[-1].discs[seat]
    stats = {
        **counts,
        "discs": mine.bit_count(),
        "centre": (mine & bitboard.COLUMN_BITS[bitboard.CENTRE]).bit_count(),
        "line": bitboard.fours(mine).bit_count(),
        "diagonal": int(
            any(bitboard.line_starts(mine, step) for step in (bitboard.RISING, bitboard.FALLING))
        ),
    }
    return SeatReport(stats=stats, facets={"order": "first" if states[0].turn == seat else "second"})


def report(steps: Sequence[Step[State, Dropped]]) -> Report:
    states = [step.state for step in steps]
    return Report(
        seats=(_seat_report(states, 0), _seat_report(states, 1)),
        chart=tuple((_open_lines(state.discs[1]), _open_lines(state.discs[0])) for state in states),
    )
