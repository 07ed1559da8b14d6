"""Whole games played in this process, with no table and no clocks."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple, TypeAlias

from games import play
from games.contract import AnyGame, AnyStep, AnyView
from games.dice import Dice
from games.options import Level, Options
from games.retry_origin import Origin, opening

Chooser: TypeAlias = Callable[[AnyView, Random], Any]
"""A player: it is given a view and a source of randomness, and returns an action."""


class Turn(NamedTuple):
    """One step of a game. The set-up has no seat and no action."""

    seat: int | None
    action: Any
    step: AnyStep


def seed_from(label: int | str) -> str:
    """A seed for `Dice` that is always the same for that label."""
    return sha256(f"arcade:{label}".encode()).hexdigest()


def random_player(game: AnyGame) -> Chooser:
    """A player that picks any of the listed moves."""
    return lambda view, random: random.choice(game.moves(view))


def house_bot(game: AnyGame, level: Level) -> Chooser:
    """A player that is the game's own bot."""
    return lambda view, random: game.bot(view, level, random)


def playout(
    game: AnyGame,
    players: Sequence[Chooser],
    seed: int | str,
    options: Options | None = None,
    origin: Origin | None = None,
) -> Iterator[Turn]:
    """Yield the set-up and every step. The same seed gives the same game."""
    dice = Dice(seed_from(seed))
    random = Random(f"players:{seed}")
    step = opening(game, options or game.types.options(), len(players), dice, origin)
    yield Turn(None, None, step)
    while asked := play.prompts(game, step.state):
        seat = random.choice(list(asked)) if len(asked) > 1 else next(iter(asked))
        action = players[seat](game.view(step.state, seat), random)
        step = play.step(game, step.state, seat, action, dice)
        yield Turn(seat, action, step)
