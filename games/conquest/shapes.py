"""Conquest's options, state, actions and events."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PlainSerializer

from games.codec import LowercaseStr, frozen_dataclass
from games.contract import Result
from games.options import Options, TurnSeconds

Phase: TypeAlias = Literal["reinforce", "attack", "occupy", "fortify"]

_A_YEAR = 365 * 24 * 60
_WHOLE_IF_IT_IS = PlainSerializer(lambda minutes: minutes if minutes % 1 else int(minutes))


@frozen_dataclass
class ConquestOptions(Options):
    turn_seconds: TurnSeconds = 90
    match_minutes: Annotated[float, Field(gt=0, le=_A_YEAR), _WHOLE_IF_IT_IS] = 45
    """The operator sets the real ceiling."""


@frozen_dataclass
class Occupation:
    """`min` armies have moved in already. Both figures are totals."""

    from_: str
    to: str
    min: int
    max: int


@frozen_dataclass
class Turn:
    number: int
    seat: int
    phase: Phase
    reinforcements_left: int = 0
    pending_occupy: Occupation | None = None


@frozen_dataclass
class Elimination:
    seat: int
    by: int
    turn: int
    seq: int


@frozen_dataclass
class State:
    seq: int
    turn_order: tuple[int, ...]
    owners: tuple[int, ...]
    armies: tuple[int, ...]
    turn: Turn
    eliminated: tuple[Elimination, ...] = ()
    result: Result | None = None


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
