"""Every game as an environment in this process, with no server and no Django. See docs/environments.md."""

from typing import Any

from arcade.env.environment import MAX_STEPS, Environment, IllegalAction
from arcade.env.opponents import Opponents, seat_opponents
from arcade.env.settings import checked_game, checked_options, checked_seat_count
from games.contract import AnyGame

__all__ = ["Environment", "IllegalAction", "make"]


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
    if type(max_steps) is not int or max_steps < 1:
        raise ValueError(f"max_steps is a whole number from 1, not {max_steps!r}")
    return Environment(
        rules,
        seat_count,
        checked_options(rules, options),
        opponents=seat_opponents(opponents, seat_count),
        play_forced=play_forced,
        max_steps=max_steps,
    )
