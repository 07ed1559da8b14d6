"""What takes the place of a game whose package has been uninstalled, so that its results can be shown."""

from functools import cache
from typing import Literal, NoReturn

from games.awards import Awards
from games.codec import frozen_dataclass
from games.contract import AnyGame, Result
from games.defaults import words
from games.defaults.define import define_game
from games.phrases import phrase


@frozen_dataclass
class _NoState:
    result: Result | None = None


@frozen_dataclass
class _NoAction:
    type: Literal["none"] = "none"


@cache
def placeholder(game_id: str) -> AnyGame:
    """A game that is named after its id, and cannot be played."""

    def refuse(*arguments: object) -> NoReturn:
        raise LookupError(f"The game {game_id!r} is not installed.")

    return define_game(
        id=game_id,
        name=words.title(game_id),
        secrets=False,
        state=_NoState,
        action=_NoAction,
        setup=refuse,
        moves=refuse,
        apply=refuse,
        text=refuse,
        awards=Awards(stats=(), chart_label=phrase("The course of the match"), badges=(), achievements=()),
        report=refuse,
    )
