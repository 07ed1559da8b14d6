"""The hints that a game gives a person during their first match of it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from games.codec import frozen_dataclass
from games.phrases import Phrase

V = TypeVar("V")


@frozen_dataclass
class Hint(Generic[V]):
    """One or two short sentences, which are shown once."""

    id: str
    is_due: Callable[[V], bool]
    """Whether the player's view calls for it. It is asked only while that player has a decision to make."""
    text: Phrase
