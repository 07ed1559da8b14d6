"""The bot's own turn: which card to play, what to build, and when to go to the bank."""

from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.bot import bargaining
from games.hex_island.bot.goals import Goal, affordable, goals, knights_short, saving_for
from games.hex_island.bot.placing import blocked_pips
from games.hex_island.bot.position import Position
from games.hex_island.cards import (
    HAND_LIMIT,
    KINDS,
    NOTHING,
    RESOURCES,
    ROAD,
    SUPPLY,
    Hand,
    cards_of_kind,
    counts_by_name,
    covers,
    difference,
    plus,
)
from games.hex_island.development import plenty_count
from games.hex_island.geometry import EDGE_NAMES
from games.hex_island.moves import bank_trade
from games.hex_island.state import WINNING_POINTS

_GOOD_HAUL = 3
"""How many cards a monopoly must bring."""


def is_blocked_by_robber(position: Position) -> bool:
    return blocked_pips(position, position.visible.robber, position.seat) > 0


def after_roll(position: Position, attentive: bool) -> Action:
    """A bot that is not attentive overlooks its development cards and its trades."""
    aims = goals(position)
    if attentive and (card := _card(position, aims)):
        return card
    if not aims:
        return actions.EndTurn()
    hand, best = position.hand, aims[0]
    if covers(hand, best.cost):
        return _next_piece(best)
    if attentive and (trade := bargaining.offer(position, aims) or _through_bank(position, best)):
        return trade
    if best.kind == "settlement" and best.route and covers(hand, ROAD):
        return _next_piece(best)
    crowded = sum(hand) > HAND_LIMIT
    for other in aims[1:]:
        if step := _step_to_lesser_goal(position, other, crowded and attentive):
            return step
    if crowded and attentive and (step := _towards(position, best.cost)):
        return step
    return actions.EndTurn()


def _next_piece(goal: Goal) -> Action:
    if goal.route:
        return actions.BuildRoad(edge=EDGE_NAMES[goal.route[0]])
    if goal.kind == "settlement":
        return actions.BuildSettlement(corner=goal.corner)
    return actions.BuildCity(corner=goal.corner) if goal.kind == "city" else actions.BuyCard()


def _through_bank(position: Position, goal: Goal) -> Action | None:
    """A trade, where trading gets all the way there."""
    if affordable(goal.cost, position.hand, position.rates) and covers(
        plus(position.bank, position.hand), goal.cost
    ):
        return _towards(position, goal.cost)
    return None


def _towards(position: Position, cost: Hand) -> Action | None:
    """Give the bank what is left over, for the missing card that we produce least of."""
    missing, spare, rates = difference(cost, position.hand), difference(position.hand, cost), position.rates
    gives = [kind for kind in KINDS if spare[kind] >= rates[kind]]
    gets = [kind for kind in KINDS if missing[kind] and position.bank[kind]]
    if not gives or not gets:
        return None
    give = min(gives, key=lambda kind: (rates[kind], -spare[kind]))
    return bank_trade(give, rates[give], min(gets, key=position.income.__getitem__))


def _step_to_lesser_goal(position: Position, goal: Goal, crowded: bool) -> Action | None:
    """A piece that is already paid for, or a trade with the bank if the hand is too big to keep."""
    if covers(position.hand, ROAD if goal.route else goal.cost):
        return _next_piece(goal)
    return _through_bank(position, goal) if crowded else None


def monopoly_gain(position: Position, kind: int) -> int:
    """What a monopoly would bring: all that is neither in the bank nor in our hand."""
    return SUPPLY - position.bank[kind] - position.hand[kind]


def _card(position: Position, aims: list[Goal]) -> Action | None:
    can = position.legal.actions
    if (
        "playKnight" in can
        and knights_short(position) == 1
        and position.visible.largest_army != position.seat
    ):
        return actions.PlayKnight()
    if "playMonopoly" in can and (card := _monopoly(position, aims)):
        return card
    if "playPlenty" in can:
        return _plenty(position, aims)
    if "playRoadBuilding" in can:
        return actions.PlayRoadBuilding()
    if "playKnight" in can and is_blocked_by_robber(position):
        return actions.PlayKnight()
    return None


def _monopoly(position: Position, aims: list[Goal]) -> Action | None:
    cost = saving_for(aims)

    def completes(kind: int) -> bool:
        return affordable(
            cost, plus(position.hand, cards_of_kind(kind, monopoly_gain(position, kind))), position.rates
        )

    kind = max(KINDS, key=lambda kind: monopoly_gain(position, kind) + 2 * completes(kind))
    winning = position.mine.points >= WINNING_POINTS - 2 and completes(kind)
    enough = 1 if winning else _GOOD_HAUL
    return actions.PlayMonopoly(resource=RESOURCES[kind]) if monopoly_gain(position, kind) >= enough else None


def _plenty(position: Position, aims: list[Goal]) -> Action:
    cost, cards = saving_for(aims), NOTHING
    for _ in range(plenty_count(position.bank)):
        missing = difference(cost, plus(position.hand, cards))
        stocked = [kind for kind in KINDS if position.bank[kind] > cards[kind]]
        cards = plus(
            cards, cards_of_kind(min(stocked, key=lambda kind: (not missing[kind], position.income[kind])))
        )
    return actions.PlayPlenty(cards=counts_by_name(cards))
