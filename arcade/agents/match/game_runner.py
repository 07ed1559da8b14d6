"""Plays one game of a series."""

import math
import random
import time
from collections import Counter
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from arcade.agents.match.game_review import pack_moves
from arcade.agents.match.plan import OnFailure, Plan
from arcade.agents.match.player import Player, random_move
from arcade.agents.match.player_loader import load_player
from arcade.agents.match.results import FinishedGame, PlayerStats
from arcade.agents.match.saved_series import SavedSeries
from arcade.agents.match.series_decision import SeriesDecision
from arcade.agents.match.spend_cap import SpendCap
from arcade.agents.match.transcripts import decision_row
from games import play
from games.contract import AnyGame, AnyStep, Result, RuleError, ranked
from games.dice import Dice
from games.options import Options
from games.record import RECORD, By, LogEntry, Record, RecordSeat, assemble

_LONGEST_TURN = 2000
"""The most decisions in a turn. With the clocks off, nothing else ends a turn that goes in circles."""


class _Move(NamedTuple):
    seat: int
    action: Any
    by: By
    at: float


def _apply(decision: SeriesDecision, action: Any, by: By, dice: Dice) -> tuple[AnyStep, _Move]:
    seat = decision.view.you
    assert seat is not None
    return play.step(decision.game, decision.state, seat, action, dice), _Move(seat, action, by, time.time())


def _ask(decision: SeriesDecision, player: Player, dice: Dice) -> tuple[AnyStep, _Move] | None:
    """Play the player's own move, or return None if it gave no legal one."""
    started = time.perf_counter()
    action = player.decide(decision)
    decision.stats.seconds += time.perf_counter() - started
    if action is None:
        return None
    cursor = dice.cursor
    try:
        return _apply(decision, action, player.by, dice)
    except RuleError as error:
        dice.cursor = cursor
        written = decision.game.action_codec.encode(action).decode()
        decision.stats.count_failure("illegal", f"{written}: {error.message}")
        return None


def _play_decision(
    decision: SeriesDecision,
    player: Player,
    dice: Dice,
    on_failure: OnFailure,
    turn_too_long: bool,
    players_left: int,
) -> tuple[AnyStep, _Move]:
    """Play the player's move, or what `--on-failure` says. A house bot never moves for a player."""
    stats = decision.stats
    if stats.forfeited:
        return _apply(decision, play.Timeout(), "auto", dice)
    stats.moves += 1
    if not turn_too_long and (played := _ask(decision, player, dice)):
        return played
    stats.timeouts += 1
    if turn_too_long or on_failure == "default":
        return _apply(decision, play.Timeout(), "timeout", dice)
    if on_failure == "random":
        return _apply(decision, random_move(decision), "standIn", dice)
    stats.forfeited = True
    if players_left > 2:  # The others still have to be ranked, so they play on.
        return _apply(decision, play.Timeout(), "timeout", dice)
    end = play.End(reason="forfeit" if decision.game.table_rules.resign else "abandoned")
    return _apply(decision, end, "server", dice)


def _with_forfeits_last(result: Result, forfeited: list[bool]) -> Result:
    """Whoever forfeited loses, however well the game's default did in their seat."""
    if not any(forfeited):
        return result
    ranks = {standing.seat: standing.rank for standing in result.standings}
    scores = [-math.inf if out else -ranks.get(seat, 1) for seat, out in enumerate(forfeited)]
    return ranked("forfeit", scores)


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
    return assemble(
        game,
        config=game.options_codec.dump(options),
        seats=tuple(
            RecordSeat(seat=seat, kind=load_player(name).kind, name=name) for seat, name in enumerate(names)
        ),
        seed=seed,
        log=log,
        result=result,
    )


@cache
def _warm_up(game: AnyGame) -> None:
    """Compile the game's search first, so that compiling is not counted as a bot's thinking."""
    game.warm_up()


def play_game(series: SavedSeries, number: int, spend_cap: SpendCap) -> FinishedGame:
    """Raises `VoidGame` if a provider fails, and `SeriesError` if the whole series must stop."""
    plan, spend_cap = series.plan, spend_cap.logging_to(series.spend_log)
    game, seating = plan.game, plan.seating(number)
    names = [plan.players[index] for index in seating]
    players = [load_player(name) for name in plan.players]
    if any(player.needs_warm_up for player in players):
        _warm_up(game)
    options = game.options_codec.load(plan.options)
    seed = plan.dice_seed(number)
    dice = Dice(seed)
    random.seed(f"{seed}:{number}")  # A Python player that uses `random` then repeats its games too.
    generators = [random.Random(f"{seed}:{number}:{seat}") for seat in range(len(seating))]
    stats = [PlayerStats() for _ in seating]
    transcribe, transcript = plan.transcripts or any(player.by == "model" for player in players), []
    step = game.setup(options, len(seating), dice)
    events, moves, on_clock = [step.events], list[_Move](), Counter[str | None]()
    while prompts := play.prompts(game, step.state):
        seat, prompt = next(iter(prompts.items()))
        on_clock[prompt.clock] += prompt.clock is not None
        view, index = game.view(step.state, seat), seating[seat]
        decision = SeriesDecision(
            game=game,
            options=options,
            view=view,
            random=generators[seat],
            stats=stats[index],
            spend_cap=spend_cap,
            state=step.state,
            events=events,
            names=names,
        )
        turn_too_long = on_clock[prompt.clock] > _LONGEST_TURN
        players_left = sum(not one.forfeited for one in stats)
        step, move = _play_decision(
            decision, players[index], dice, plan.on_failure, turn_too_long, players_left
        )
        if transcribe and move.by != "auto":
            transcript.append(decision_row(decision, move.action, move.by))
        events.append(step.events)
        moves.append(move)
    result: Result = step.state.result
    if plan.records:
        record = _record(plan, number, seed, options, events, moves, result)
        (plan.records / f"{game.id}-{number + 1:04}.json").write_bytes(RECORD.encode(record))
    result = _with_forfeits_last(result, [stats[index].forfeited for index in seating])
    seats = [seating.index(index) for index in range(len(seating))]
    ranks = {standing.seat: standing.rank for standing in result.standings}
    if transcribe:
        about = {"game": game.id, "deal": plan.deal(number), "seed": seed, "players": names}
        series.add_transcript(
            number, ({**about, **row, "rank": ranks.get(row["seat"], 1)} for row in transcript)
        )
    course = repr((seating, [(move.seat, move.action) for move in moves], step.state.result))
    return FinishedGame(
        number=number,
        ranks=[ranks.get(seat, 1) for seat in seats],
        outcomes=[float(seat in result.winners) if result.winners else 0.5 for seat in seats],
        stats=stats,
        fingerprint=sha256((course + seed * game.table_rules.secrets).encode()).hexdigest()[:16],
        packed_moves=pack_moves(game, ((move.seat, move.action, move.by) for move in moves)),
    )
