"""Hex Island's statistics, badges and achievements, and how kind the dice were."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt

from games.awards import Achievement, Awards, Badge, Report, SeatReport, Stat
from games.hex_island import events
from games.hex_island.cards import Cards
from games.hex_island.events import Event, Outcome
from games.hex_island.island import island_of, pips
from games.hex_island.rolling import owed
from games.hex_island.state import POINT, Board, State, points
from games.phrases import phrase

AWARDS = Awards(
    stats=(
        Stat(key="points", label=phrase("Points")),
        Stat(key="collected", label=phrase("Cards collected")),
        Stat(key="cities", label=phrase("Cities")),
        Stat(key="roadLength", label=phrase("Road length")),
        Stat(key="knights", label=phrase("Knights played")),
        Stat(key="trades", label=phrase("Trades with players")),
        Stat(key="stolen", label=phrase("Cards stolen")),
        Stat(key="lost", label=phrase("Cards lost")),
    ),
    chart_label=phrase("Points"),
    badges=(
        Badge(
            key="harvest",
            name=phrase("Full barns"),
            description=phrase("Most cards collected"),
            icon="granary",
            stat="collected",
        ),
        Badge(
            key="merchant",
            name=phrase("Merchant"),
            description=phrase("Most trades with players"),
            icon="trade",
            stat="trades",
        ),
        Badge(
            key="bandit",
            name=phrase("Light fingers"),
            description=phrase("Most cards stolen"),
            icon="robber",
            stat="stolen",
        ),
        Badge(
            key="target",
            name=phrase("Hard done by"),
            description=phrase("Most cards lost to sevens and thieves"),
            icon="empty",
            stat="lost",
        ),
    ),
    achievements=(
        Achievement(
            key="coast-to-coast",
            name=phrase("Coast to coast"),
            description=phrase("Finish a game with a road 12 pieces long."),
            icon="roadBuilding",
            progress=lambda seat, won: seat.stats["roadLength"] >= 12,
        ),
        Achievement(
            key="road-and-sword",
            name=phrase("Road and sword"),
            description=phrase("Win with both the longest road and the largest army."),
            icon="knight",
            progress=lambda seat, won: won and seat.stats["awards"] == 2,
        ),
        Achievement(
            key="cornered-market",
            name=phrase("Cornered market"),
            description=phrase("Take 10 cards with one Monopoly."),
            icon="monopoly",
            progress=lambda seat, won: seat.stats["bestMonopoly"] >= 10,
        ),
        Achievement(
            key="dark-horse",
            name=phrase("Dark horse"),
            description=phrase("Win with three point cards hidden in your hand."),
            icon="point",
            progress=lambda seat, won: won and seat.stats["pointCards"] >= 3,
        ),
        Achievement(
            key="harbour-master",
            name=phrase("Harbour master"),
            description=phrase("Win with buildings on three ports."),
            icon="anchor",
            progress=lambda seat, won: won and seat.stats["ports"] >= 3,
        ),
        Achievement(
            key="market-day",
            name=phrase("Market day"),
            description=phrase("Make 50 trades with other players."),
            icon="trade",
            progress=lambda seat, won: seat.stats["trades"],
            goal=50,
        ),
    ),
)

_TALLIED = ("collected", "trades", "stolen", "lost", "bestMonopoly")


def report(steps: Sequence[Outcome]) -> Report:
    last = steps[-1].state
    seats = range(len(last.hands))
    tallies = [Counter(dict.fromkeys(_TALLIED, 0)) for _ in seats]
    for step in steps:
        for event in step.events:
            _tally(event, tallies)
    # One row for the end of each round.
    rounds = {(max(0, step.state.turn.number) - 1) // len(seats): step.state for step in steps}
    luck = _luck(steps)
    return Report(
        seats=tuple(
            SeatReport(stats={**tallies[seat], **_standing(last, seat)}, luck=luck[seat]) for seat in seats
        ),
        chart=tuple(tuple(points(state, seat) for seat in seats) for state in rounds.values()),
    )


def _size(cards: Cards) -> int:
    return sum(cards.values())


def _tally(event: Event, tallies: list[Counter[str]]) -> None:
    match event:
        case events.Collected(seat=seat, cards=cards):
            tallies[seat]["collected"] += _size(cards)
        case events.Discarded(seat=seat, cards=cards):
            tallies[seat]["lost"] += _size(cards)
        case events.Stole(seat=seat, victim=victim):
            tallies[seat]["stolen"] += 1
            tallies[victim]["lost"] += 1
        case events.Monopolised(seat=seat, taken=taken):
            tallies[seat]["stolen"] += sum(taken)
            tallies[seat]["bestMonopoly"] = max(tallies[seat]["bestMonopoly"], sum(taken))
            for tally, count in zip(tallies, taken, strict=True):
                tally["lost"] += count
        case events.Traded(seat=seat, partner=int(partner)):
            tallies[seat]["trades"] += 1
            tallies[partner]["trades"] += 1


def _standing(state: State, seat: int) -> dict[str, int]:
    board, estate = state.board, state.board.estates[seat]
    return {
        "points": points(state, seat),
        "cities": estate.cities.bit_count(),
        "roadLength": estate.road_length,
        "knights": estate.knights,
        "awards": (board.longest_road == seat) + (board.largest_army == seat),
        "pointCards": state.developments[seat][POINT],
        "ports": sum(bool(ends & estate.buildings) for ends, _ in island_of(board.layout).harbours),
    }


def _luck(steps: Sequence[Outcome]) -> list[float]:
    """The cards that the rolls yielded, against what the same pieces would yield on average."""
    seats = range(len(steps[0].state.hands))
    surplus, variance = [0.0 for _ in seats], [0.0 for _ in seats]
    totals: dict[Board, list[int]] = {}
    for before, step in pairwise(steps):
        rolls = [sum(event.dice) for event in step.events if isinstance(event, events.Rolled)]
        if rolls:
            totals.setdefault(before.state.board, []).extend(rolls)
    for board, rolls in totals.items():
        due = {total: [sum(cards) for cards in owed(board, total)] for total in range(2, 13)}
        for seat in seats:
            mean = sum(pips(total) * cards[seat] for total, cards in due.items()) / 36
            spread = sum(pips(total) * (cards[seat] - mean) ** 2 for total, cards in due.items()) / 36
            surplus[seat] += sum(due[total][seat] - mean for total in rolls)
            variance[seat] += spread * len(rolls)
    return [surplus[seat] / sqrt(variance[seat]) if variance[seat] else 0.0 for seat in seats]
