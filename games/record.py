"""The match record, and the check that it follows from its seed."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, ValidationError

from games import play
from games.codec import Codec, Json, frozen_dataclass
from games.contract import AnyGame, AnyStep, Result, RuleError
from games.dice import Dice, Hex32, commitment
from games.registry import GAMES
from games.retry_origin import BadOrigin, EarlierMatch, EarlierMove, Origin, opening

By: TypeAlias = Literal["player", "house", "model", "standIn", "timeout", "auto", "server"]
"""Who chose a step. `house` is a bot in its own seat, `standIn` a bot playing for someone else."""


@frozen_dataclass
class RecordSeat:
    seat: int
    kind: str
    name: str
    label: str | None = None


@frozen_dataclass
class Setup:
    events: Json
    state: Json
    """The opening position as a spectator saw it."""


@frozen_dataclass
class LogEntry:
    seq: int
    seat: int | None
    action_id: str
    action: Json
    events: Json
    at: str
    by: By


@frozen_dataclass
class Record:
    format: Literal[1, 2] = 1
    """2 if the record has an `origin`, which a reader of format 1 would not know."""
    game: str
    rules_version: str
    config: Json
    seats: tuple[RecordSeat, ...]
    seed_commitment: Hex32
    seed: Hex32
    origin: Annotated[Origin | None, Field(exclude_if=lambda origin: origin is None)] = None
    """Only in a match that started from a position of another."""
    setup: Setup
    log: tuple[LogEntry, ...]
    result: Result


RECORD: Codec[Record] = Codec(Record)


class BadRecord(ValueError):
    """Says where a record departs from its seed or from the rules."""


def setup_of(game: AnyGame, first: AnyStep) -> Setup:
    return Setup(
        events=game.events_codec.dump(list(first.events)),
        state=game.visible_state_codec.dump(game.view(first.state, None).state),
    )


def assemble(
    game: AnyGame,
    *,
    config: Json,
    seats: Iterable[RecordSeat],
    seed: str,
    log: Iterable[LogEntry],
    result: Result,
    rules_version: str | None = None,
    setup_events: Json = None,
    origin: Origin | None = None,
) -> Record:
    """The record of a finished match.

    A match that may have started under earlier rules gives their version and its own set-up events.
    """
    seats = tuple(seats)
    setup = setup_of(game, opening(game, game.options_codec.load(config), len(seats), Dice(seed), origin))
    if setup_events is not None and setup_events != setup.events:
        setup = Setup(events=setup_events, state=None)  # Today's rules would show another position.
    return Record(
        format=2 if origin else 1,
        origin=origin,
        game=game.id,
        rules_version=rules_version or game.rules_version,
        config=config,
        seats=seats,
        seed_commitment=commitment(seed),
        seed=seed,
        setup=setup,
        log=tuple(log),
        result=result,
    )


def replay(record: Record, dice: Dice | None = None) -> Iterator[AnyStep]:
    """Play the record again from its seed, yielding the set-up and each step, or raise `BadRecord`.

    A record of earlier rules is accepted if today's rules play it the same way, as every event is compared.
    """
    game = game_of(record)
    dice = dice or Dice(record.seed)
    try:
        options = game.options_codec.load(record.config)
    except ValidationError:
        raise BadRecord("The config is not valid for this game.") from None
    try:
        first = step = opening(game, options, len(record.seats), dice, record.origin)
    except BadOrigin as error:
        raise BadRecord(f"It cannot start where it says. {error}") from None
    if setup_of(game, first) != record.setup:
        raise BadRecord("The set-up is not the one that the seed gives.")
    yield first
    for step in replay_log(game, first, record.log, dice):
        yield step
    if step.state.result != record.result:
        raise BadRecord("The result is not the one that the moves lead to.")
    if len(record.result.standings) not in (0, len(record.seats)):
        raise BadRecord("Only a game of two seats can be resigned, or drawn by agreement.")


def replay_log(game: AnyGame, first: AnyStep, log: Iterable[LogEntry], dice: Dice) -> Iterator[AnyStep]:
    """Each step after the set-up, or `BadRecord` at the first one that the rules do not give."""
    step = first
    for seq, entry in enumerate(log, start=1):
        if entry.seq != seq:
            raise BadRecord(f"Step {seq} is missing.")
        step = _replay_entry(game, step, entry, dice)
        yield step


def origin_at(record: Record, match_id: str, seq: int, seat: int) -> Origin:
    """The origin of a match in which that seat tries again after that step. May raise `BadOrigin`."""
    if not 0 <= seq <= len(record.log):
        raise BadOrigin("The match has no such step.")
    moves = tuple(EarlierMove(seat=entry.seat, action=entry.action) for entry in record.log[:seq])
    earlier = record.origin.history if record.origin else ()
    this_match = EarlierMatch(seed=record.seed, moves=moves, retried_by=seat)
    origin, game = Origin(match_id=match_id, seq=seq, history=(*earlier, this_match)), game_of(record)
    # Setting the position up once refuses a finished game, and a seat that cannot play.
    opening(game, game.options_codec.load(record.config), len(record.seats), Dice(record.seed), origin)
    return origin


def game_of(record: Record) -> AnyGame:
    """The record's game, or `BadRecord` if this release cannot replay it."""
    game = GAMES.get(record.game)
    if game is None:
        raise BadRecord("The record is of a game that this version does not have.")
    if record.rules_version not in (f"{game.id}@{version}" for version in range(1, game.version + 1)):
        raise BadRecord(f"The record was played under other rules than {game.rules_version}.")
    if len(record.seats) not in game.seats:
        raise BadRecord("The game cannot be played with that many seats.")
    if commitment(record.seed) != record.seed_commitment:
        raise BadRecord("The seed does not match its commitment.")
    return game


def _replay_entry(game: AnyGame, before: AnyStep, entry: LogEntry, dice: Dice) -> AnyStep:
    try:
        step = play.step(game, before.state, entry.seat, play.load_action(game, entry.action), dice)
    except ValidationError:
        raise BadRecord(f"Step {entry.seq} is not an action of this game.") from None
    except RuleError as error:
        raise BadRecord(f"Step {entry.seq} breaks the rules: {error.message}") from None
    if game.events_codec.dump(list(step.events)) != entry.events:
        raise BadRecord(f"The events of step {entry.seq} are not the ones that the seed and the move give.")
    return step
