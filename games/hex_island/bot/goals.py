"""What the bot could save for, what each is worth, and how long it would take."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from games.hex_island import road_network
from games.hex_island.bot import routes
from games.hex_island.bot.position import Position
from games.hex_island.cards import CITY, DEVELOPMENT, NOTHING, ROAD, SETTLEMENT, Hand, minus, plus
from games.hex_island.state import (
    AWARD_POINTS,
    LARGE_ARMY,
    LONG_ROAD,
    MAX_SETTLEMENTS,
    WINNING_POINTS,
)

_WIN = 10.0
_PATIENCE = 6
"""In rolls. The larger it is, the longer the bot sits on its cards for something better."""
_PIP_POINTS = 0.2
"""The points that one more pip of income brings in over a whole game."""
_CARD_POINTS = 0.55
"""What a development card is taken to be worth."""


class Goal(NamedTuple):
    kind: Literal["settlement", "city", "development", "longestRoad"]
    value: float
    """In points, counting those that its income will bring."""
    cost: Hand
    corner: int = 0
    route: routes.Route = ()


def affordable(cost: Hand, hand: Hand, rates: Hand) -> bool:
    """Whether it can be paid for now, with the bank's help."""
    spare = 0
    for due, held, rate in zip(cost, hand, rates, strict=True):
        spare += (held - due) // rate if held > due else held - due
    return spare >= 0


def rolls_until(cost: Hand, hand: Hand, position: Position) -> float:
    """About how many rolls it takes to afford something, trading what is left over with the bank."""
    return _rolls_until(cost, hand, position.income, position.rates)


@lru_cache(maxsize=8192)
def _rolls_until(cost: Hand, hand: Hand, income: Hand, rates: Hand) -> float:
    if affordable(cost, hand, rates):
        return 0.0
    surplus, rolls = minus(hand, cost), 0.0
    # The balance is concave and made of straight pieces, so Newton's method lands on its zero.
    for _ in cost:
        balance = slope = 0.0
        for start, pips, rate in zip(surplus, income, rates, strict=True):
            left = start + rolls * pips / 36
            # Leftovers rarely come in whole lots, so they count for a little less than the rate.
            weight = 1 / (rate + 1) if left >= 0 else 1
            balance += left * weight
            slope += pips / 36 * weight
        if balance > -0.01:
            break
        rolls -= balance / max(slope, 0.001)
    return rolls + 1


def appeal(goal: Goal, hand: Hand, position: Position) -> float:
    rolls = rolls_until(goal.cost, hand, position)
    if goal.value >= _WIN and not rolls:
        return goal.value
    return goal.value / (_PATIENCE + rolls + sum(goal.cost))


def goals(position: Position) -> list[Goal]:
    """The most appealing first."""
    found = [*_settlements(position), *_city(position), *_development(position)]
    return sorted(found or longest_road(position), key=lambda goal: -appeal(goal, position.hand, position))


def _value(position: Position, points: int, pips: float = 0) -> float:
    if position.mine.points + points >= WINNING_POINTS:
        return _WIN
    leader = max(position.mine.points, *(player.points for player in position.visible.players))
    game_left = (WINNING_POINTS - leader) / (WINNING_POINTS - 2)
    return points + _PIP_POINTS * pips * max(0.0, game_left)


def _road_cost(route: routes.Route) -> Hand:
    return tuple([count * len(route) for count in ROAD])


def _settlements(position: Position) -> Iterator[Goal]:
    """The best corner at each distance."""
    if len(position.me.settlements) == MAX_SETTLEMENTS:
        return
    best: dict[int, Goal] = {}
    for corner, route in routes.to_corners(position.estates, position.seat).items():
        value = _value(position, 1, position.gain(corner))
        if len(route) not in best or value > best[len(route)].value:
            best[len(route)] = Goal("settlement", value, plus(SETTLEMENT, _road_cost(route)), corner, route)
    yield from best.values()


def _city(position: Position) -> Iterator[Goal]:
    if corners := road_network.sites(position.estates, position.seat).cities:
        corner = max(corners, key=position.gain)
        yield Goal("city", _value(position, 1, position.gain(corner)), CITY, corner)


def knights_short(position: Position) -> int:
    """How many more knights must be played for the largest army. For its holder, to be two ahead."""
    most = max(position.visible.players[rival].knights for rival in position.rivals)
    lead = 2 if position.visible.largest_army == position.seat else 1
    return max(LARGE_ARMY, most + lead) - position.me.knights


def _development(position: Position) -> Iterator[Goal]:
    if position.visible.deck_count:
        yield Goal("development", _CARD_POINTS, DEVELOPMENT)


def longest_road(position: Position) -> Iterator[Goal]:
    visible, length = position.visible, position.me.road_length
    wanted = max(LONG_ROAD, *(visible.players[rival].road_length + 1 for rival in position.rivals))
    if visible.longest_road == position.seat:
        if length > wanted:
            return
        wanted, value = length + 1, 0.0
    else:
        # Taken early, the award is easily lost again, and draws the robber meanwhile.
        value = _value(position, AWARD_POINTS) * min(1.0, position.mine.points / 7)
    if wanted - length <= routes.FARTHEST and (
        route := routes.roads_to_reach_length(position.estates, position.seat, wanted)
    ):
        yield Goal("longestRoad", value, _road_cost(route), route=route)


def hand_value(hand: Hand, aims: list[Goal], position: Position) -> float:
    """How good a hand is: for the best goal above all, and a little for the others."""
    appeals = [appeal(goal, hand, position) for goal in aims]
    return max(appeals, default=0.0) + 0.15 * sum(appeals) + 0.001 * sum(hand)


def saving_for(aims: list[Goal]) -> Hand:
    return aims[0].cost if aims else NOTHING
