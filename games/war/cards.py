"""The 52 cards, written as a rank and a suit: `QH`, `10S`."""

from typing import Annotated, TypeAlias

from pydantic import AfterValidator

from games.codec import LowercaseStr

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
TWO, ACE = 2, 14

VALUES = {rank + suit: value for suit in SUITS for value, rank in enumerate(RANKS, start=TWO)}
DECK = tuple(VALUES)

Cards: TypeAlias = tuple[str, ...]

# U+FE0F follows a suit that was typed on an emoji keyboard.
_SPELLINGS = str.maketrans({"T": "10", "\ufe0f": "", " ": ""} | {sign: suit for suit, sign in SUITS.items()})

TypedCard: TypeAlias = Annotated[
    LowercaseStr, AfterValidator(lambda typed: typed.upper().translate(_SPELLINGS))
]
"""A card in an action. `qh`, `Q♥` and `TS` are read as `QH`, `QH` and `10S`."""


def display_name(card: str) -> str:
    return card[:-1] + SUITS[card[-1]]


def in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=VALUES.__getitem__))


def is_upset(cards: Cards) -> bool:
    """Whether a 2 meets an ace."""
    return {VALUES[card] for card in cards} == {TWO, ACE}


def higher(cards: Cards, two_beats_ace: bool) -> int | None:
    """Which of two cards wins. None is a tie."""
    first, second = VALUES[cards[0]], VALUES[cards[1]]
    if first == second:
        return None
    return int((second > first) != (two_beats_ace and is_upset(cards)))
