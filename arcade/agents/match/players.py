"""The four kinds of player: `random`, `house:LEVEL`, `model:PROVIDER/MODEL` and `python:MODULE:FUNCTION`."""

import json
import os
import sys
import traceback
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias, get_args

from pydantic import ValidationError

from arcade.agents.match.plan import CannotPlay, Conduct, Plan
from arcade.agents.match.purse import Purse
from arcade.agents.views import Choose, View
from games import play
from games.codec import Json
from games.contract import AnyGame, AnyView
from games.options import Effort, Options, level_of
from games.record import By

_LEVEL_NAMES = {"easy": "low", "hard": "high"}


@dataclass(slots=True)
class Asked:
    """One decision. Players are handed the view; the state is here for checking a model's answer."""

    plan: Plan
    options: Options
    state: Any
    view: AnyView
    events: list[Any]
    """Those of each step so far, from the set-up on."""
    seating: list[int]
    random: Random
    conduct: Conduct
    purse: Purse

    @property
    def game(self) -> AnyGame:
        return self.plan.game


Decide: TypeAlias = Callable[[Asked], Any | None]
"""None leaves the move to the game's default."""


class Player(NamedTuple):
    kind: str
    by: By
    decide: Decide
    paid: bool = False
    searches: bool = False
    """It may need the game's compiled search."""


def _as_at_a_table(asked: Asked) -> View:
    game, view = asked.game, asked.view
    config = {**game.options_codec.dump(asked.options), "seats": len(asked.seating)}
    common = {"status": "playing", "result": None, "config": config, "rulesVersion": game.rules_version}
    seats = [
        {"seat": seat, "name": asked.plan.players[player], "out": game.is_out(asked.state, seat)}
        for seat, player in enumerate(asked.seating)
    ]
    assert view.you is not None
    return {
        "you": view.you,
        "moves": [game.action_codec.dump(move) for move in game.moves(view)],
        "legal": game.legal_codec.dump(view.legal),
        "state": {"seq": len(asked.events) - 1, **game.visible_state_codec.dump(view.state), **common},
        "room": {
            "game": game.id,
            "status": "playing",
            "config": deepcopy(config),
            "turnDeadline": None,
            "waitingOn": sorted(game.prompts(asked.state)),
            "seats": seats,
        },
    }


def _described(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if frame.filename.startswith("<") else f" ({Path(frame.filename).name}, line {frame.lineno})"
    return f"{type(error).__name__}: {error}{where}"


def _function(reference: str) -> Choose:
    module, _, name = reference.rpartition(":")
    if not module or not name:
        raise CannotPlay("A Python player is python:MODULE:FUNCTION, as in python:my_agent:choose")
    folder = os.getcwd()
    if module.endswith(".py"):
        folder, module = str(Path(module).resolve().parent), Path(module).stem
    sys.path.insert(0, folder)
    try:
        function: Choose = getattr(import_module(module), name)
    except (Exception, SystemExit) as error:
        raise CannotPlay(f"Cannot load python:{reference}. {type(error).__name__}: {error}") from None
    if not callable(function):
        raise CannotPlay(f"python:{reference} is not a function")
    return function


def _python(choose: Choose) -> Decide:
    def decide(asked: Asked) -> Any | None:
        view = _as_at_a_table(asked)
        try:
            answer: Json = choose(view)
        except (Exception, SystemExit) as error:
            asked.conduct.fail("crashed", _described(error))
            return None
        try:
            return asked.game.action_codec.parse(json.dumps(answer))
        except (ValidationError, TypeError, ValueError):
            asked.conduct.fail("illegal", f"{answer!r:.200} is not an action of this game")
            return None

    return decide


def _house(name: str) -> Player:
    effort = _LEVEL_NAMES.get(name, name or "high")
    if effort not in get_args(Effort):
        raise CannotPlay("A house bot is house:low, house:medium or house:high")
    level = level_of(effort)
    return Player(
        "hosted",
        "house",
        lambda asked: asked.game.bot(asked.view, level, asked.random),
        searches=level != "low",
    )


@cache
def player(name: str) -> Player:
    kind, _, rest = name.partition(":")
    match kind.lower():
        case "random" if not rest:
            return Player(
                "agent", "player", lambda asked: asked.random.choice(play.moves(asked.game, asked.view))
            )
        case "house":
            return _house(rest.lower())
        case "python":
            return Player("agent", "player", _python(_function(rest)))
        case "model":
            from arcade.agents.match import models

            return models.player(rest)
    raise CannotPlay(
        f"{name} is not a player: use random, house:LEVEL, model:PROVIDER/MODEL or python:MODULE:FUNCTION"
    )
