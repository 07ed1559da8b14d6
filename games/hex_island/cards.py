"""Resource cards: hands, what things cost, and cards by name."""

from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import TypeAlias

from games.contract import RuleError
from games.phrases import phrase

Hand: TypeAlias = tuple[int, ...]
"""A count for each of `RESOURCES`."""
Cards: TypeAlias = dict[str, int]
"""Counts by name, as on the wire. Many are cached and shared, so never change one."""

RESOURCES = ("wood", "brick", "sheep", "wheat", "ore")
KINDS = range(len(RESOURCES))
SUPPLY = 19
HAND_LIMIT = 7

NOTHING: Hand = (0, 0, 0, 0, 0)
_FULL_BANK: Hand = (SUPPLY,) * len(RESOURCES)
ROAD: Hand = (1, 1, 0, 0, 0)
SETTLEMENT: Hand = (1, 1, 1, 1, 0)
CITY: Hand = (0, 0, 0, 2, 3)
DEVELOPMENT: Hand = (0, 0, 1, 1, 1)
COSTS = {"road": ROAD, "settlement": SETTLEMENT, "city": CITY, "development": DEVELOPMENT}


# These run several times in every step, and spelled out they take a third of the time that `map` does.
def plus(a: Hand, b: Hand) -> Hand:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4]


def minus(a: Hand, b: Hand) -> Hand:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4]


def covers(a: Hand, b: Hand) -> bool:
    return a[0] >= b[0] and a[1] >= b[1] and a[2] >= b[2] and a[3] >= b[3] and a[4] >= b[4]


def difference(hand: Hand, other: Hand) -> Hand:
    """What the first has and the second lacks."""
    return tuple([count if count > 0 else 0 for count in minus(hand, other)])


@lru_cache(maxsize=512)
def cards_of_kind(kind: int, count: int = 1) -> Hand:
    return (*NOTHING[:kind], count, *NOTHING[kind + 1 :])


def kind_at(hand: Hand, position: int) -> int:
    """The kind of one card, with the hand laid out kind by kind."""
    return [kind for kind, count in enumerate(hand) for _ in range(count)][position]


@lru_cache(maxsize=1024)
def from_largest_stacks(hand: Hand, count: int) -> Hand:
    left = list(hand)
    for _ in range(count):
        left[left.index(max(left))] -= 1
    return minus(hand, tuple(left))


def bank_of(hands: tuple[Hand, ...]) -> Hand:
    """The bank is whatever nobody holds, so a spent card cannot fail to return to it."""
    return reduce(minus, hands, _FULL_BANK)


def counts_with_zeros(hand: Hand) -> Cards:
    """All five resources, with their zeros."""
    wood, brick, sheep, wheat, ore = hand
    return {"wood": wood, "brick": brick, "sheep": sheep, "wheat": wheat, "ore": ore}


@lru_cache(maxsize=4096)
def counts_by_name(hand: Hand) -> Cards:
    """Only the resources that are there."""
    return {resource: count for resource, count in zip(RESOURCES, hand, strict=True) if count}


def kind_named(resource: str) -> int:
    if resource not in RESOURCES:
        raise RuleError("UNKNOWN_RESOURCE", phrase("The resources are wood, brick, sheep, wheat and ore"))
    return RESOURCES.index(resource)


def hand_named(cards: Mapping[str, int]) -> Hand:
    return _hand_of(*cards.items())


@lru_cache(maxsize=1024)
def _hand_of(*cards: tuple[str, int]) -> Hand:
    hand = list(NOTHING)
    for resource, count in cards:
        if not 0 <= count <= SUPPLY:
            raise RuleError("INVALID_COUNT", phrase("A count of cards is from 0 to 19"))
        hand[kind_named(resource)] = count
    return tuple(hand)
