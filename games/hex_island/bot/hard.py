"""The Hard bot. It lists its actions, and takes the one with the best forecast."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, compress
from random import Random
from typing import TypeVar

from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.bot import bargaining, spending
from games.hex_island.bot.forecast import GO_ON, Forecast
from games.hex_island.bot.position import Position
from games.hex_island.bot.simulation import Row
from games.hex_island.cards import (
    KINDS,
    NOTHING,
    Hand,
    cards_of_kind,
    counts_by_name,
    covers,
    hand_named,
    plus,
)
from games.hex_island.moves import moves
from games.hex_island.view import BoardView

A = TypeVar("A", bound=Action)

_FEW_DEALS, _MANY_DEALS = 2, 12
"""Many deals are needed only where the rivals' cards decide what an action brings."""
_OPENING_DEALS = 6
_LEAST_CHANCE_OF_TRADE = 0.3
_LEAST_GAIN_FROM_OFFER = 0.03
"""An offer must be this likely to be taken, and must add this share to Hard's chance of winning."""
_LEAST_GAIN_FROM_COUNTER = 0.005


def choose(board_view: BoardView, random: Random, makes_offers: bool = True) -> Action:
    position = Position(board_view)
    match position.visible.phase:
        case "roll":
            return _before_roll(position)
        case "answer":
            return _answer(position, random)
        case "confirm":
            return _close_offer(position, random)
        case "discard":
            return _discard(position, random)
    listed = [move for move in moves(board_view) if move.type != "offerTrade"]
    best = listed[0] if len(listed) == 1 else _best_move(listed, position, random)
    may_offer = makes_offers and "offerTrade" in position.legal.actions and bargaining.may_offer(position)
    if may_offer and not best.type.startswith("play"):
        return _offer(position, random) or best
    return best


def deals_for(position: Position) -> int:
    if position.is_opening:
        return _OPENING_DEALS
    return _MANY_DEALS if {"moveRobber", "playKnight"} & {*position.legal.actions} else _FEW_DEALS


def _best(candidates: Sequence[A], chances: Row) -> A:
    """The first of the best, so that the order of the list settles ties."""
    return candidates[int(chances.mean(0).round(9).argmax())]


def _best_move(listed: Sequence[Action], position: Position, random: Random) -> Action:
    forecast = Forecast(position, deals_for(position), random)
    chances = forecast.chances(listed)
    # When many first moves would still win this turn, the one that does most by itself goes straight there.
    winning = list(compress(listed, chances.min(0) > 1 - 1e-9))
    return _best(winning, forecast.chances(winning, finishes=False)) if winning else _best(listed, chances)


def _before_roll(position: Position) -> Action:
    is_needed = "playKnight" in position.legal.actions and spending.is_blocked_by_robber(position)
    return actions.PlayKnight() if is_needed else actions.Roll()


def _handfuls(sizes: Sequence[int]) -> Iterator[Hand]:
    for size in sizes:
        for kinds in combinations_with_replacement(KINDS, size):
            yield tuple(map(kinds.count, KINDS))


_UP_TO_TWO, _UP_TO_THREE = list(_handfuls((1, 2))), list(_handfuls((1, 2, 3)))


def _are_apart(give: Hand, get: Hand) -> bool:
    return not any(map(min, give, get))


def _offer(position: Position, random: Random) -> Action | None:
    """The best offer of one or two cards for one, if it is worth the table's time."""
    offers = [
        actions.OfferTrade(give=counts_by_name(give), get=counts_by_name(get))
        for give in _UP_TO_TWO
        if covers(position.hand, give)
        for get in map(cards_of_kind, KINDS)
        if _are_apart(give, get)
    ]
    forecast = Forecast(position, _MANY_DEALS, random)
    chances = forecast.offers(offers, _LEAST_CHANCE_OF_TRADE)
    enough = forecast.chances([GO_ON]).mean() * (1 + _LEAST_GAIN_FROM_OFFER)
    return _best(offers, chances) if chances.mean(0).max(initial=0) > enough else None


def _answer(position: Position, random: Random) -> Action:
    """A counter-offer gives what the rival asked for, and asks for other cards in return."""
    offer, turn = position.visible.offer, position.visible.turn
    assert offer is not None
    if "acceptTrade" not in position.legal.actions or bargaining.too_close_to_winning(position, turn):
        return actions.DeclineTrade()
    counters = [
        actions.CounterTrade(give=offer.get, get=counts_by_name(get))
        for get in _UP_TO_THREE
        if _are_apart(hand_named(offer.get), get) and get != hand_named(offer.give)
    ]
    answers: list[Action] = [actions.DeclineTrade(), actions.AcceptTrade(), *counters]
    chances = Forecast(position, _MANY_DEALS, random).answers(answers)
    chances[:, 2:] /= 1 + _LEAST_GAIN_FROM_COUNTER
    return _best(answers, chances)


def _close_offer(position: Position, random: Random) -> Action:
    """Hard never backs out of an offer that was accepted, because that would waste everyone's time."""
    assert position.visible.offer is not None
    accepted = [reply.seat for reply in position.visible.offer.answers if reply.answer == "accept"]
    endings: list[Action] = [] if accepted else [actions.CancelTrade()]
    endings += [
        actions.ConfirmTrade(partner=partner)
        for partner in position.legal.partners
        if partner in accepted or not bargaining.too_close_to_winning(position, partner)
    ]
    if len(endings) == 1:
        return endings[0]
    return _best(endings, Forecast(position, _MANY_DEALS, random).chances(endings))


def _discard(position: Position, random: Random) -> Action:
    """Give up the least useful card, again and again."""
    forecast, discard = Forecast(position, 1, random), actions.Discard(cards=counts_by_name(NOTHING))
    for _ in range(position.legal.discard):
        piles = (plus(hand_named(discard.cards), cards_of_kind(kind)) for kind in KINDS)
        larger = [
            actions.Discard(cards=counts_by_name(pile)) for pile in piles if covers(position.hand, pile)
        ]
        discard = _best(larger, forecast.chances(larger))
    return discard
