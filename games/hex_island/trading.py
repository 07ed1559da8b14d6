"""Trades with the bank and between seats. No hand changes while an offer is open."""

from dataclasses import replace
from functools import lru_cache
from operator import floordiv, mod, mul
from typing import Literal

from games.contract import RuleError, Step
from games.dice import Dice
from games.hex_island.actions import (
    AcceptTrade,
    BankTrade,
    CancelTrade,
    ConfirmTrade,
    CounterTrade,
    DeclineTrade,
    OfferTrade,
)
from games.hex_island.cards import Hand, bank_of, counts_by_name, covers, hand_named
from games.hex_island.events import Answered, OfferClosed, Offered, Outcome, Traded
from games.hex_island.island import bank_rates
from games.hex_island.state import (
    Answer,
    Offer,
    State,
    after_paying,
    after_receiving,
    changed,
    require_cards,
    with_item,
)
from games.phrases import phrase


def _terms(action: BankTrade | OfferTrade | CounterTrade, hand: Hand) -> tuple[Hand, Hand]:
    give, get = hand_named(action.give), hand_named(action.get)
    if not any(give) or not any(get):
        raise RuleError("INVALID_TRADE", phrase("Both sides of a trade need at least one card"))
    if any(map(mul, give, get)):
        raise RuleError("INVALID_TRADE", phrase("A resource cannot be on both sides of a trade"))
    require_cards(hand, give)
    return give, get


def with_bank(state: State, seat: int, action: BankTrade, dice: Dice) -> Outcome:
    give, get = _terms(action, state.hands[seat])
    rates = bank_rates(state.board.layout, state.board.estates[seat].buildings)
    if any(map(mod, give, rates)) or sum(map(floordiv, give, rates)) != sum(get):
        raise RuleError(
            "WRONG_RATE", phrase("For each card, give the bank 4 of one resource, or your port's 3 or 2")
        )
    if not covers(bank_of(state.hands), get):
        raise RuleError("BANK_SHORT", phrase("The bank does not have those cards"))
    hands = after_receiving(after_paying(state.hands, seat, give), seat, get)
    return Step(
        changed(state, hands=hands),
        [Traded(seat=seat, partner=None, give=counts_by_name(give), get=counts_by_name(get))],
    )


def offer(state: State, seat: int, action: OfferTrade, dice: Dice) -> Outcome:
    turn = state.turn
    if not turn.offers_left:
        raise RuleError("NO_OFFERS_LEFT", phrase("You can make five offers a turn"))
    give, get = _terms(action, state.hands[seat])
    # Everyone is asked, whatever they hold: a skipped seat would show what its hand lacks.
    answers = tuple([Answer(rival, "waiting") for rival in range(len(state.hands)) if rival != seat])
    turn = turn._replace(phase="answer", offers_left=turn.offers_left - 1, offer=Offer(give, get, answers))
    return Step(
        changed(state, turn=turn), [Offered(seat=seat, give=counts_by_name(give), get=counts_by_name(get))]
    )


def open_offer(state: State) -> Offer:
    assert state.turn.offer
    return state.turn.offer


def accept(state: State, seat: int, action: AcceptTrade, dice: Dice) -> Outcome:
    offered = open_offer(state)
    require_cards(state.hands[seat], offered.get)
    return _answer(state, Answer(seat, "accept", offered.get, offered.give))


def decline(state: State, seat: int, action: DeclineTrade, dice: Dice) -> Outcome:
    return _answer(state, Answer(seat, "decline"))


def counter(state: State, seat: int, action: CounterTrade, dice: Dice) -> Outcome:
    return _answer(state, Answer(seat, "counter", *_terms(action, state.hands[seat])))


@lru_cache(maxsize=1024)
def _answered(answer: Answer) -> Answered:
    return Answered(
        seat=answer.seat,
        answer=answer.reply,
        give=counts_by_name(answer.give),
        get=counts_by_name(answer.get),
    )


def _answer(state: State, answer: Answer) -> Outcome:
    give, get, earlier = open_offer(state)
    answers = tuple([answer if other.seat == answer.seat else other for other in earlier])
    replies = {other.reply for other in answers}
    event = _answered(answer)
    if replies == {"decline"}:
        after, events = _close(state, "declined")
        return Step(after, [event, *events])
    turn = state.turn._replace(
        phase="answer" if "waiting" in replies else "confirm", offer=Offer(give, get, answers)
    )
    return Step(changed(state, turn=turn), [event])


def partners(state: State) -> dict[int, Answer]:
    """The answers that the offerer can confirm: a counter-offer may ask for more than it holds."""
    hand = state.hands[state.turn.seat]
    willing = (answer for answer in open_offer(state).answers if answer.reply != "decline")
    return {answer.seat: answer for answer in willing if covers(hand, answer.get)}


def confirm(state: State, seat: int, action: ConfirmTrade, dice: Dice) -> Outcome:
    answer = partners(state).get(action.partner)
    if answer is None:
        raise RuleError(
            "INVALID_PARTNER", phrase("Choose a seat that accepted, or a counter-offer that you can pay")
        )
    hands = after_receiving(after_paying(state.hands, seat, answer.get), answer.seat, answer.get)
    hands = after_receiving(after_paying(hands, answer.seat, answer.give), seat, answer.give)
    event = Traded(
        seat=seat, partner=answer.seat, give=counts_by_name(answer.get), get=counts_by_name(answer.give)
    )
    return Step(changed(state, hands=hands, turn=state.turn._replace(phase="main", offer=None)), [event])


def cancel(state: State, seat: int, action: CancelTrade, dice: Dice) -> Outcome:
    return _close(state, "cancelled")


def _close(state: State, reason: Literal["declined", "cancelled"]) -> Outcome:
    turn = state.turn._replace(phase="main", offer=None)
    after = replace(state, turn=turn, refused=with_item(state.refused, turn.seat, turn.number))
    return Step(after, [OfferClosed(seat=turn.seat, reason=reason)])
