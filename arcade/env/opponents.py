"""The players that an environment moves for: house bots, a random player, or the user's own functions."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeAlias, get_args

from arcade.env.observation import Choose
from arcade.env.playthrough import Playthrough
from games.options import Effort, Level, level_of
from games.record import By

Player: TypeAlias = str | Choose
Opponents: TypeAlias = Player | Sequence[Player | None] | Mapping[int, Player | None] | None

_LEVEL_NAMES = {"easy": "low", "hard": "high"}


class Opponent(NamedTuple):
    name: str
    by: By
    choose: Callable[[Playthrough, Random], Any]
    """This returns the action of the seat that is being asked."""


def house_level(name: str) -> Level | None:
    """The level that follows `house:` in a player's name, or None if there is no such level."""
    effort = _LEVEL_NAMES.get(name, name or "high")
    return level_of(effort) if effort in get_args(Effort) else None


def _house_move(level: Level, playthrough: Playthrough, random: Random) -> Any:
    return playthrough.game.bot(playthrough.view(), level, random)


def _random_move(playthrough: Playthrough, random: Random) -> Any:
    return random.choice(playthrough.game.moves(playthrough.view()))


def _function_move(choose: Choose, playthrough: Playthrough, random: Random) -> Any:
    return choose(playthrough.observe())


def _opponent(player: Player) -> Opponent:
    if callable(player):
        return Opponent(getattr(player, "__name__", "function"), "player", partial(_function_move, player))
    name = player.strip().lower() if isinstance(player, str) else ""
    if name == "random":
        return Opponent(name, "player", _random_move)
    if name and (level := house_level(name.removeprefix("house").removeprefix(":"))):
        return Opponent(f"house:{level}", "house", partial(_house_move, level))
    raise ValueError(
        f"{player!r} is not an opponent: use random, house:low, house:medium, house:high or a function"
    )


def _as_list(opponents: Opponents) -> list[Player | None] | None:
    """A list that marks none of its seats as the caller's starts at seat 1."""
    if isinstance(opponents, str) or not isinstance(opponents, Sequence) or not opponents:
        return None
    return list(opponents) if None in opponents else [None, *opponents]


def seats_implied_by(opponents: Opponents) -> int | None:
    listed = _as_list(opponents)
    return len(listed) if listed else None


def seat_opponents(opponents: Opponents, seat_count: int) -> dict[int, Opponent]:
    """The opponent in each seat that the caller does not play."""
    players: Mapping[int, Any]
    if listed := _as_list(opponents):
        if len(listed) != seat_count:
            raise ValueError(f"That list of opponents makes {len(listed)} seats, but there are {seat_count}")
        players = dict(enumerate(listed))
    elif isinstance(opponents, Mapping):
        players = opponents
    elif opponents in (None, [], ()):
        players = {}
    else:
        players = dict.fromkeys(range(1, seat_count), opponents)
    for seat in players:
        if seat not in range(seat_count):
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {seat_count - 1}")
    return {seat: _opponent(player) for seat, player in players.items() if player is not None}
