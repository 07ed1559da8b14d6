"""The bot's own turn: which card to play, what to build, and when to go to the bank."""

from random import Random

from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.bot import bargaining
from games.hex_island.bot.goals import Goal, affordable, goals, knights_short, rolls_until, saving_for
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

_LATE_HAUL = 3
"""How many cards a monopoly must bring when the game is about to end."""


def is_blocked_by_robber(position: Position) -> bool:
    return blocked_pips(position, position.visible.robber, position.seat) > 0


def before_roll(position: Position) -> Action:
    if position.style.shrewd and "playKnight" in position.legal.actions and is_blocked_by_robber(position):
        return actions.PlayKnight()
    return actions.Roll()


def after_roll(position: Position, random: Random) -> Action:
    aims = goals(position)
    attentive = random.random() >= position.style.oversight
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
        if step := _step_to_lesser_goal(position, best, other, crowded and attentive):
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


def _step_to_lesser_goal(position: Position, best: Goal, other: Goal, crowded: bool) -> Action | None:
    """A step towards a lesser goal, if it hardly delays the best one, or the hand is too big to keep."""
    hand, cost = position.hand, ROAD if other.route else other.cost
    step: Action | None
    if covers(hand, cost):
        step = _next_piece(other)
    elif not crowded or not (step := _through_bank(position, other)):
        return None
    if not position.style.shrewd:
        return step
    left = _after_buying(cost if covers(hand, cost) else other.cost, position)
    delay = rolls_until(best.cost, left, position) - rolls_until(best.cost, hand, position)
    return step if delay < (position.style.crowded_delay if crowded else position.style.small_delay) else None


def _after_buying(cost: Hand, position: Position) -> Hand:
    """What is left of the hand after paying, with any trades that the bank must make first."""
    left, rates = list(difference(position.hand, cost)), position.rates
    for _ in range(sum(difference(cost, position.hand))):
        give = min((kind for kind in KINDS if left[kind] >= rates[kind]), key=lambda k: (rates[k], -left[k]))
        left[give] -= rates[give]
    return tuple(left)


def monopoly_gain(position: Position, kind: int) -> int:
    """What a monopoly would bring: all that is neither in the bank nor in our hand."""
    return SUPPLY - position.bank[kind] - position.hand[kind]


def _card(position: Position, aims: list[Goal]) -> Action | None:
    can, shrewd = position.legal.actions, position.style.shrewd
    if (
        "playKnight" in can
        and knights_short(position) == 1
        and position.visible.largest_army != position.seat
    ):
        return actions.PlayKnight()
    if "playMonopoly" in can and (card := _monopoly(position, aims)):
        return card
    if "playPlenty" in can and (card := _plenty(position, aims)):
        return card
    if "playRoadBuilding" in can and (not shrewd or any(goal.route for goal in aims)):
        return actions.PlayRoadBuilding()
    if "playKnight" in can and (is_blocked_by_robber(position) or (shrewd and knights_short(position) > 0)):
        return actions.PlayKnight()
    return None


def _monopoly(position: Position, aims: list[Goal]) -> Action | None:
    cost, late = saving_for(aims), max(map(position.threat, position.rivals)) >= WINNING_POINTS - 2

    def completes(kind: int) -> bool:
        return affordable(
            cost, plus(position.hand, cards_of_kind(kind, monopoly_gain(position, kind))), position.rates
        )

    kind = max(KINDS, key=lambda kind: monopoly_gain(position, kind) + 2 * completes(kind))
    winning = position.mine.points >= WINNING_POINTS - 2 and completes(kind)
    enough = 1 if winning else _LATE_HAUL if late else position.style.good_haul
    return actions.PlayMonopoly(resource=RESOURCES[kind]) if monopoly_gain(position, kind) >= enough else None


def _plenty(position: Position, aims: list[Goal]) -> Action | None:
    cost, cards = saving_for(aims), NOTHING
    for _ in range(plenty_count(position.bank)):
        missing = difference(cost, plus(position.hand, cards))
        stocked = [kind for kind in KINDS if position.bank[kind] > cards[kind]]
        cards = plus(
            cards, cards_of_kind(min(stocked, key=lambda kind: (not missing[kind], position.income[kind])))
        )
    if position.style.shrewd and not affordable(cost, plus(position.hand, cards), position.rates):
        return None
    return actions.PlayPlenty(cards=counts_by_name(cards))
