"""The players that an environment moves for: house bots, a random player, or the user's own functions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, get_args

from arcade.env.actions import IllegalAction
from arcade.env.playthrough import Playthrough
from games import play
from games.agent_view import Choose
from games.options import Effort, Level, level_of

Player: TypeAlias = str | Choose
Opponents: TypeAlias = Player | Sequence[Player | None] | Mapping[int, Player | None] | None

_LEVEL_NAMES = {"easy": "low", "hard": "high"}


class Opponent(ABC):
    """A player that the environment asks for its seat's moves."""

    name: str
    kind = "agent"
    """What a record calls this kind of player."""

    @abstractmethod
    def move(self, playthrough: Playthrough, seat: int) -> None:
        """Apply one step for the seat, which is being asked."""

    def time_out(self, playthrough: Playthrough, seat: int) -> None:
        """Play the game's default for the seat, whose turn has gone on too long."""
        playthrough.apply(seat, play.Timeout(), "timeout")


class _HouseBot(Opponent):
    kind = "hosted"

    def __init__(self, level: Level) -> None:
        self.name, self._level = f"house:{level}", level

    def move(self, playthrough: Playthrough, seat: int) -> None:
        action = playthrough.game.bot(playthrough.view(seat), self._level, playthrough.random())
        playthrough.apply(seat, action, "house")


class _RandomPlayer(Opponent):
    name = "random"

    def move(self, playthrough: Playthrough, seat: int) -> None:
        playthrough.apply(
            seat, play.random_move(playthrough.game, playthrough.view(seat), playthrough.random())
        )


class _Function(Opponent):
    def __init__(self, choose: Choose) -> None:
        self.name, self._choose = getattr(choose, "__name__", "function"), choose

    def move(self, playthrough: Playthrough, seat: int) -> None:
        action = self._choose(playthrough.observe(seat))
        try:
            playthrough.submit(seat, action)
        except IllegalAction as error:
            raise RuntimeError(f"The opponent in seat {seat} made an illegal move. {error}") from None


def house_level(name: str) -> Level | None:
    """The level that follows `house:` in a player's name, or None if there is no such level."""
    effort = _LEVEL_NAMES.get(name, name or "high")
    return level_of(effort) if effort in get_args(Effort) else None


def _opponent(player: Player) -> Opponent:
    if callable(player):
        return _Function(player)
    name = "".join(player.split()).lower() if isinstance(player, str) else ""
    if name == "random":
        return _RandomPlayer()
    if name and (level := house_level(name.removeprefix("house").removeprefix(":"))):
        return _HouseBot(level)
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
