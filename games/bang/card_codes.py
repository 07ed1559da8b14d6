"""A card is only its code, such as `shot:10d`. It has no id by which a hidden card could be followed."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str

SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a")


def kind_of(card: Card) -> str:
    return card.partition(":")[0]


def rank_of(card: Card) -> str:
    return card.partition(":")[2][:-1]


def corner(card: Card) -> str:
    """The rank and suit as they are printed in the card's corner, such as `10♦`."""
    return rank_of(card).upper() + SUITS[card[-1]]


def is_heart(card: Card) -> bool:
    return card[-1] == "h"


def is_red(card: Card) -> bool:
    return card[-1] in "hd"


def sets_off_dynamite(card: Card) -> bool:
    return card[-1] == "s" and rank_of(card) in RANKS[:8]


def find(cards: Iterable[Card], wanted: str) -> Card | None:
    """The first card with that face, or of that kind."""
    for card in cards:
        if card.startswith(wanted) and wanted in (card, kind_of(card)):
            return card
    return None


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The cards less one copy of that card. Two cards can have the same code, as the Wagons do."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def expand_cards(kind: str, copies: str) -> list[Card]:
    """`printed("shot", "2s 2-4d")` is the 2 of spades and the 2, 3 and 4 of diamonds."""
    cards = []
    for run in copies.split():
        first, _, last = run[:-1].partition("-")
        ranks = RANKS[RANKS.index(first) : RANKS.index(last or first) + 1]
        cards += [f"{kind}:{rank}{run[-1]}" for rank in ranks]
    return cards
