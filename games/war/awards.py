"""War's statistics, badges and achievements."""

from collections.abc import Sequence
from itertools import groupby
from math import sqrt
from statistics import fmean, pstdev

from games.awards import Achievement, Awards, Badge, Report, SeatReport, Stat
from games.contract import Step
from games.phrases import phrase
from games.war.cards import VALUES
from games.war.events import Battle, Event
from games.war.rules import total
from games.war.state import Side, State

AWARDS = Awards(
    stats=(
        Stat(key="cards", label=phrase("Cards at the end")),
        Stat(key="rounds", label=phrase("Rounds won")),
        Stat(key="wars", label=phrase("Wars won")),
        Stat(key="haul", label=phrase("Biggest haul")),
        Stat(key="streak", label=phrase("Rounds won in a row")),
        Stat(key="upsets", label=phrase("Aces toppled")),
    ),
    chart_label=phrase("Cards"),
    badges=(
        Badge(
            key="warlord",
            name=phrase("Warlord"),
            description=phrase("Won the most wars"),
            icon="crossed-swords",
            stat="wars",
        ),
        Badge(
            key="on-a-roll",
            name=phrase("On the march"),
            description=phrase("Won the most rounds in a row"),
            icon="drum",
            stat="streak",
        ),
        Badge(
            key="giant-killer",
            name=phrase("Giant killer"),
            description=phrase("Toppled the most aces"),
            icon="slingshot",
            stat="upsets",
        ),
    ),
    achievements=(
        Achievement(
            key="david",
            name=phrase("David and Goliath"),
            description=phrase("Beat an ace with a 2."),
            icon="slingshot",
            progress=lambda seat, won: seat.stats["upsets"],
        ),
        Achievement(
            key="double-war",
            name=phrase("War upon war"),
            description=phrase("Win a round that was tied twice."),
            icon="crossed-swords",
            progress=lambda seat, won: seat.stats["deepest"] >= 2,
        ),
        Achievement(
            key="whole-deck",
            name=phrase("The whole deck"),
            description=phrase("Take all 52 cards."),
            icon="crown",
            progress=lambda seat, won: seat.stats["cards"] == len(VALUES),
        ),
        Achievement(
            key="comeback",
            name=phrase("Back from the brink"),
            description=phrase("Finish with most cards after being down to 12 or fewer."),
            icon="flying-flag",
            progress=lambda seat, won: won and seat.stats["fewest"] <= 12 and seat.stats["cards"] > 26,
        ),
        Achievement(
            key="veteran",
            name=phrase("Veteran"),
            description=phrase("Win 25 wars."),
            icon="medal",
            progress=lambda seat, won: seat.stats["wars"],
            goal=25,
        ),
    ),
)


def _luck(dealt: Side) -> float:
    """How far the ranks of the deal were above the average half of a deck."""
    values = [VALUES[card] for card in dealt.hand + dealt.pile]
    count, deck = len(values), len(VALUES)
    spread = pstdev(VALUES.values()) * sqrt((deck - count) / (deck - 1) / count)
    return (fmean(values) - fmean(VALUES.values())) / spread


def _seat(seat: int, battles: Sequence[Battle], counts: Sequence[int], dealt: Side) -> SeatReport:
    won = [battle for battle in battles if battle.winner == seat]
    runs = (len(list(run)) for winner, run in groupby(battle.winner for battle in battles) if winner == seat)
    stats = {
        "cards": counts[-1],
        "rounds": len(won),
        "wars": sum(bool(battle.ties) for battle in won),
        "haul": max((battle.taken for battle in won), default=0),
        "streak": max(runs, default=0),
        "upsets": sum(VALUES[b.cards[seat]] < VALUES[b.cards[1 - seat]] for b in won if b.cards),
        "deepest": max((len(battle.ties) for battle in won), default=0),
        "fewest": min(counts),
    }
    return SeatReport(stats=stats, luck=_luck(dealt))


def report(steps: Sequence[Step[State, Event]]) -> Report:
    fought = [(event, step.state) for step in steps for event in step.events if isinstance(event, Battle)]
    states = [steps[0].state, *(state for _, state in fought)]
    chart = tuple((total(state, 0), total(state, 1)) for state in states)
    battles = [battle for battle, _ in fought]
    seats = (
        _seat(seat, battles, [row[seat] for row in chart], dealt)
        for seat, dealt in enumerate(states[0].sides)
    )
    return Report(seats=tuple(seats), chart=chart)
