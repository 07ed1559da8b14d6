"""What the bot could save for, what each is worth, and how long it would take."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from math import exp
from typing import Literal, NamedTuple

from games.hex_island import road_network
from games.hex_island.bot import routes
from games.hex_island.bot.position import Position
from games.hex_island.cards import CITY, DEVELOPMENT, NOTHING, ROAD, SETTLEMENT, Hand, difference, minus, plus
from games.hex_island.geometry import TOO_CLOSE
from games.hex_island.state import (
    AWARD_POINTS,
    DECK,
    LARGE_ARMY,
    LONG_ROAD,
    MAX_SETTLEMENTS,
    POINT,
    WINNING_POINTS,
)

_WIN = 10.0
_MOST_ROAD_LEAD = 8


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
    return _effort(cost, hand, position.income, position.rates)[0]


@lru_cache(maxsize=8192)
def _effort(cost: Hand, hand: Hand, income: Hand, rates: Hand) -> tuple[float, float]:
    """The rolls that it takes to afford something, and the cards that are then lost to the bank's rates."""
    surplus = minus(hand, cost)
    if affordable(cost, hand, rates):
        rate = min([rate for left, rate in zip(surplus, rates, strict=True) if left >= rate], default=1)
        return 0.0, sum(difference(cost, hand)) * (rate - 1)
    rolls = 0.0
    # The balance is concave and made of straight pieces, so Newton's method lands on its zero.
    for _ in cost:
        balance = slope = lost = 0.0
        for start, pips, rate in zip(surplus, income, rates, strict=True):
            left = start + rolls * pips / 36
            # Leftovers rarely come in whole lots, so they count for a little less than the rate.
            weight = 1 / (rate + 1) if left >= 0 else 1
            balance += left * weight
            slope += pips / 36 * weight
            if left > 0:
                lost += left * weight * (rate - 1)
        if balance > -0.01:
            break
        rolls -= balance / max(slope, 0.001)
    return rolls + 1, lost


def appeal(goal: Goal, hand: Hand, position: Position) -> float:
    rolls, lost = _effort(goal.cost, hand, position.income, position.rates)
    if goal.value >= _WIN and not rolls:
        return goal.value
    return goal.value / (position.style.patience + rolls + sum(goal.cost) + position.style.bank_waste * lost)


def goals(position: Position) -> list[Goal]:
    """The most appealing first."""
    found = [*_settlements(position), *_city(position), *_development(position)]
    if position.style.shrewd or not found:
        found += _longest_road(position)
    return sorted(found, key=lambda goal: -appeal(goal, position.hand, position))


def _value(position: Position, points: int, pips: float = 0, factor: float = 1) -> float:
    if position.mine.points + points >= WINNING_POINTS:
        return _WIN
    leader = max(position.mine.points, *(player.points for player in position.visible.players))
    game_left = (WINNING_POINTS - leader) / (WINNING_POINTS - 2)
    return factor * (points + position.style.pip_points * pips * max(0.0, game_left))


def _road_cost(route: routes.Route) -> Hand:
    return tuple([count * len(route) for count in ROAD])


def _settlements(position: Position) -> Iterator[Goal]:
    """The best corner at each distance."""
    if len(position.me.settlements) == MAX_SETTLEMENTS:
        return
    free, contested = road_network.free_corners(position.estates), 0
    for rival in position.rivals:
        contested |= road_network.reachable_corners(position.estates, rival) & free
    best: dict[int, Goal] = {}
    for corner, route in routes.to_corners(position.estates, position.seat).items():
        value = _value(position, 1, position.gain(corner), position.style.route_factor ** len(route))
        if routes.TWO_ROADS_AWAY[corner] & free & ~contested:
            value += position.style.onward_worth
        if position.style.shrewd and contested & TOO_CLOSE[corner]:
            # Take a corner that a rival wants while we can, and lay no roads to one that they will get.
            value *= 0.7 ** len(route) * 1.1
        if len(route) not in best or value > best[len(route)].value:
            best[len(route)] = Goal("settlement", value, plus(SETTLEMENT, _road_cost(route)), corner, route)
    yield from best.values()


def _city(position: Position) -> Iterator[Goal]:
    if corners := road_network.sites(position.estates, position.seat).cities:
        corner = max(corners, key=position.gain)
        yield Goal(
            "city", _value(position, 1, position.gain(corner), position.style.city_factor), CITY, corner
        )


def knights_short(position: Position) -> int:
    """How many more knights must be played for the largest army. For its holder, to be two ahead."""
    most = max(position.visible.players[rival].knights for rival in position.rivals)
    lead = 2 if position.visible.largest_army == position.seat else 1
    return max(LARGE_ARMY, most + lead) - position.me.knights


def _development(position: Position) -> Iterator[Goal]:
    if not position.visible.deck_count:
        return
    value = position.style.card_worth
    if position.style.shrewd:
        value += position.style.late_card_worth * (position.mine.points / WINNING_POINTS) ** 2
        short = knights_short(position) - position.mine.development.get("knight", 0)
        if 0 < short <= LARGE_ARMY:
            value += position.style.card_for_army * LARGE_ARMY / short
        if position.mine.points == WINNING_POINTS - 1:
            value = max(value, _WIN * DECK[POINT] / sum(DECK))
    yield Goal("development", value, DEVELOPMENT)


def _longest_road(position: Position) -> Iterator[Goal]:
    visible, length = position.visible, position.me.road_length
    wanted = max(LONG_ROAD, *(visible.players[rival].road_length + 1 for rival in position.rivals))
    if visible.longest_road == position.seat:
        if length > wanted:
            return
        wanted, value = length + 1, position.style.road_defence / (2 if length == wanted else 1)
    else:
        # Taken early, the award is easily lost again, and draws the robber meanwhile.
        factor = position.style.longest_road_factor * exp(
            position.style.road_race * _road_income_lead(position)
        )
        value = _value(position, AWARD_POINTS, factor=factor)
        value *= min(1.0, position.mine.points / 7) ** position.style.road_lateness
    if wanted - length <= routes.FARTHEST and (
        route := routes.roads_to_reach_length(position.estates, position.seat, wanted)
    ):
        yield Goal("longestRoad", value, _road_cost(route), route=route)


def _road_income_lead(position: Position) -> int:
    """By how many pips of wood and brick we lead the rivals whose roads are nearly as long as ours."""
    players, incomes = position.visible.players, position.incomes
    chasing = [
        rival for rival in position.rivals if players[rival].road_length >= position.me.road_length - 1
    ]
    theirs = max((sum(compress(incomes[rival], ROAD)) for rival in chasing), default=0)
    return max(-_MOST_ROAD_LEAD, min(_MOST_ROAD_LEAD, sum(compress(position.income, ROAD)) - theirs))


def hand_value(hand: Hand, aims: list[Goal], position: Position) -> float:
    """How good a hand is: for the best goal above all, and a little for the others."""
    appeals = [appeal(goal, hand, position) for goal in aims]
    style = position.style
    return max(appeals, default=0.0) + style.other_goals * sum(appeals) + style.spare_card * sum(hand)


def saving_for(aims: list[Goal]) -> Hand:
    return aims[0].cost if aims else NOTHING
