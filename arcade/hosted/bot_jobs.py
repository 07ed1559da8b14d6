"""What bots do inside a child process. It imports no Django, and is given a seat's view, never the state."""

import time
from collections.abc import Callable
from random import Random
from typing import Any

from games.contract import AnyView
from games.options import Level
from games.phrases import Phrase
from games.registry import GAMES


def warm_up(game_id: str) -> None:
    GAMES[game_id].warm_up()


def choose(game_id: str, view: AnyView, level: Level) -> Any:
    return GAMES[game_id].bot(view, level, Random())


def timed(function: Callable[..., Any], *args: object) -> tuple[Any, float]:
    """The function's result, and the seconds of CPU that it took."""
    started = time.thread_time()
    return function(*args), time.thread_time() - started


def advise(game_id: str, view: AnyView) -> tuple[Any, Phrase]:
    """The Hard bot's move and its reason. The same position always gets the same advice."""
    game = GAMES[game_id]
    action = game.bot(view, "high", Random(0))
    return action, game.explain(view, action)
