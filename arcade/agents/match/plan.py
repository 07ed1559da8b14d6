"""Which games a series plays, and who sits where."""

from pathlib import Path
from typing import Literal, TypeAlias

from games.codec import Json, frozen_dataclass
from games.contract import AnyGame
from games.registry import GAMES
from games.selfplay import seed_from

OnFailure: TypeAlias = Literal["forfeit", "random", "default"]
"""What a player's crash or illegal move gets: a loss, a random move, or the game's timeout default."""


class SeriesError(Exception):
    """The series cannot start or go on. The message is shown to the user."""


@frozen_dataclass
class Plan:
    game_id: str
    players: tuple[str, ...]
    seed: str
    options: Json
    on_failure: OnFailure = "forfeit"
    instructions: str | None = None
    """The text of `--prompt`, which opens every model's prompt."""
    records: Path | None = None
    transcripts: bool = False
    """Whether every game keeps a transcript. A game with a model always does."""
    review: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    def deal(self, number: int) -> int:
        """Each deal is played once for each rotation of the seats, so that luck falls on everyone alike."""
        return number // len(self.players)

    def dice_seed(self, number: int) -> str:
        return seed_from(f"{self.seed}:{self.deal(number)}")

    def seating(self, number: int) -> list[int]:
        """For each seat in game `number`, the index of its player."""
        count = len(self.players)
        return [(seat + number) % count for seat in range(count)]
