"""The options that every game has, and how a game offers its own in the room form."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.codec import frozen_dataclass
from games.dice import Dice
from games.phrases import Phrase

Level: TypeAlias = Literal["low", "medium", "high"]
Effort: TypeAlias = Literal["low", "medium", "high", "standard", "minimal", "xhigh", "max"]
Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
TurnSeconds: TypeAlias = Annotated[int, Field(ge=5, le=900)]

LEVELS: tuple[Level, ...] = ("low", "medium", "high")


def level_of(effort: str) -> Level:
    """The bot level for an effort. Every effort but `low` and `medium` plays at full strength."""
    return "low" if effort == "low" else "medium" if effort == "medium" else "high"


@frozen_dataclass
class Options:
    """The settings of a room. A game adds its own in a subclass."""

    turn_seconds: TurnSeconds = 60
    bank_seconds: Annotated[int, Field(ge=0, le=3600)] = 0
    """Each seat's reserve for the whole game. It is spent only once a decision's own time has run out."""
    turn_days: Annotated[int, Field(ge=1, le=14)] | None = None
    """Makes it a game over days. It replaces `turn_seconds`, every shorter allowance and the match clock."""
    speed: Speed | None = None
    """The pause before a bot moves. Left out, the room chooses by who is at the table."""
    bot_level: Effort = "standard"
    listed: bool = False
    private: bool = False


@frozen_dataclass
class TwoPlayerOptions(Options):
    """The settings of a game for two, in which the host may choose who moves first."""

    first: Literal["random", 0, 1] = "random"

    def first_seat(self, dice: Dice) -> int:
        return dice.below(2) if self.first == "random" else self.first


@frozen_dataclass
class Choice:
    """One control in the room form: an option's wire name, and the values worth offering."""

    option: str
    label: Phrase
    values: tuple[tuple[str | int | bool, Phrase], ...]
    hint: Phrase | None = None
    """Shown under the control, where the values' names do not explain them."""
