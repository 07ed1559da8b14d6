"""What every kind of player is given, and what it must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from arcade.agents.match.results import PlayerStats
from arcade.agents.match.spend_cap import SpendCap
from arcade.hosted.llm.calls import Prompt
from arcade.hosted.llm.decisions import Bill
from arcade.hosted.llm.prompts import build_prompt
from games import play
from games.agent_view import View
from games.codec import Json
from games.contract import AnyGame, AnyView
from games.options import Options
from games.record import By


@dataclass(slots=True, kw_only=True)
class Decision(ABC):
    """A request for one move, in a series or at a server's table."""

    game: AnyGame
    options: Options
    view: AnyView
    random: Random
    stats: PlayerStats
    spend_cap: SpendCap
    instructions: str | None = None
    bills: list[Bill] = field(default_factory=list)
    """A model's calls for this move, in order."""

    @abstractmethod
    def agent_view(self) -> View:
        """The view in the shape that the HTTP API gives it."""

    @abstractmethod
    def latest_events(self) -> list[Any]:
        """The events of the last `RECENT_STEPS` steps, as this seat saw them."""

    @abstractmethod
    def check(self, action: Any) -> None:
        """Raise `RuleError` if the action is known to be illegal."""

    def prompt(self) -> Prompt:
        """What a model is told in this position."""
        return build_prompt(self.game, self.options, self.view, self.latest_events(), (), self.instructions)


class Player(NamedTuple):
    kind: str
    by: By
    decide: Callable[[Decision], Any | None]
    """This returns the action, or None if the player failed to give one."""
    version: Callable[[], str] = str
    """This returns a text that changes with the player's code or settings."""
    paid: bool = False
    needs_warm_up: bool = False
    """A bot that searches needs the game's compiled code."""
    sampling: Json = None
    """A model's settings, for the report."""


def random_move(decision: Decision) -> Any:
    return play.random_move(decision.game, decision.view, decision.random)
