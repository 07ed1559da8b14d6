"""Making, judging and closing trades with other seats, and choosing discards."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from math import prod

from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.bot.goals import Goal, affordable, goals, hand_value
from games.hex_island.bot.position import Position
from games.hex_island.bot.rival_hands import chance_to_spare, chance_to_want, guess_hands
from games.hex_island.cards import (
    KINDS,
    NOTHING,
    SUPPLY,
    Hand,
    cards_of_kind,
    counts_by_name,
    difference,
    hand_named,
    minus,
    plus,
)
from games.hex_island.state import MAX_OFFERS, WINNING_POINTS

QUIET_ROUNDS = 2
"""After an offer that came to nothing, the bot sits out this many turns of its own before asking again."""
_MARGIN = 1.02
_LEAST_CHANCE = 0.3
"""Hard does not trouble the table with an offer that is less likely than this to be taken."""


def offer(position: Position, aims: list[Goal]) -> actions.OfferTrade | None:
    """The trade to offer, if any. The bot makes at most one offer a turn."""
    visible = position.visible
    refused = visible.last_refused[position.seat]
    resting = refused is not None and visible.turn_number - refused <= QUIET_ROUNDS * len(visible.players)
    if visible.offers_left < MAX_OFFERS or resting:
        return None
    terms = (
        _most_promising_terms(position, aims) if position.style.shrewd else _plain_terms(position, aims[0])
    )
    return terms and actions.OfferTrade(give=counts_by_name(terms[0]), get=counts_by_name(terms[1]))


def _plain_terms(position: Position, goal: Goal) -> tuple[Hand, Hand] | None:
    """One card to give and one to get, if that lets the bot build at once."""
    hand, cost = position.hand, goal.cost
    if goal.kind == "development":
        return None
    missing, spare = difference(cost, hand), difference(hand, cost)
    held_by_others = [SUPPLY - position.bank[kind] - hand[kind] for kind in KINDS]
    wanted = max(KINDS, key=lambda kind: held_by_others[kind] if missing[kind] else 0)
    if not missing[wanted] or not held_by_others[wanted] or not any(spare):
        return None
    get = cards_of_kind(wanted)
    give = _least_missed(position, spare)
    return (give, get) if affordable(cost, plus(minus(hand, give), get), position.rates) else None


def _most_promising_terms(position: Position, aims: list[Goal]) -> tuple[Hand, Hand] | None:
    """The cards to give and to get for which the gain, times the chance that a rival agrees, is greatest."""
    hand, guesses = position.hand, guess_hands(position).values()
    now = hand_value(hand, aims, position)
    best, most = None, position.style.offer_gain * now
    for give, get in dict.fromkeys(terms for goal in aims[:2] for terms in _terms_for(goal, hand)):
        chance = 1 - prod([1 - chance_to_spare(held, get) * chance_to_want(held, give) for held in guesses])
        if chance >= _LEAST_CHANCE:
            expected = chance * (hand_value(plus(minus(hand, give), get), aims, position) - now)
            if expected > most:
                best, most = (give, get), expected
    return best


def _terms_for(goal: Goal, hand: Hand) -> Iterator[tuple[Hand, Hand]]:
    """One or two spare cards for one that the goal lacks. Rivals refuse most offers that ask for two."""
    lacking = [cards_of_kind(kind) for kind in KINDS if goal.cost[kind] > hand[kind]]
    return product(_one_or_two_of(difference(hand, goal.cost)), lacking)


@lru_cache(maxsize=1024)
def _one_or_two_of(cards: Hand) -> tuple[Hand, ...]:
    singles = [cards_of_kind(kind) for kind in KINDS for _ in range(min(2, cards[kind]))]
    return tuple(dict.fromkeys([*singles, *(plus(*pair) for pair in combinations(singles, 2))]))


def _least_missed(position: Position, spare: Hand) -> Hand:
    return cards_of_kind(max(KINDS, key=lambda kind: spare[kind] and spare[kind] + position.income[kind] / 6))


def too_close_to_winning(position: Position, seat: int) -> bool:
    if position.style.shrewd:
        return position.threat(seat) >= WINNING_POINTS - 2.5
    return position.visible.players[seat].points >= WINNING_POINTS - 1


def gain(position: Position, aims: list[Goal], give: Hand, get: Hand) -> float:
    """Our prospects after a trade, as a share of what they are now."""
    now = hand_value(position.hand, aims, position)
    return hand_value(plus(minus(position.hand, give), get), aims, position) / max(now, 1e-6)


def answer(position: Position) -> Action:
    offered = position.visible.offer
    assert offered is not None
    if too_close_to_winning(position, position.visible.turn):
        return actions.DeclineTrade()
    aims, give, get = goals(position), hand_named(offered.get), hand_named(offered.give)
    can_pay = "acceptTrade" in position.legal.actions
    enough = 1 + position.style.accept_gain
    if can_pay and sum(give) <= sum(get) + 1 and gain(position, aims, give, get) > enough:
        return actions.AcceptTrade()
    if can_pay and position.style.shrewd and aims and (ask := _counter(position, aims, give, get)):
        return actions.CounterTrade(give=counts_by_name(give), get=counts_by_name(ask))
    return actions.DeclineTrade()


def _counter(position: Position, aims: list[Goal], give: Hand, offered: Hand) -> Hand | None:
    """What to ask in return for the cards that a rival wants: cards that we lack, and that they may hold."""
    guess = guess_hands(position)[position.visible.turn]
    lacking = tuple(
        0 if give[kind] else due for kind, due in enumerate(difference(aims[0].cost, position.hand))
    )
    asks = _one_or_two_of(lacking)
    asks += tuple(plus(ask, kept) for ask in asks if sum(ask) == 1 for kept in _one_or_two_of(offered))
    best, most = None, 0.0
    for ask in asks:
        profit = gain(position, aims, give, ask) - 1 - position.style.accept_gain
        expected = profit * chance_to_spare(guess, difference(ask, offered))
        if expected > most and sum(ask) <= sum(give) + 1:
            best, most = ask, expected
    return best


def close_offer(position: Position) -> Action:
    """Take the best answer, and among equals the one from the seat that is furthest behind."""
    assert position.visible.offer is not None
    aims = goals(position)
    deals = [
        (
            gain(position, aims, hand_named(reply.get), hand_named(reply.give)),
            -position.threat(reply.seat),
            reply.seat,
        )
        for reply in position.visible.offer.answers
        if reply.seat in position.legal.partners
        and (reply.answer == "accept" or not too_close_to_winning(position, reply.seat))
    ]
    accepted = {reply.seat for reply in position.visible.offer.answers if reply.answer == "accept"}
    # It stands by its own offer: backing out of one that was accepted would waste everyone's time.
    fair = [deal for deal in deals if deal[0] > _MARGIN or deal[2] in accepted]
    return actions.ConfirmTrade(partner=max(fair)[2]) if fair else actions.CancelTrade()


def discard(position: Position) -> actions.Discard:
    aims = goals(position)

    def merit(hand: Hand) -> tuple[float, int]:
        return hand_value(hand, aims, position), -max(hand)

    def saving_for(cost: Hand) -> Hand:
        kept = position.hand
        for _ in range(position.legal.discard):
            spare = difference(kept, cost) if any(difference(kept, cost)) else kept
            kept = max((minus(kept, cards_of_kind(kind)) for kind in KINDS if spare[kind]), key=merit)
        return kept

    best = max((saving_for(cost) for cost in [goal.cost for goal in aims[:2]] or [NOTHING]), key=merit)
    return actions.Discard(cards=counts_by_name(minus(position.hand, best)))
