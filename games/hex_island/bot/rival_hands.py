"""Guesses at the cards in rivals' hands, from the bank's stock, the hands' sizes and what each produces."""

from math import exp
from operator import mul, truediv
from typing import TypeAlias

from games.hex_island.bot.position import Position
from games.hex_island.cards import KINDS, SUPPLY, Hand

Guess: TypeAlias = list[float]
"""How many cards of each resource a rival holds on average."""

_STRAY_PIPS = 1.0
"""Trades and thefts bring a seat even the resources that it does not produce."""
_WANTED = (0.6, 0.65, 0.5, 0.8, 0.7)
"""For each resource, the chance that a seat which holds none would like one."""


def guess_hands(position: Position) -> dict[int, Guess]:
    """Start from the incomes, and scale them in turn to the hands' sizes and to the cards that are out."""
    out = [SUPPLY - position.bank[kind] - position.hand[kind] for kind in KINDS]
    sizes = {rival: position.visible.players[rival].hand_count for rival in position.rivals}
    hands = {rival: [pips + _STRAY_PIPS for pips in position.incomes[rival]] for rival in position.rivals}
    for _ in range(2):
        totals = [max(sum(counts), 1e-9) for counts in zip(*hands.values(), strict=True)]
        scales = list(map(truediv, out, totals))
        for rival, hand in hands.items():
            scaled = list(map(mul, hand, scales))
            to_size = sizes[rival] / max(sum(scaled), 1e-9)
            hands[rival] = [count * to_size for count in scaled]
    return hands


def chance_to_spare(guess: Guess, cards: Hand) -> float:
    """The chance that a rival holds these cards and can do without them."""
    chance = 1.0
    for held, count in zip(guess, cards, strict=True):
        if count:
            chance *= (1 - exp(-0.7 * held)) ** count
    return chance


def chance_to_want(guess: Guess, cards: Hand) -> float:
    """The chance that a rival has a use for at least one of these cards."""
    useless = 1.0
    for held, count, wanted in zip(guess, cards, _WANTED, strict=True):
        if count:
            useless *= (1 - wanted * exp(-0.7 * held)) * 0.85 ** (count - 1)
    return 1 - useless
