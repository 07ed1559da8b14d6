"""What happens in a step of War, and how much of it each viewer sees."""

from typing import Literal, TypeAlias

from games.codec import frozen_dataclass
from games.war.cards import Cards


@frozen_dataclass
class Tie:
    cards: Cards
    """Each seat's face-up card."""
    down: tuple[Cards, ...]
    """The cards that each seat then laid face down."""


@frozen_dataclass
class Battle:
    """A finished round. Its face-down cards are turned over as they are taken."""

    type: Literal["battle"] = "battle"
    round: int
    ties: tuple[Tie, ...]
    cards: Cards | None
    """The cards that decided it, or null if a seat had none left for a war."""
    winner: int
    taken: int


@frozen_dataclass
class CardPlayed:
    type: Literal["played"] = "played"
    seat: int
    card: str | None
    """Null where hidden: a tactical pick shows only in the `war` or `battle` that follows."""


@frozen_dataclass
class CardFlipped:
    type: Literal["flipped"] = "flipped"
    seat: int
    card: str


@frozen_dataclass
class War:
    type: Literal["war"] = "war"
    cards: Cards
    down: tuple[int, ...]


@frozen_dataclass
class Reshuffled:
    type: Literal["reshuffled"] = "reshuffled"
    seat: int
    count: int


Event: TypeAlias = CardPlayed | CardFlipped | War | Battle | Reshuffled


def visible_event(event: Event, viewer: int | None, over: bool) -> Event:
    if isinstance(event, CardPlayed) and not over and viewer != event.seat:
        return CardPlayed(seat=event.seat, card=None)
    return event
