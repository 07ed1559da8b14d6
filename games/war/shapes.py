"""War's options, state, actions, events and view."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.codec import frozen_dataclass
from games.contract import Result, View
from games.options import TwoPlayerOptions
from games.war.cards import Cards, TypedCard

Mode: TypeAlias = Literal["tactical", "classic"]


@frozen_dataclass
class WarOptions(TwoPlayerOptions):
    mode: Mode = "tactical"
    max_rounds: Annotated[int, Field(ge=1, le=1000)] = 50


@frozen_dataclass
class Side:
    hand: Cards = ()
    pile: Cards
    """Top card first."""
    won: Cards = ()
    card: str | None = None
    """Played, and waiting for the other seat's."""

    @property
    def held(self) -> int:
        return len(self.hand) + len(self.pile) + len(self.won)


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
class State:
    mode: Mode
    max_rounds: int
    round: int = 1
    sides: tuple[Side, ...]
    ties: tuple[Tie, ...] = ()
    last: Battle | None = None
    result: Result | None = None


@frozen_dataclass
class Flip:
    type: Literal["flip"] = "flip"


@frozen_dataclass
class PlayCard:
    type: Literal["play"] = "play"
    card: TypedCard


Action: TypeAlias = Flip | PlayCard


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


@frozen_dataclass
class Player:
    total: int
    """All of the seat's cards, counting those that it has on the table."""
    hand_count: int
    pile_count: int
    won_count: int
    hand: Cards | None
    played: bool
    card: str | None


@frozen_dataclass
class Seen:
    mode: Mode
    round: int
    max_rounds: int
    players: tuple[Player, ...]
    wars: tuple[War, ...]
    """The ties of this round so far."""
    pot: int
    """The cards that those ties have put at stake."""
    last: Battle | None


@frozen_dataclass
class Legal:
    actions: tuple[str, ...]
    cards: Cards = ()


Board: TypeAlias = View[Seen, Legal]
