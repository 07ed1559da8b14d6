"""When the server plays a forced move for an agent that has asked it to.

In a game with secrets, having one legal move shows what a hand lacks, so such a move must look like any
other of that seat's. It is played after a pause that imitates one of the agent's own thinking times. The
server cannot imitate a very quick agent, so the agent's own moves wait for the same shortest pause.
"""

from dataclasses import replace
from random import Random
from typing import Any

from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.forced_moves import ForcedMoves, ThinkingTime
from games import play

SWEEP_SECONDS = 0.25
"""How often the server looks for rooms that are due. A forced move is late by up to this much."""
_SHORTEST_PAUSE = (0.25, 0.75)
_SPREAD = 0.1
"""The standard deviation of the logarithm of a pause, around the thinking time that it imitates."""
_TIMES_KEPT = 24
_SAFE_MARGIN = 3.0


def _chance(table: Table, decision: Decision) -> Random:
    """A change must be repeatable, and the pause must be secret. The match's seed is both."""
    return Random(f"{table.match.seed} pause {decision.seat} {decision.id}")


def scheduled(table: Table, state: Any, decision: Decision) -> Decision:
    """A decision that has opened in that state, marked with the time to play it if it is forced."""
    seat = table.seats[decision.seat]
    if seat.forced_moves is None or decision.server_acts_at is not None:
        return decision
    view = play.view(table.game, state, decision.seat)
    if play.forced(table.game, view) is not None:  # The whole table can tell, so there is nothing to hide.
        return replace(decision, is_forced=True, server_acts_at=decision.opened)
    if seat.timeouts or not decision.was_online:
        # A move from a seat that seems to be gone would be known to be forced, so the agent is asked.
        return decision
    times = seat.forced_moves.thinking_times
    if not times or play.only_move(table.game, view) is None:  # With no time to imitate, the agent is asked.
        return decision
    chance = _chance(table, decision)
    imitated = chance.choice([time for time in times if time.kind == decision.prompt.kind] or times)
    pause = max(imitated.seconds * chance.lognormvariate(0, _SPREAD), chance.uniform(*_SHORTEST_PAUSE))
    # A turn's decisions can share one clock, so the pause leaves some of it. A fixed share would stand out.
    longest = (decision.deadline - decision.opened) * chance.uniform(0.5, 0.9)
    return replace(decision, is_forced=True, server_acts_at=decision.opened + min(pause, longest))


def seconds_to_hold(table: Table, decision: Decision, now: float) -> float:
    """How long a move that the agent has sent now is held back. Near the deadline it is never held."""
    if table.seats[decision.seat].forced_moves is None or not table.game.table_rules.secrets:
        return 0
    chance = _chance(table, decision)
    pause = chance.uniform(*_SHORTEST_PAUSE) + chance.uniform(0, SWEEP_SECONDS)
    return 0 if decision.deadline - now < _SAFE_MARGIN else max(0, decision.opened + pause - now)


def with_thinking_time(table: Table, decision: Decision, answered: float) -> Table:
    """Remember how long the agent took, if its forced moves are played for it."""
    seat = table.seats[decision.seat]
    if seat.forced_moves is None or not table.game.table_rules.secrets:
        return table
    latest = ThinkingTime(kind=decision.prompt.kind, seconds=round(max(0, answered - decision.opened), 3))
    times = (*seat.forced_moves.thinking_times, latest)[-_TIMES_KEPT:]
    return table.with_seat(decision.seat, replace(seat, forced_moves=ForcedMoves(thinking_times=times)))
