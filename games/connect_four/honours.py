"""Connect Four's statistics, badges and achievements."""

from collections.abc import Sequence

from games.connect_four.rules import Dropped, State
from games.contract import Step
from games.honours import Achievement, Badge, Honours, Report, SeatReport, Stat
from games.phrases import say

HONOURS = Honours(
    stats=(Stat(key="discs", label=say("Discs dropped")),),
    chart_label=say("Discs"),
    badges=(
        Badge(key="busy", name=say("Busy hands"), description=say("Most discs"), icon="coins", stat="discs"),
    ),
    achievements=(
        Achievement(
            key="quick",
            name=say("Straight to it"),
            description=say("Win with only four discs."),
            icon="coins",
            progress=lambda seat, won: won and seat.stats["discs"] == 4,
        ),
    ),
)


def report(steps: Sequence[Step[State, Dropped]]) -> Report:
    chart = tuple(tuple(discs.bit_count() for discs in step.state.discs) for step in steps)
    return Report(seats=tuple(SeatReport(stats={"discs": count}) for count in chart[-1]), chart=chart)
