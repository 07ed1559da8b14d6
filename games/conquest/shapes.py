"""Conquest's options, state, actions and events."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PlainSerializer

from games.contract import Result
from games.data import Word, data
from games.options import Options, TurnSeconds

Phase: TypeAlias = Literal["reinforce", "attack", "occupy", "fortify"]

_A_YEAR = 365 * 24 * 60
_WHOLE_IF_IT_IS = PlainSerializer(lambda minutes: minutes if minutes % 1 else int(minutes))


@data
class ConquestOptions(Options):
    turn_seconds: TurnSeconds = 90
    match_minutes: Annotated[float, Field(gt=0, le=_A_YEAR), _WHOLE_IF_IT_IS] = 45
    """The operator sets the real ceiling."""


@data
class Occupation:
    """`min` armies have moved in already. Both figures are totals."""

    from_: str
    to: str
    min: int
    max: int


@data
class Turn:
    number: int
    seat: int
    phase: Phase
    reinforcements_left: int = 0
    pending_occupy: Occupation | None = None


@data
class Elimination:
    seat: int
    by: int
    turn: int
    seq: int


@data
class State:
    seq: int
    turn_order: tuple[int, ...]
    owners: tuple[int, ...]
    armies: tuple[int, ...]
    turn: Turn
    eliminated: tuple[Elimination, ...] = ()
    result: Result | None = None


@data
class Reinforce:
    type: Literal["reinforce"] = "reinforce"
    territory: Word
    armies: int


@data
class Attack:
    type: Literal["attack"] = "attack"
    from_: Word
    to: Word
    dice: int


@data
class Occupy:
    type: Literal["occupy"] = "occupy"
    armies: int


@data
class EndAttack:
    type: Literal["endAttack"] = "endAttack"


@data
class Fortify:
    type: Literal["fortify"] = "fortify"
    from_: Word
    to: Word
    armies: int


@data
class EndTurn:
    type: Literal["endTurn"] = "endTurn"


Action: TypeAlias = Reinforce | Attack | Occupy | EndAttack | Fortify | EndTurn


@data
class Grant:
    territory: str
    seat: int


@data
class Dealt:
    type: Literal["dealt"] = "dealt"
    turn_order: tuple[int, ...]
    deal: tuple[Grant, ...]
    """In the order dealt."""


@data
class TurnStarted:
    type: Literal["turnStarted"] = "turnStarted"
    seat: int
    turn: int
    reinforcements: int


@data
class Reinforced:
    type: Literal["reinforced"] = "reinforced"
    seat: int
    territory: str
    armies: int


@data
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


@data
class Captured:
    type: Literal["captured"] = "captured"
    seat: int
    defender: int
    from_: str
    to: str
    armies: int


@data
class RegionTaken:
    type: Literal["regionTaken"] = "regionTaken"
    seat: int
    region: str


@data
class RegionBroken:
    type: Literal["regionBroken"] = "regionBroken"
    seat: int
    by: int
    region: str


@data
class Eliminated:
    type: Literal["eliminated"] = "eliminated"
    seat: int
    by: int


@data
class Occupied:
    type: Literal["occupied"] = "occupied"
    seat: int
    from_: str
    to: str
    armies: int


@data
class AttackEnded:
    type: Literal["attackEnded"] = "attackEnded"
    seat: int


@data
class Fortified:
    type: Literal["fortified"] = "fortified"
    seat: int
    from_: str
    to: str
    armies: int


@data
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
