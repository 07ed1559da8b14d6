"""What a player can send. Wherever a card is named, its kind alone (`shot`) means the first such card."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.data import Word, data

Cards: TypeAlias = Annotated[tuple[Word, ...], Field(max_length=80)]


@data
class Play:
    type: Literal["play"] = "play"
    card: Word
    target: int | None = None
    pick: Word | None = None
    """For Snatch and Toss: `hand`, or one of the target's cards in play."""


@data
class EndTurn:
    type: Literal["endTurn"] = "endTurn"


@data
class Discard:
    type: Literal["discard"] = "discard"
    cards: Cards


@data
class Answer:
    type: Literal["answer"] = "answer"
    card: Word


@data
class TakeHit:
    type: Literal["takeHit"] = "takeHit"


@data
class Draw:
    type: Literal["draw"] = "draw"
    from_: Word = "deck"
    """Where the first card comes from: `deck`, `discard`, or the `hand` of `target`."""
    target: int | None = None


@data
class PutBack:
    type: Literal["putBack"] = "putBack"
    card: Word


@data
class Heal:
    type: Literal["heal"] = "heal"
    cards: Cards


@data
class CheckDynamite:
    type: Literal["checkDynamite"] = "checkDynamite"


@data
class PickUpgrade:
    type: Literal["upgrade"] = "upgrade"
    upgrade: Word


Action: TypeAlias = (
    Play | EndTurn | Discard | Answer | TakeHit | Draw | PutBack | Heal | CheckDynamite | PickUpgrade
)
