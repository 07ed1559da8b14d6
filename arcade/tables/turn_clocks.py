"""The table's clocks: when each decision is due, and when the server next has work to do."""

import math
from dataclasses import replace
from typing import Any

from arcade.tables import forced_move_timing, showing_up
from arcade.tables.changes import StepEntry
from arcade.tables.table import Table
from arcade.tables.values.clocks import Clocks, Decision, PausedClock
from arcade.tables.values.time_and_presence import Now
from games import play
from games.contract import Prompt

AUTO_DELAY = 1.0
DAY = 24 * 3600
_UNSTARTED_LIFE = DAY
_UNSTARTED_LIFE_OVER_DAYS = 14 * DAY
_PAUSES = {"slow": 2.0, "normal": 0.9, "fast": 0.3, "instant": 0.0}
_LEASE = 10.0
_UNTIMED_SECONDS = 30 * 60
"""An untimed game keeps this deadline out of sight, so that it is cleared if its player has gone."""


def after_step(table: Table, state: Any, entry: StepEntry, now: Now) -> Clocks:
    """The table's clocks, once that step has led to that state."""
    table = showing_up.after_step(table, entry)
    asked = play.prompts(table.game, state)
    paused = {pause.seat: pause for pause in table.clocks.paused}
    for old in table.clocks.decisions:
        if old.prompt.clock:
            remaining = max(0, (old.full_deadline or old.deadline) - _bank(table, old.seat) - now.time)
            paused[old.seat] = PausedClock(seat=old.seat, clock=old.prompt.clock, remaining=remaining)
    kept = {
        old.seat: old
        for old in table.clocks.decisions
        if old.seat != entry.seat and old.prompt == asked.get(old.seat)
    }
    if table.options.bank_seconds:
        seats = range(len(table.seats))
        banks = tuple(_bank(table, n) if n in kept else bank_left(table, n, now.time) for n in seats)
        table = replace(table, clocks=replace(table.clocks, banks=banks))
    decisions = []
    for seat, prompt in asked.items():
        pause = paused.pop(seat) if seat in paused and paused[seat].clock == prompt.clock else None
        if seat in kept:
            decisions.append(kept[seat])
            continue
        decision = _open(table, seat, prompt, pause, entry, now.is_online(table.seats[seat]))
        decisions.append(forced_move_timing.scheduled(table, state, decision))
    return replace(table.clocks, decisions=tuple(decisions), paused=tuple(paused.values()))


def stopped(table: Table, now: Now) -> Clocks:
    """The table's clocks, once its game is over."""
    banks = tuple(bank_left(table, seat, now.time) for seat in range(len(table.clocks.banks)))
    return replace(table.clocks, match_deadline=None, decisions=(), paused=(), banks=banks)


def _bank(table: Table, seat: int) -> float:
    return table.clocks.banks[seat] if table.clocks.banks else table.options.bank_seconds


def bank_left(table: Table, number: int, now: float) -> float:
    """The seconds in that seat's bank. A house bot spends none, because any delay is the site's own."""
    seat, decision = table.seats[number], table.decision_of(number)
    if decision is None or seat.control == "bot" or (seat.hosted and seat.hosted.provider == "house"):
        return _bank(table, number)
    return min(_bank(table, number), max(0, (decision.full_deadline or decision.deadline) - now))


def _allowance(table: Table, prompt: Prompt) -> int:
    options = table.options
    if table.untimed:
        return _UNTIMED_SECONDS
    if options.turn_days:
        return options.turn_days * DAY
    return min(prompt.seconds or options.turn_seconds, options.turn_seconds)


def match_seconds(table: Table) -> int | None:
    """The time limit of the whole match. Days replace it, unless there is no player to take days."""
    if table.untimed:
        return None
    return (
        None if table.options.turn_days and not table.bots_only else table.game.match_seconds(table.options)
    )


def _shorter_allowance(table: Table, seat: int, online: bool) -> float | None:
    """The seconds for a seat that owes its first move, or for a person who is offline."""
    if showing_up.must_hurry(table, seat):
        return showing_up.FIRST_MOVE_SECONDS + _bank(table, seat)
    if table.options.turn_days or online or table.seats[seat].kind != "human":
        return None
    return table.game.table_rules.offline_seconds


