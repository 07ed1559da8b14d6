"""Every game as an environment in this process, with no server and no Django. See docs/environments.md."""

import secrets
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from arcade.env.actions import IllegalAction
from arcade.env.environment import MAX_STEPS, Environment
from arcade.env.numbered import player
from arcade.env.opponents import Opponents, seat_opponents
from arcade.env.settings import checked_game, checked_options, checked_seat_count, is_whole_number
from games.contract import AnyGame
from games.dice import SEED_BYTES

if TYPE_CHECKING:
    from arcade.env.gymnasium_adapter import GymnasiumEnv
    from arcade.env.pettingzoo_adapter import PettingZooEnv

__all__ = ["Environment", "IllegalAction", "gymnasium", "make", "pettingzoo", "player"]


def make(
    game: str | AnyGame,
    seats: int | None = None,
    opponents: Opponents = None,
    *,
    play_forced: bool = False,
    max_steps: int = MAX_STEPS,
    **options: Any,
) -> Environment:
    """An environment with a game ready to play. Raises `ValueError` for a setting that it cannot use.

    `opponents` is one player for every seat but seat 0, a list of players, or a dict from seat to player.
    `options` are the game's, such as `first=0`.
    """
    rules = checked_game(game)
    seat_count = checked_seat_count(rules, seats, opponents)
    if not is_whole_number(max_steps) or max_steps < 1:
        raise ValueError(f"max_steps is a whole number from 1, not {max_steps!r}")
    environment = Environment(
        rules,
        seat_count,
        checked_options(rules, options),
        seat_opponents(opponents, seat_count),
        play_forced=play_forced,
        max_steps=int(max_steps),
    )
    environment.start(secrets.token_hex(SEED_BYTES))
    return environment


def pettingzoo(
    game: str | AnyGame,
    seats: int | None = None,
    opponents: Opponents = None,
    *,
    render_mode: str | None = None,
    **settings: Any,
) -> "PettingZooEnv":
    """A PettingZoo `AECEnv` with an agent for each seat that has no opponent. See docs/training.md.

    `settings` are those of `make`.
    """
    _require_extra("pettingzoo")
    from arcade.env.pettingzoo_adapter import PettingZooEnv

    return PettingZooEnv(make(game, seats, opponents, **settings), render_mode)


def gymnasium(
    game: str | AnyGame,
    seats: int | None = None,
    opponents: Opponents = "house:low",
    *,
    render_mode: str | None = None,
    **settings: Any,
) -> "GymnasiumEnv":
    """A Gymnasium `Env` for the one seat that has no opponent. See docs/training.md.

    `settings` are those of `make`.
    """
    _require_extra("gymnasium")
    from arcade.env.gymnasium_adapter import GymnasiumEnv

    arguments = {"game": game, "seats": seats, "opponents": opponents, **settings}
    return GymnasiumEnv(make(game, seats, opponents, **settings), render_mode, arguments)


def _require_extra(library: str) -> None:
    """Each optional library has an extra of the same name."""
    if find_spec(library) is None:
        raise ModuleNotFoundError(
            f"arcade.env.{library} needs the extra {library!r}."
            f' In Arcade\'s folder, run: pip install ".[{library}]"',
            name=library,
        )
