"""What every kind of player is given, and what it must provide."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from arcade.agents.match.plan import Plan
from arcade.agents.match.results import PlayerStats
from arcade.agents.match.spend_cap import SpendCap
from games import play
from games.contract import AnyGame, AnyView
from games.options import Options
from games.record import By


@dataclass(slots=True)
class Decision:
    """A request for one move. A player is shown only the view; the state is for checking a model's answer."""

    plan: Plan
    options: Options
    state: Any
    view: AnyView
    events: list[Any]
    """This holds the events of each step so far, starting with the set-up."""
    seating: list[int]
    random: Random
    stats: PlayerStats
    spend_cap: SpendCap

    @property
    def game(self) -> AnyGame:
        return self.plan.game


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


def random_move(decision: Decision) -> Any:
    return decision.random.choice(play.moves(decision.game, decision.view))
