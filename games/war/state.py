"""War's options, and the state of a match."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.codec import frozen_dataclass
from games.contract import Result
from games.options import TwoPlayerOptions
from games.war.cards import Cards
from games.war.events import Battle, Tie

Mode: TypeAlias = Literal["tactical", "classic"]


@frozen_dataclass
class WarOptions(TwoPlayerOptions):
    mode: Mode = "tactical"
    max_rounds: Annotated[int, Field(ge=1, le=1000)] = 50


@frozen_dataclass
class Side:
    """One seat's cards."""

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
class State:
    mode: Mode
    max_rounds: int
    round: int = 1
    sides: tuple[Side, ...]
    ties: tuple[Tie, ...] = ()
    last: Battle | None = None
    result: Result | None = None
