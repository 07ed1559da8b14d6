"""What one game of a series came to."""

from dataclasses import dataclass, field

from games.codec import frozen_dataclass
from games.review.results import SeatReview


@dataclass
class PlayerStats:
    """What one player did in one game."""

    moves: int = 0
    timeouts: int = 0
    """This counts the decisions to which the player gave no legal answer."""
    forfeited: bool = False
    failures: dict[str, int] = field(default_factory=dict)
    seconds: float = 0
    calls: int = 0
    cost: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    first_problem: str = ""
    review: SeatReview | None = None
    """Only with `--review`."""

    def count_failure(self, kind: str, problem: str = "") -> None:
        self.failures[kind] = self.failures.get(kind, 0) + 1
        self.first_problem = self.first_problem or problem


@frozen_dataclass
class FinishedGame:
    """Its lists are in the order of the players, not of the seats."""

    number: int
    ranks: list[int]
    outcomes: list[float]
    """An outcome is 1 for a win, 0.5 for a draw and 0 for a loss."""
    stats: list[PlayerStats]
    fingerprint: str
    """Games that went exactly alike have the same fingerprint."""
    packed_moves: str
    """The moves as `pack_moves` writes them, from which the game can be reviewed later."""

    @property
    def is_reviewed(self) -> bool:
        return self.stats[0].review is not None


class VoidGame(Exception):
    """A provider failed, so the game counts for nobody. The message says what happened."""
