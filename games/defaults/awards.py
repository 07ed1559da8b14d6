"""The statistics and achievements that suit any game. Their icons are the site's own."""

from collections import Counter
from collections.abc import Sequence

from games.awards import Achievement, Awards, Badge, Report, SeatReport, Stat
from games.contract import AnyStep
from games.defaults.short_rules import MoveMade
from games.phrases import Phrase, phrase


def usual_awards(name: Phrase) -> Awards:
    return Awards(
        stats=(Stat(key="moves", label=phrase("Moves")),),
        chart_label=phrase("Moves"),
        badges=(
            Badge(
                key="winner",
                name=phrase("Victor"),
                description=phrase("Won the match."),
                icon="site:first-win",
                stat="won",
            ),
        ),
        achievements=(
            Achievement(
                key="first-win",
                name=phrase("First win"),
                description=phrase("{game}: win a match.", game=name),
                icon="site:first-win",
                progress=lambda seat, won: won,
            ),
            Achievement(
                key="regular",
                name=phrase("Old hand"),
                description=phrase("{game}: finish ten matches.", game=name),
                icon="site:regular",
                progress=lambda seat, won: 1,
                goal=10,
            ),
            Achievement(
                key="master",
                name=phrase("Master"),
                description=phrase("{game}: win 25 matches.", game=name),
                icon="site:cabinet",
                progress=lambda seat, won: won,
                goal=25,
            ),
        ),
    )


def moves_report(steps: Sequence[AnyStep], most_seats: int) -> Report:
    """How many moves each seat made, and who won. There is no chart, as only a game knows who is ahead.

    A match that was stopped has no standings to count its seats by, so it gets a line for every possible one.
    """
    made = Counter(event.seat for step in steps for event in step.events if isinstance(event, MoveMade))
    result = steps[-1].state.result
    seats = range(len(result.standings) or most_seats)
    return Report(
        seats=tuple(
            SeatReport(stats={"moves": made[seat], "won": int(seat in result.winners)}) for seat in seats
        ),
        chart=(),
    )
