"""Conquest's options, and the state of a match."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PlainSerializer

from games.codec import frozen_dataclass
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
    """The move into a captured territory. `min` and `max` are totals, and `min` armies have moved in
    already.
    """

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
