"""What a player of Conquest can send."""

from typing import Literal, TypeAlias

from games.codec import LowercaseStr, frozen_dataclass


@frozen_dataclass
class Reinforce:
    type: Literal["reinforce"] = "reinforce"
    territory: LowercaseStr
    armies: int


@frozen_dataclass
class Attack:
    type: Literal["attack"] = "attack"
    from_: LowercaseStr
    to: LowercaseStr
    dice: int


@frozen_dataclass
class Occupy:
    type: Literal["occupy"] = "occupy"
    armies: int


@frozen_dataclass
class EndAttack:
    type: Literal["endAttack"] = "endAttack"


@frozen_dataclass
class Fortify:
    type: Literal["fortify"] = "fortify"
    from_: LowercaseStr
    to: LowercaseStr
    armies: int


@frozen_dataclass
class EndTurn:
    type: Literal["endTurn"] = "endTurn"


Action: TypeAlias = Reinforce | Attack | Occupy | EndAttack | Fortify | EndTurn