def _open(
    table: Table, seat: int, prompt: Prompt, pause: PausedClock | None, entry: StepEntry, online: bool
) -> Decision:
    now = entry.at
    old = table.decision_of(seat)
    if pause and old and old.prompt.clock == prompt.clock:
        deadline = old.full_deadline or old.deadline
    else:
        deadline = now + (pause.remaining if pause else _allowance(table, prompt)) + _bank(table, seat)
    short = None if table.untimed else _shorter_allowance(table, seat, online)
    shortened = short and now + short < deadline
    return Decision(
        seat=seat,
        id=entry.seq,
        prompt=prompt,
        opened=now,
        deadline=now + short if short and shortened else deadline,
        full_deadline=deadline if shortened else None,
        was_online=online,
        server_acts_at=_server_acts_at(table, seat, prompt, now),
    )


def started(table: Table, now: float) -> Table:
    """An untimed game with its usual clocks running from now."""
    assert table.first_game
    length, deadline = table.game.match_seconds(table.options), now + table.options.turn_seconds
    clocks = replace(
        table.clocks,
        decisions=tuple(replace(decision, deadline=deadline) for decision in table.clocks.decisions),
        paused=(),
        match_deadline=now + length if length else None,
    )
    return replace(table, clocks=clocks, first_game=replace(table.first_game, untimed=False))


def bot_pause(table: Table) -> float:
    """How long a bot or a model waits before it starts on a move, so that people can follow the game."""
    return _PAUSES[table.speed] * table.game.table_rules.pace


def is_declined_in_advance(table: Table, seat: int, prompt: Prompt) -> bool:
    """It never depends on what the seat holds, so a quick answer shows nothing about its hand."""
    return seat in table.clocks.declining and prompt.kind in table.game.table_rules.declines


def _server_acts_at(table: Table, number: int, prompt: Prompt, now: float) -> float | None:
    seat = table.seats[number]
    if seat.run_by_server:
        return now + bot_pause(table)
    return now + AUTO_DELAY if seat.on_defaults or is_declined_in_advance(table, number, prompt) else None


def rescheduled(table: Table, seat: int, now: float) -> Table:
    """After a change in who moves for the seat."""
    decision = table.decision_of(seat)
    if decision is None:
        return table
    acts_at = _server_acts_at(table, seat, decision.prompt, now)
    return table.with_decision(replace(decision, server_acts_at=acts_at, attempts=0, is_forced=False))


def restored(table: Table, seat: int) -> Table:
    """Give a person who has come back the rest of their time."""
    decision = table.decision_of(seat)
    if decision is None or decision.full_deadline is None or showing_up.must_hurry(table, seat):
        return table
    return table.with_decision(replace(decision, deadline=decision.full_deadline, full_deadline=None))


def times_out_at(table: Table, decision: Decision) -> float:
    """A seat that the server plays never times out, because any delay is the site's own."""
    return math.inf if table.seats[decision.seat].run_by_server else decision.deadline


def lease_work(table: Table, now: float) -> tuple[Table, tuple[Decision, ...]]:
    """Take the decisions to hand to a bot or a model. Each falls due again if it is not made in time.

    A new decision is taken at once, and its task waits until `server_acts_at`. That saves a second commit.
    """
    due = []
    for decision in table.clocks.decisions:
        if decision.server_acts_at is None or not table.seats[decision.seat].run_by_server:
            continue
        if decision.attempts == 0 or decision.server_acts_at <= now:
            due.append(decision)
            lease_ends = max(now, decision.server_acts_at) + _LEASE * 2 ** min(decision.attempts, 2)
            table = table.with_decision(
                replace(decision, server_acts_at=lease_ends, attempts=decision.attempts + 1)
            )
    return table, tuple(due)


def start_by(table: Table) -> float:
    """When a room that has not started is cleared."""
    life = _UNSTARTED_LIFE_OVER_DAYS if table.options.turn_days else _UNSTARTED_LIFE
    return table.clocks.start_by or table.created + life


def wake_at(table: Table) -> float | None:
    """The next time at which the server has something to do at this table."""
    if table.status == "waiting":
        return start_by(table)
    if table.status == "finished":
        return table.match.finished  # The room is due until its summary is stored.
    moments = [table.clocks.match_deadline]
    for decision in table.clocks.decisions:
        moments += (times_out_at(table, decision), decision.server_acts_at)
    return min(moment for moment in moments if moment is not None)
