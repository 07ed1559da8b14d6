"""What runs inside a thinking process. It imports no Django, and is given views, never states."""

import multiprocessing
import os
import signal
import threading
from random import Random
from typing import Any

from games.contract import AnyView
from games.options import Level
from games.phrases import Phrase
from games.registry import GAMES


def settle_in() -> None:
    """Give way to everything else on the machine, and end with the parent even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def warm_up(game_id: str) -> None:
    GAMES[game_id].warm_up()


def choose(game_id: str, view: AnyView, level: Level) -> Any:
    return GAMES[game_id].bot(view, level, Random())


def advise(game_id: str, view: AnyView) -> tuple[Any, Phrase]:
    """The same position gets the same advice."""
    game = GAMES[game_id]
    action = game.bot(view, "high", Random(0))
    return action, game.explain(view, action)
