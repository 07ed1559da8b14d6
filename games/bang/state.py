"""The state of a match. `players` and `pending` are public; roles, hands and the deck are kept apart."""

from collections.abc import Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Any, Literal, Protocol, TypeAlias

from games.bang.card_codes import Card
from games.codec import frozen_dataclass
from games.contract import Result
from games.options import Options, TurnSeconds

Mode: TypeAlias = Literal["classic", "partners", "double-agent", "old-classic"]
Role: TypeAlias = Literal["marshal", "deputy", "raider", "loner", "double-agent"]
Upgrade: TypeAlias = Literal["sharpshooter", "toughness", "instinct"]
Attack: TypeAlias = Literal["shot", "buckshot", "raid", "duel"]
Stage: TypeAlias = Literal[
    "dynamite", "jail", "draw", "look", "play", "discard", "next", "cover", "upgrade", Attack
]

ATTACKS = ("shot", "buckshot", "raid", "duel")
HIGH_NOON_ROUND = 8
LAST_ROUND = 100


@frozen_dataclass
class BangOptions(Options):
    turn_seconds: TurnSeconds = 30
    mode: Mode = "classic"


@frozen_dataclass
class Player:
    """What the whole table knows about a seat."""

    role: Role | None
    character: str
    hearts: int
    max_hearts: int
    hand_count: int = 0
    alive: bool = True
    weapon: Card | None = None
    in_play: tuple[Card, ...] = ()
    stars: int = 0
    upgrades: tuple[Upgrade, ...] = ()
    attacked: tuple[int, ...]
    """For each seat: how many hostile cards this player has aimed at it."""
    helped: tuple[int, ...]
    """For each seat: how often this player has healed it, or rid it of Jail or Dynamite."""

    @property
    def laid_out(self) -> tuple[Card, ...]:
        return (self.weapon, *self.in_play) if self.weapon else self.in_play

    def replaced(self, **facts: Any) -> "Player":
        """`dataclasses.replace`, which is the dearest part of a move, without its checks on each field."""
        return Player(**dict(zip(_PLAYER_FIELDS, _PLAYER_VALUES(self), strict=True), **facts))


_PLAYER_FIELDS = [field.name for field in fields(Player)]
_PLAYER_VALUES = attrgetter(*_PLAYER_FIELDS)


@frozen_dataclass
class Pending:
    """An effect that has still to happen to `seat`, or a question to it."""

    kind: Stage
    seat: int
    source: int | None = None
    """The attacker, or the other duellist."""
    needed: int = 1
    """The answers that it still takes to stop an attack."""


@frozen_dataclass
class State:
    mode: Mode
    players: tuple[Player, ...]
    roles: tuple[Role, ...]
    told: tuple[int, ...]
    """The two seats that the Marshal takes for Deputies, when there is a Double Agent."""
    hands: tuple[tuple[Card, ...], ...]
    """Oldest card first."""
    deck: tuple[Card, ...]
    """Top card first."""
    discards: tuple[Card, ...] = ()
    """Top card last."""
    turn: int
    round: int = 0
    high_noon: bool = False
    shots: int = 0
    """Shots fired in this turn."""
    pending: tuple[Pending, ...] = ()
    """A stack. Between steps, its last entry is the open question."""
    result: Result | None = None


class PublicFacts(Protocol):
    """The public facts that a `State`, a `Draft` and a view all have."""

    @property
    def mode(self) -> Mode: ...
    @property
    def players(self) -> Sequence[Player]: ...
    @property
    def high_noon(self) -> bool: ...


def living(facts: PublicFacts) -> list[int]:
    return [seat for seat, player in enumerate(facts.players) if player.alive]


def others(facts: PublicFacts, seat: int) -> list[int]:
    """The other living seats, clockwise from this one."""
    players = facts.players
    return [other for other in (*range(seat + 1, len(players)), *range(seat)) if players[other].alive]
