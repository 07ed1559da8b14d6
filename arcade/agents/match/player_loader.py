"""Turns a player's name on the command line into a `Player`."""

import re
import threading
from functools import cache
from typing import Any

from arcade.agents.match.model_player import model_player
from arcade.agents.match.plan import SeriesError
from arcade.agents.match.player import Decision, Player, random_move
from arcade.agents.match.python_player import python_player
from arcade.env.opponents import house_level

_one_search_at_a_time = threading.Lock()
"""The games' bots are not written for threads, and `arcade bot` has a thread for each game."""


def _house_player(name: str) -> Player:
    level = house_level(name)
    if level is None:
        raise SeriesError("A house bot is house:low, house:medium or house:high")

    def decide(decision: Decision) -> Any:
        with _one_search_at_a_time:
            return decision.game.bot(decision.view, level, decision.random)

    return Player("hosted", "house", decide, needs_warm_up=level != "low")


@cache
def load_player(name: str) -> Player:
    """A name can end in a number, as `random#2` does, which tells two copies of a player apart."""
    kind, _, rest = re.sub(r"#\d+$", "", name).partition(":")
    match kind.lower():
        case "random" if not rest:
            return Player("agent", "player", random_move)
        case "house":
            return _house_player(rest.lower())
        case "python":
            return python_player(rest)
        case "model":
            return model_player(rest)
    raise SeriesError(
        f"{name} is not a player: use random, house:LEVEL, model:PROVIDER/MODEL or python:MODULE:FUNCTION"
    )
