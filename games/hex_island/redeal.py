"""Dealing anew the cards in rivals' hands and in the deck."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from games.dice import Dice
from games.hex_island.cards import KINDS, NOTHING, Hand, minus, plus
from games.hex_island.state import POINT, WINNING_POINTS, State, public_points

_MOST_DEALS = 50


def redeal(state: State, seat: int, dice: Dice) -> State:
    shown = _shown_in_trade(state)
    unseen = [minus(hand, cards) for hand, cards in zip(state.hands, shown, strict=True)]
    hands = tuple(map(plus, _shuffled_between(unseen, seat, dice), shown))
    *developments, deck = _redeal_developments(state, seat, dice)
    turn = state.turn
    if turn.seat != seat and any(turn.bought):
        bought = _laid_out(developments[turn.seat])[: sum(turn.bought)]
        turn = turn._replace(bought=_counted(bought))
    return replace(state, hands=hands, developments=tuple(developments), deck=deck, turn=turn)


def _shown_in_trade(state: State) -> list[Hand]:
    """The cards that each seat has offered in the open trade, and so must still hold."""
    shown, offer = [NOTHING] * len(state.hands), state.turn.offer
    if offer:
        shown[state.turn.seat] = offer.give
        for answer in offer.answers:
            shown[answer.seat] = answer.give
    return shown


def _redeal_developments(state: State, seat: int, dice: Dice) -> list[Hand]:
    """A deal is made again if its point cards would give a rival the game."""
    for _ in range(_MOST_DEALS):
        piles = _shuffled_between((*state.developments, state.deck), seat, dice)
        totals = [
            points + pile[POINT] for points, pile in zip(public_points(state.board), piles, strict=False)
        ]
        if all(total < WINNING_POINTS for other, total in enumerate(totals) if other != seat):
            break
    return piles


def _laid_out(pile: Hand) -> list[int]:
    return [kind for kind in KINDS for _ in range(pile[kind])]


def _counted(cards: Sequence[int]) -> Hand:
    return tuple(map(cards.count, KINDS))


def _shuffled_between(piles: Sequence[Hand], seat: int, dice: Dice) -> list[Hand]:
    """Piles of the same sizes. The seat keeps its own."""
    pool = sorted(card for other, pile in enumerate(piles) if other != seat for card in _laid_out(pile))
    cards = iter(dice.shuffled(pool))
    return [
        pile if other == seat else _counted(list(islice(cards, sum(pile))))
        for other, pile in enumerate(piles)
    ]
