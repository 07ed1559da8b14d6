"""Plays one game of a series."""

import random
import time
from collections import Counter
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from arcade.agents.match.plan import Conduct, Plan, Played
from arcade.agents.match.players import Asked, player
from arcade.agents.match.purse import Purse
from games import play
from games.contract import AnyGame, AnyStep, Result, RuleError
from games.dice import Dice, commitment
from games.options import Options
from games.record import RECORD, By, LogEntry, Record, RecordSeat, setup_of
from games.selfplay import seed_from

_LONGEST_TURN = 2000
"""In decisions. With the clocks off, nothing else would end a turn that goes round in circles."""


class _Move(NamedTuple):
    seat: int
    action: Any
    by: By
    at: float


def _step(asked: Asked, name: str, dice: Dice, answers: bool) -> tuple[AnyStep, _Move]:
    """The player's move, or where that fails the game's default: never a bot's."""
    seat, conduct, mover = asked.view.you, asked.conduct, player(name)
    assert seat is not None
    started = time.perf_counter()
    action = mover.decide(asked) if answers else None
    conduct.seconds += time.perf_counter() - started
    conduct.moves += 1
    if action is not None:
        cursor = dice.cursor
        try:
            return play.step(asked.game, asked.state, seat, action, dice), _Move(
                seat, action, mover.by, time.time()
            )
        except RuleError as error:
            dice.cursor = cursor
            conduct.fail("illegal", f"{asked.game.action_codec.encode(action).decode()}: {error.message}")
    conduct.timeouts += 1
    default = _Move(seat, play.Timeout(), "timeout", time.time())
    return play.step(asked.game, asked.state, seat, default.action, dice), default


def _record(
    plan: Plan,
    number: int,
    seed: str,
    options: Options,
    events: list[Any],
    moves: list[_Move],
    result: Result,
) -> Record:
    game, names = plan.game, [plan.players[index] for index in plan.seating(number)]
    log = (
        LogEntry(
            seq=seq,
            seat=move.seat,
            action_id=f"{move.by}-{seq}",
            action=play.dump_action(game, move.action),
            events=game.events_codec.dump(list(events[seq])),
            at=datetime.fromtimestamp(move.at, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            by=move.by,
        )
        for seq, move in enumerate(moves, start=1)
    )
    return Record(
        game=game.id,
        rules_version=game.rules_version,
        config=game.options_codec.dump(options),
        seats=tuple(
            RecordSeat(seat=seat, kind=player(name).kind, name=name) for seat, name in enumerate(names)
        ),
        seed_commitment=commitment(seed),
        seed=seed,
        setup=setup_of(game, game.setup(options, len(names), Dice(seed))),
        log=tuple(log),
        result=result,
    )


@cache
def _warm_up(game: AnyGame) -> None:
    """So that compiling is not counted as a bot's thinking."""
    game.warm_up()


def play_game(plan: Plan, number: int, purse: Purse) -> Played:
    game, seating = plan.game, plan.seating(number)
    if any(player(name).searches for name in plan.players):
        _warm_up(game)
    options = game.options_codec.load(plan.options)
    seed = seed_from(f"{plan.seed}:{plan.deal(number)}")
    dice = Dice(seed)
    random.seed(f"{seed}:{number}")  # So that a Python player that uses the module repeats too.
    chances = [random.Random(f"{seed}:{number}:{seat}") for seat in range(len(seating))]
    conduct = [Conduct() for _ in seating]
    step = game.setup(options, len(seating), dice)
    events, moves, on_clock = [step.events], list[_Move](), Counter[str | None]()
    while prompts := play.prompts(game, step.state):
        seat, prompt = next(iter(prompts.items()))
        on_clock[prompt.clock] += prompt.clock is not None
        view, index = game.view(step.state, seat), seating[seat]
        asked = Asked(plan, options, step.state, view, events, seating, chances[seat], conduct[index], purse)
        step, move = _step(asked, plan.players[index], dice, on_clock[prompt.clock] <= _LONGEST_TURN)
        events.append(step.events)
        moves.append(move)
    result: Result = step.state.result
    if plan.records:
        record = _record(plan, number, seed, options, events, moves, result)
        (plan.records / f"{game.id}-{number + 1:04}.json").write_bytes(RECORD.encode(record))
    seats = [seating.index(index) for index in range(len(seating))]
    ranks = {standing.seat: standing.rank for standing in result.standings}
    course = repr((seating, [(move.seat, move.action) for move in moves], step.state.result))
    return Played(
        number=number,
        ranks=[ranks.get(seat, 1) for seat in seats],
        outcomes=[float(seat in result.winners) if result.winners else 0.5 for seat in seats],
        conduct=conduct,
        fingerprint=sha256((course + seed * game.table_rules.secrets).encode()).hexdigest()[:16],
    )
