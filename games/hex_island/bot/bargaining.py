"""Making, judging and closing trades with other seats, and choosing discards."""

from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.bot.goals import Goal, affordable, goals, hand_value
from games.hex_island.bot.position import Position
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


def offer(position: Position, aims: list[Goal]) -> actions.OfferTrade | None:
    """The trade to offer, if any. The bot makes one offer a turn, and only for a card that lets it build at
    once.
    """
    visible, hand, cost = position.visible, position.hand, aims[0].cost
    refused = visible.last_refused[position.seat]
    resting = refused is not None and visible.turn_number - refused <= QUIET_ROUNDS * len(visible.players)
    if visible.offers_left < MAX_OFFERS or resting or aims[0].kind == "development":
        return None
    missing, spare = difference(cost, hand), difference(hand, cost)
    held_by_others = [SUPPLY - position.bank[kind] - hand[kind] for kind in KINDS]
    wanted = max(KINDS, key=lambda kind: held_by_others[kind] if missing[kind] else 0)
    if not missing[wanted] or not held_by_others[wanted] or not any(spare):
        return None
    get = cards_of_kind(wanted)
    give = _least_missed(position, spare)
    if not affordable(cost, plus(minus(hand, give), get), position.rates):
        return None
    if position.style.shrewd and sum(spare) > 1:
        # Two cards are far likelier to be taken, and still cost less than the bank does.
        sweetened = plus(give, _least_missed(position, minus(spare, give)))
        if min(position.rates) > 2 and affordable(cost, plus(minus(hand, sweetened), get), position.rates):
            give = sweetened
    return actions.OfferTrade(give=counts_by_name(give), get=counts_by_name(get))


def _least_missed(position: Position, spare: Hand) -> Hand:
    return cards_of_kind(max(KINDS, key=lambda kind: spare[kind] and spare[kind] + position.income[kind] / 6))


def too_close_to_winning(position: Position, seat: int) -> bool:
    if position.style.shrewd:
        return position.threat(seat) >= WINNING_POINTS - 2.5
    return position.visible.players[seat].points >= WINNING_POINTS - 1


def _gain(position: Position, aims: list[Goal], give: Hand, get: Hand) -> float:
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
    if can_pay and sum(give) <= sum(get) + 1 and _gain(position, aims, give, get) > _MARGIN:
        return actions.AcceptTrade()
    if can_pay and position.style.shrewd and aims:
        # They keep what they asked for, and pay with a card that we lack instead.
        missing = difference(aims[0].cost, position.hand)
        asks = [cards_of_kind(kind, sum(give)) for kind in KINDS if missing[kind] and not give[kind]]
        for ask in sorted(asks, key=lambda ask: -_gain(position, aims, give, ask)):
            if ask != get and sum(ask) <= 2 and _gain(position, aims, give, ask) > _MARGIN:
                return actions.CounterTrade(give=counts_by_name(give), get=counts_by_name(ask))
    return actions.DeclineTrade()


def close_offer(position: Position) -> Action:
    """Take the best answer, and among equals the one from the seat that is furthest behind."""
    assert position.visible.offer is not None
    aims = goals(position)
    deals = [
        (
            _gain(position, aims, hand_named(reply.get), hand_named(reply.give)),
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
