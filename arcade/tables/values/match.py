"""The facts of a table's match that a move does not change."""

from games.codec import frozen_dataclass


@frozen_dataclass
class RetryOf:
    """The match that this one tries again, from the position after step `seq`."""

    match_id: str
    seq: int


@frozen_dataclass
class MatchInfo:
    """It is empty until the game starts, and changes once more when the game ends."""

    id: str | None = None
    rules_version: int = 0
    """The game's `version` when the match started."""
    seed: str | None = None
    retry_of: RetryOf | None = None
    started: float | None = None
    finished: float | None = None
    ended_by: tuple[int, ...] = ()
    """The seats of the host who ended the game early."""
