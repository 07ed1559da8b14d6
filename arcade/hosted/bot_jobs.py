"""What runs inside a thinking process. It imports no Django, and is given views, never states."""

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


def advise(game_id: str, view: AnyView) -> tuple[Any, Phrase]:
    """The same position gets the same advice."""
    game = GAMES[game_id]
    action = game.bot(view, "high", Random(0))
    return action, game.explain(view, action)
