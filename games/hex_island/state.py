"""A game of Hex Island at one moment.

The parts are named tuples: quick to copy and to hash, so that whatever follows from the pieces alone is
worked out once and reused until somebody builds.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from games.codec import frozen_dataclass
from games.contract import Result, RuleError
from games.hex_island.cards import NOTHING, Hand, covers, minus, plus
from games.hex_island.geometry import Corners, Edges
from games.hex_island.island import Layout
from games.options import Options, TurnSeconds
from games.phrases import phrase

T = TypeVar("T")

Phase: TypeAlias = Literal[
    "setupSettlement", "setupRoad", "roll", "discard", "robber", "main", "freeRoad", "answer", "confirm"
]
Reply: TypeAlias = Literal["waiting", "accept", "decline", "counter"]

DEVELOPMENTS = ("knight", "point", "roadBuilding", "plenty", "monopoly")
KNIGHT, POINT, ROAD_BUILDING, PLENTY, MONOPOLY = range(len(DEVELOPMENTS))
DECK: Hand = (14, 5, 2, 2, 2)

MAX_ROADS, MAX_SETTLEMENTS, MAX_CITIES = 15, 5, 4
LONG_ROAD, LARGE_ARMY, AWARD_POINTS = 5, 3, 2
WINNING_POINTS = 10
MAX_TURNS = 400
MAX_OFFERS = 5


@frozen_dataclass
class IslandOptions(Options):
    turn_seconds: TurnSeconds = 120


class Holdings(NamedTuple):
    """All that one seat has on the table."""

    roads: Edges = 0
    settlements: Corners = 0
    cities: Corners = 0
    road_length: int = 0
    knights: int = 0

    @property
    def buildings(self) -> Corners:
        return self.settlements | self.cities


AllHoldings: TypeAlias = tuple[Holdings, ...]


class Board(NamedTuple):
    layout: Layout
    estates: AllHoldings
    robber: int
    longest_road: int | None = None
    largest_army: int | None = None
    last_built: int | str | None = None
    """A corner, or an edge's name."""


class Answer(NamedTuple):
    """One seat's reply to an offer, with what that seat would give and get."""

    seat: int
    reply: Reply
    give: Hand = NOTHING
    get: Hand = NOTHING


class Offer(NamedTuple):
    give: Hand
    get: Hand
    answers: tuple[Answer, ...]


class Turn(NamedTuple):
    seat: int
    number: int
    """From 1. Set-up counts up to 0, one for each settlement with its road."""
    phase: Phase
    dice: tuple[int, int] | None = None
    bought: Hand = NOTHING
    card_played: bool = False
    free_roads: int = 0
    discards: tuple[int, ...] = ()
    """After a 7, how many cards each seat has still to give up."""
    offers_left: int = MAX_OFFERS
    offer: Offer | None = None

    @property
    def usual_phase(self) -> Phase:
        """Where the turn goes on after an interruption: a card may be played before the roll."""
        return "main" if self.dice else "roll"


@frozen_dataclass
class State:
    board: Board
    turn: Turn
    hands: tuple[Hand, ...]
    developments: tuple[Hand, ...]
    """Each seat's unplayed development cards, counted by kind. The deck is counted likewise."""
    deck: Hand = DECK
    refused: tuple[int | None, ...]
    """The turn on which each seat last made an offer that came to nothing."""
    result: Result | None = None


def changed(
    state: State,
    *,
    board: Board | None = None,
    turn: Turn | None = None,
    hands: tuple[Hand, ...] | None = None,
) -> State:
    """`dataclasses.replace` for the parts that most steps change, at half its cost."""
    return State(
        board=board or state.board,
        turn=turn or state.turn,
        hands=hands or state.hands,
        developments=state.developments,
        deck=state.deck,
        refused=state.refused,
    )


def with_item(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    copy = list(items)
    copy[seat] = item
    return tuple(copy)


def require_cards(hand: Hand, cards: Hand) -> None:
    if not covers(hand, cards):
        raise RuleError("NOT_ENOUGH_RESOURCES", phrase("You do not hold the cards for that"))


def after_paying(hands: tuple[Hand, ...], seat: int, cost: Hand) -> tuple[Hand, ...]:
    require_cards(hands[seat], cost)
    return with_item(hands, seat, minus(hands[seat], cost))


def after_receiving(hands: tuple[Hand, ...], seat: int, cards: Hand) -> tuple[Hand, ...]:
    return with_item(hands, seat, plus(hands[seat], cards))


@lru_cache(maxsize=1024)
def public_points(board: Board) -> tuple[int, ...]:
    """The points of each seat that the whole table can see."""
    holders = (board.longest_road, board.largest_army)
    return tuple(
        estate.settlements.bit_count() + 2 * estate.cities.bit_count() + AWARD_POINTS * holders.count(seat)
        for seat, estate in enumerate(board.estates)
    )


def points(state: State, seat: int) -> int:
    return public_points(state.board)[seat] + state.developments[seat][POINT]
