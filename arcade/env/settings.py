"""Checks the game, the number of seats and the options that `make` is given."""

import json
from collections.abc import Mapping
from dataclasses import fields
from numbers import Integral
from typing import Any

from pydantic import ValidationError

from arcade.env.opponents import Opponents, seats_implied_by
from games.agent_view import plain_data
from games.codec import wire_name
from games.contract import AnyGame, Game
from games.options import Options
from games.registry import GAMES, find_game


def is_whole_number(value: Any) -> bool:
    """numpy's integers count, and `True` does not."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def checked_seed(seed: int | str) -> str:
    """Any other object is refused, because its text may hold an address that differs on every run."""
    if not (isinstance(seed, str) or is_whole_number(seed)):
        raise ValueError(f"A seed is a whole number or a string, not {seed!r}")
    return str(seed)


def checked_game(game: str | AnyGame) -> AnyGame:
    found = find_game(game) if isinstance(game, str) else game
    if not isinstance(found, Game):
        raise ValueError(f"There is no game called {game!r}. The games are: {', '.join(GAMES)}")
    return found


def checked_seat_count(game: AnyGame, seats: int | None, opponents: Opponents) -> int:
    """Without `seats`, a list of opponents sets the number. Failing that, it is the site's usual one."""
    if seats is None:
        seats = seats_implied_by(opponents)
    if seats is None:
        return len(game.default_plan) if len(game.default_plan) in game.seats else game.seats[0]
    if not is_whole_number(seats) or seats not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        allowed = least if least == most else f"{least} to {most}"
        raise ValueError(f"{game.id} takes {allowed} seats, not {seats!r}")
    return int(seats)


def checked_options(game: AnyGame, given: Mapping[str, Any]) -> Options:
    """An option can be named as in Python, `max_rounds`, or as in the API, `maxRounds`."""
    names = [field.name for field in fields(game.types.options)]
    wire_names = {spelling: wire_name(name) for name in names for spelling in (name, wire_name(name))}
    for name in given:
        if name not in wire_names:
            raise ValueError(f"{game.id} has no option {name!r}. It has: {', '.join(names)}")
    on_the_wire = {wire_names[name]: value for name, value in given.items()}
    if len(on_the_wire) < len(given):
        raise ValueError(f"An option is given under two names, among {', '.join(given)}")
    try:
        options: Options = game.options_codec.parse(json.dumps(plain_data(on_the_wire)))
    except ValidationError as error:
        problem = error.errors()[0]
        raise ValueError(f"Option {'.'.join(map(str, problem['loc'][:1]))}: {problem['msg']}") from None
    return options
