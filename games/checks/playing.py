"""Plays whole matches for the checks, and makes their records."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TypeAlias, TypeVar

from games import play
from games.codec import Json
from games.contract import AnyGame
from games.record import LogEntry, Record, RecordSeat, assemble
from games.retry_origin import Origin
from games.selfplay import Chooser, Turn, playout, seed_from

T = TypeVar("T")

Variant: TypeAlias = tuple[int, Mapping[str, Json]]
"""A number of seats, and options as JSON."""

MOST_STEPS = 50_000
"""A match that is still going after this many steps is taken to be endless."""


def played(
    game: AnyGame, variant: Variant, chooser: Chooser, seed: int | str, origin: Origin | None = None
) -> list[Turn]:
    seats, config = variant
    return list(
        islice(playout(game, [chooser] * seats, seed, game.options_codec.load(config), origin), MOST_STEPS)
    )


def spread(items: Sequence[T], count: int) -> list[T]:
    """About `count` items from all over the sequence, and always the last."""
    return [*items[: -1 : max(1, len(items) // count)], *items[-1:]]


def record_of(
    game: AnyGame, variant: Variant, turns: Sequence[Turn], seed: int | str, origin: Origin | None = None
) -> Record:
    seats, config = variant
    log = (
        LogEntry(
            seq=seq,
            seat=turn.seat,
            action_id=str(seq),
            action=play.dump_action(game, turn.action),
            events=game.events_codec.dump(list(turn.step.events)),
            at="2027-01-01T00:00:00.000Z",
            by="player",
        )
        for seq, turn in enumerate(turns[1:], start=1)
    )
    return assemble(
        game,
        config=config,
        seats=(RecordSeat(seat=seat, kind="agent", name="Ada") for seat in range(seats)),
        seed=seed_from(seed),
        log=log,
        result=turns[-1].step.state.result,
        origin=origin,
    )
