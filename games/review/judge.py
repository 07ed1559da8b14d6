"""What a game supplies so that its matches can be reviewed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from games.phrases import Phrase

if TYPE_CHECKING:
    from games.contract import AnyGame

S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A")


@dataclass(frozen=True, kw_only=True)
class Decision(Generic[S, V, A]):
    """A choice that a player made. It holds nothing that the player could not see."""

    game: "AnyGame"
    seat: int
    view: V
    played: A
    random: Random
    """The judge's only source of randomness, so that a review always comes out the same."""
    imagine: Callable[[], S]
    """Makes a state that fits the view. Each call deals all that is hidden anew."""


class Assessment(NamedTuple):
    """A judge's opinion of one decision. The numbers are winning chances, from 0 to 1."""

    best: Any
    """The best action that the judge found. It is the played one if nothing was better."""
    loss: float = 0.0
    """How much worse the played action is than the best."""
    stake: float = 0.0
    """How much worse the worst action is than the best."""
    doubt: float = 0.0
    """How much of the loss could be the judge's own error. That part is not held against the player."""
    effect: Phrase | None = None
    """What the error did, in words. Pages show it in place of a `loss` that is not on the chart's scale."""


@dataclass(frozen=True, kw_only=True)
class Judge(Generic[S, V, A]):
    """Both functions are called only while the game is on."""

    chances: Callable[[S], Sequence[float]]
    """Each seat's chance of winning, in which a draw counts as half. It may use every secret."""
    assess: Callable[[Decision[S, V, A]], Assessment]
    """Compares the played action with the others. It is not asked about a forced move."""


def compare_values(values: Mapping[A, float], played: A, doubt: float) -> Assessment:
    """The assessment that follows from the mover's winning chance after each action."""
    best = max([played, *values], key=values.__getitem__)
    return Assessment(best, values[best] - values[played], values[best] - min(values.values()), doubt)
