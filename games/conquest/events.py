"""What happens in a step of Conquest. Every viewer sees all of it."""

from typing import Literal, TypeAlias

from games.codec import frozen_dataclass


@frozen_dataclass
class Grant:
    territory: str
    seat: int


@frozen_dataclass
class Dealt:
    type: Literal["dealt"] = "dealt"
    turn_order: tuple[int, ...]
    deal: tuple[Grant, ...]
    """In the order dealt."""


@frozen_dataclass
class TurnStarted:
    type: Literal["turnStarted"] = "turnStarted"
    seat: int
    turn: int
    reinforcements: int


@frozen_dataclass
class Reinforced:
    type: Literal["reinforced"] = "reinforced"
    seat: int
    territory: str
    armies: int


@frozen_dataclass
class Attacked:
    type: Literal["attacked"] = "attacked"
    seat: int
    defender: int
    from_: str
    to: str
    attacker_dice: tuple[int, ...]
    defender_dice: tuple[int, ...]
    attacker_losses: int
    defender_losses: int


@frozen_dataclass
class Captured:
    type: Literal["captured"] = "captured"
    seat: int
    defender: int
    from_: str
    to: str
    armies: int


@frozen_dataclass
class RegionTaken:
    type: Literal["regionTaken"] = "regionTaken"
    seat: int
    region: str


@frozen_dataclass
class RegionBroken:
    type: Literal["regionBroken"] = "regionBroken"
    seat: int
    by: int
    region: str


@frozen_dataclass
class Eliminated:
    type: Literal["eliminated"] = "eliminated"
    seat: int
    by: int


@frozen_dataclass
class Occupied:
    type: Literal["occupied"] = "occupied"
    seat: int
    from_: str
    to: str
    armies: int


@frozen_dataclass
class AttackEnded:
    type: Literal["attackEnded"] = "attackEnded"
    seat: int


@frozen_dataclass
class Fortified:
    type: Literal["fortified"] = "fortified"
    seat: int
    from_: str
    to: str
    armies: int


@frozen_dataclass
class TurnEnded:
    type: Literal["turnEnded"] = "turnEnded"
    seat: int


Event: TypeAlias = (
    Dealt
    | TurnStarted
    | Reinforced
    | Attacked
    | Captured
    | RegionTaken
    | RegionBroken
    | Eliminated
    | Occupied
    | AttackEnded
    | Fortified
    | TurnEnded
)
