"""`python:MODULE:FUNCTION`: the user's own function as a player."""

import os
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

from arcade.agents.match.plan import SeriesError
from arcade.agents.match.player import Decision, Player
from arcade.agents.match.source_hash import source_hash
from arcade.env.actions import IllegalAction, parse_action
from games.agent_view import Choose
from games.codec import Json


def _describe_error(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if frame.filename.startswith("<") else f" ({Path(frame.filename).name}, line {frame.lineno})"
    return f"{type(error).__name__}: {error}{where}"


def python_player(reference: str) -> Player:
    module_name, _, name = reference.rpartition(":")
    if not module_name or not name:
        raise SeriesError("A Python player is python:MODULE:FUNCTION, as in python:my_agent:choose")
    folder = os.getcwd()
    if module_name.endswith(".py"):
        folder, module_name = str(Path(module_name).resolve().parent), Path(module_name).stem
    sys.path.insert(0, folder)
    try:
        module = import_module(module_name)
        choose: Choose = getattr(module, name)
    except (Exception, SystemExit) as error:
        raise SeriesError(f"Cannot load python:{reference}. {type(error).__name__}: {error}") from None
    if not callable(choose):
        raise SeriesError(f"python:{reference} is not a function")

    def decide(decision: Decision) -> Any | None:
        view = decision.agent_view()
        try:
            answer: Json = choose(view)
        except (Exception, SystemExit) as error:
            decision.stats.count_failure("crashed", _describe_error(error))
            return None
        try:
            return parse_action(decision.game, answer)
        except IllegalAction:
            decision.stats.count_failure("illegal", f"{answer!r:.200} is not an action of this game")
            return None

    def version() -> str:
        if not getattr(module, "__file__", None):  # The module is built into Python.
            return ""
        file = Path(str(module.__file__))
        found_in = file.parents[module_name.count(".") + (file.stem == "__init__")]
        return source_hash(file, [Path(folder), found_in])

    return Player("agent", "player", decide, version)
