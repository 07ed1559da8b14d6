"""What happens in a step, and who may know it."""

from dataclasses import replace
from typing import Literal, TypeAlias

from games.codec import frozen_dataclass
from games.contract import Step
from games.hex_island.cards import Cards
from games.hex_island.state import Reply, State


@frozen_dataclass
class Started:
    type: Literal["started"] = "started"
    first: int


@frozen_dataclass
class RoadBuilt:
    type: Literal["roadBuilt"] = "roadBuilt"
    seat: int
    edge: str


@frozen_dataclass
class SettlementBuilt:
    type: Literal["settlementBuilt"] = "settlementBuilt"
    seat: int
    corner: int


@frozen_dataclass
class CityBuilt:
    type: Literal["cityBuilt"] = "cityBuilt"
    seat: int
    corner: int


@frozen_dataclass
class Rolled:
    type: Literal["rolled"] = "rolled"
    seat: int
    dice: tuple[int, int]


@frozen_dataclass
class Collected:
    """Cards from the bank: for a roll, a second settlement or Plenty."""

    type: Literal["collected"] = "collected"
    seat: int
    cards: Cards


@frozen_dataclass
class Shortage:
    type: Literal["shortage"] = "shortage"
    resource: str


@frozen_dataclass
class Blocked:
    type: Literal["blocked"] = "blocked"
    hex: str


@frozen_dataclass
class Discarded:
    type: Literal["discarded"] = "discarded"
    seat: int
    cards: Cards


@frozen_dataclass
class RobberMoved:
    type: Literal["robberMoved"] = "robberMoved"
    seat: int
    hex: str
    terrain: str
    number: int | None


@frozen_dataclass
class Stole:
    type: Literal["stole"] = "stole"
    seat: int
    victim: int
    resource: str | None


@frozen_dataclass
class CardBought:
    type: Literal["cardBought"] = "cardBought"
    seat: int
    card: str | None


@frozen_dataclass
class CardPlayed:
    type: Literal["cardPlayed"] = "cardPlayed"
    seat: int
    card: str


@frozen_dataclass
class Monopolised:
    type: Literal["monopolised"] = "monopolised"
    seat: int
    resource: str
    taken: tuple[int, ...]
    """From each seat."""


@frozen_dataclass
class Offered:
    type: Literal["offered"] = "offered"
    seat: int
    give: Cards
    get: Cards


@frozen_dataclass
class Answered:
    type: Literal["answered"] = "answered"
    seat: int
    answer: Reply
    give: Cards
    get: Cards


@frozen_dataclass
class Traded:
    type: Literal["traded"] = "traded"
    seat: int
    partner: int | None
    """None is the bank."""
    give: Cards
    get: Cards


@frozen_dataclass
class OfferClosed:
    type: Literal["offerClosed"] = "offerClosed"
    seat: int
    reason: Literal["declined", "cancelled"]


@frozen_dataclass
class Awarded:
    type: Literal["awarded"] = "awarded"
    award: Literal["longestRoad", "largestArmy"]
    seat: int | None


@frozen_dataclass
class TurnEnded:
    type: Literal["turnEnded"] = "turnEnded"
    seat: int


Event: TypeAlias = (
    Started
    | RoadBuilt
    | SettlementBuilt
    | CityBuilt
    | Rolled
    | Collected
    | Shortage
    | Blocked
    | Discarded
    | RobberMoved
    | Stole
    | CardBought
    | CardPlayed
    | Monopolised
    | Offered
    | Answered
    | Traded
    | OfferClosed
    | Awarded
    | TurnEnded
)
Outcome: TypeAlias = Step[State, Event]


def visible_event(event: Event, viewer: int | None, over: bool) -> Event:
    if isinstance(event, Stole) and not over and viewer not in (event.seat, event.victim):
        return replace(event, resource=None)
    if isinstance(event, CardBought) and not over and viewer != event.seat:
        return replace(event, card=None)
    return event
