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
"""A trade must multiply the value of the hand by more than this."""


def may_offer(position: Position) -> bool:
    """A bot makes at most one offer a turn, and keeps quiet for a while after one that came to nothing."""
    visible = position.visible
    refused = visible.last_refused[position.seat]
    resting = refused is not None and visible.turn_number - refused <= QUIET_ROUNDS * len(visible.players)
    return visible.offers_left == MAX_OFFERS and not resting


def offer(position: Position, aims: list[Goal]) -> actions.OfferTrade | None:
    if not may_offer(position):
        return None
    terms = _terms_to_build(position, aims[0])
    return terms and actions.OfferTrade(give=counts_by_name(terms[0]), get=counts_by_name(terms[1]))


def _terms_to_build(position: Position, goal: Goal) -> tuple[Hand, Hand] | None:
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


def _least_missed(position: Position, spare: Hand) -> Hand:
    return cards_of_kind(max(KINDS, key=lambda kind: spare[kind] and spare[kind] + position.income[kind] / 6))


def _is_about_to_win(position: Position, seat: int) -> bool:
    return position.visible.players[seat].points >= WINNING_POINTS - 1


def too_close_to_winning(position: Position, seat: int) -> bool:
    """Hard stops trading with a seat sooner than the other levels do, and allows for hidden points."""
    return position.threat(seat) >= WINNING_POINTS - 2.5


def gain(position: Position, aims: list[Goal], give: Hand, get: Hand) -> float:
    """Our prospects after a trade, as a share of what they are now."""
    now = hand_value(position.hand, aims, position)
    return hand_value(plus(minus(position.hand, give), get), aims, position) / max(now, 1e-6)


def answer(position: Position) -> Action:
    offered = position.visible.offer
    assert offered is not None
    if _is_about_to_win(position, position.visible.turn):
        return actions.DeclineTrade()
    aims, give, get = goals(position), hand_named(offered.get), hand_named(offered.give)
    can_pay = "acceptTrade" in position.legal.actions
    if can_pay and sum(give) <= sum(get) + 1 and gain(position, aims, give, get) > _MARGIN:
        return actions.AcceptTrade()
    return actions.DeclineTrade()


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
        and (reply.answer == "accept" or not _is_about_to_win(position, reply.seat))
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
