"""What a player can send. Wherever a card is named, its kind alone (`shot`) means the first such card."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.codec import LowercaseStr, frozen_dataclass

Cards: TypeAlias = Annotated[tuple[LowercaseStr, ...], Field(max_length=80)]


@frozen_dataclass
class Play:
    type: Literal["play"] = "play"
    card: LowercaseStr
    target: int | None = None
    pick: LowercaseStr | None = None
    """For Snatch and Toss: `hand`, or one of the target's cards in play."""


@frozen_dataclass
class EndTurn:
    type: Literal["endTurn"] = "endTurn"


@frozen_dataclass
class Discard:
    type: Literal["discard"] = "discard"
    cards: Cards


@frozen_dataclass
class Answer:
    type: Literal["answer"] = "answer"
    card: LowercaseStr


@frozen_dataclass
class TakeHit:
    type: Literal["takeHit"] = "takeHit"


@frozen_dataclass
class Draw:
    type: Literal["draw"] = "draw"
    from_: LowercaseStr = "deck"
    """Where the first card comes from: `deck`, `discard`, or the `hand` of `target`."""
    target: int | None = None


@frozen_dataclass
class PutBack:
    type: Literal["putBack"] = "putBack"
    card: LowercaseStr


@frozen_dataclass
class Heal:
    type: Literal["heal"] = "heal"
    cards: Cards


@frozen_dataclass
class CheckDynamite:
    type: Literal["checkDynamite"] = "checkDynamite"


@frozen_dataclass
class PickUpgrade:
    type: Literal["upgrade"] = "upgrade"
    upgrade: LowercaseStr


Action: TypeAlias = (
    Play | EndTurn | Discard | Answer | TakeHit | Draw | PutBack | Heal | CheckDynamite | PickUpgrade
)
