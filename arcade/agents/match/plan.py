"""What a series is, and what each of its games came to."""

from dataclasses import dataclass, field
from pathlib import Path

from games.codec import Json, frozen_dataclass
from games.contract import AnyGame
from games.registry import GAMES


class CannotPlay(Exception):
    """Ends the command with its message."""


@frozen_dataclass
class Plan:
    game_id: str
    players: tuple[str, ...]
    seed: str
    options: Json
    records: Path | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    def deal(self, number: int) -> int:
        """Each deal is played once for each rotation of the seats, so that luck falls on everyone alike."""
        return number // len(self.players)

    def seating(self, number: int) -> list[int]:
        """The player in each seat."""
        count = len(self.players)
        return [(seat + number) % count for seat in range(count)]


@dataclass
class Conduct:
    """How one player behaved in one game."""

    moves: int = 0
    timeouts: int = 0
    """Decisions that the game's default played, for want of a legal answer."""
    failures: dict[str, int] = field(default_factory=dict)
    seconds: float = 0
    calls: int = 0
    cost: int = 0
    problem: str = ""
    """The first failure, in words."""

    def fail(self, kind: str, problem: str) -> None:
        self.failures[kind] = self.failures.get(kind, 0) + 1
        self.problem = self.problem or problem


@frozen_dataclass
class Played:
    """A finished game. Its lists are by player, not by seat."""

    number: int
    ranks: list[int]
    outcomes: list[float]
    """1 for a win, 0.5 for a draw, 0 for a loss."""
    conduct: list[Conduct]
    fingerprint: str
