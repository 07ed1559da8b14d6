"""What a player of War can send."""

from typing import Literal, TypeAlias

from games.codec import frozen_dataclass
from games.war.cards import TypedCard


@frozen_dataclass
class Flip:
    type: Literal["flip"] = "flip"


@frozen_dataclass
class PlayCard:
    type: Literal["play"] = "play"
    card: TypedCard


Action: TypeAlias = Flip | PlayCard
