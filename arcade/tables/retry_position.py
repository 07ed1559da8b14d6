"""The position from which a player tries a finished match again. A child process sets it up."""

from typing import Any, NamedTuple

from games.codec import Codec
from games.retry_origin import Origin

ORIGIN: Codec[Origin] = Codec(Origin)
"""A retry's origin is stored as the action of its step 0. It is too large to be written with every move."""


class RetryPosition(NamedTuple):
    origin: Origin
    seed: str
    """The new match's seed, from which the unseen cards have been dealt."""
    cursor: int
    state: Any
