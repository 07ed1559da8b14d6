"""The house bot's turn: in its own seat, or standing in for someone else."""

import logging
import secrets
from collections import defaultdict, deque
from concurrent.futures import BrokenExecutor
from typing import Any

from arcade.background import cpu_jobs, threads
from arcade.background.cpu_jobs import Work
from arcade.hosted import bot_jobs
from arcade.hosted.seat_offers import HOUSE
from arcade.tables import gameplay, writer
from arcade.tables.changes import Change, ChangeResult
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from games import play
from games.options import Level, level_of
from games.record import By
from games.registry import GAMES

_QUICK_SECONDS = 0.01
_MOVES_MEASURED = 50

_log = logging.getLogger(__name__)
_hard_move_seconds: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_MOVES_MEASURED))
"""For each game, the CPU time of the Hard bot's latest moves."""


def is_open(table: Table, seat: int, decision_id: int) -> bool:
    """Whether the server still owes that decision. Another seat's move does not close it."""
    decision = table.decision_of(seat)
    return decision is not None and decision.id == decision_id and table.seats[seat].run_by_server


def move(seat: int, decision_id: int, action: Any, by: By) -> Change:
    """The change that plays the action, unless the decision has been closed meanwhile."""

    unique = secrets.token_hex(4)

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if not is_open(table, seat, decision_id):
            return table
        action_id = f"house-{seat}-{table.seq}-{unique}"
        try:
            return gameplay.advance(table, seat, action, action_id, by, now)
        except Refusal as refusal:
            _log.error("Match %s: the house bot's move was refused (%s)", table.match.id, refusal.code)
            return gameplay.advance(table, seat, play.Timeout(), action_id, by, now)

    return change


def _is_quick(game_id: str, level: Level) -> bool:
    """Easy and Medium are quick in every game. Hard counts as quick only once all its latest moves were."""
    if level != "high":
        return True
    latest = list(_hard_move_seconds[game_id])
    return len(latest) == _MOVES_MEASURED and max(latest) < _QUICK_SECONDS


def _choose(table: Table, seat: int, level: Level) -> Any:
    """Wait for a child process to choose the seat's action."""
    if _is_quick(table.game_id, level):
        work = Work.QUICK_MOVE_AMONG_BOTS if table.bots_only else Work.QUICK_MOVE
    else:
        work = Work.SEARCH_AMONG_BOTS if table.bots_only else Work.SEARCH
    view = play.view(table.game, table.state, seat)
    job = cpu_jobs.submit(work, bot_jobs.timed, bot_jobs.choose, table.game_id, view, level)
    action, seconds = threads.wait_for(job)
    if level == "high":
        _hard_move_seconds[table.game_id].append(seconds)
    return action


def take_turn(table: Table, seat: int, decision_id: int) -> None:
    """Choose a move and commit it. A bot whose own code fails plays the game's default."""
    hosted = table.seats[seat].hosted
    own_seat = hosted is not None and hosted.provider == HOUSE
    level = level_of(hosted.effort if hosted and own_seat else table.options.bot_level)
    try:
        action = _choose(table, seat, level)
    except BrokenExecutor:
        raise  # The process died, which need not be the bot's fault. The turn is handed out again.
    except Exception:
        _log.exception("Match %s: the house bot failed", table.match.id)
        action = play.Timeout()
    writer.write(table.code, move(seat, decision_id, action, "house" if own_seat else "standIn"))


def warm_up() -> None:
    """Compile the searches into their cache on disk, in a process that no table is waiting for."""
    for game_id in GAMES:
        cpu_jobs.submit(Work.SPARE_TIME, bot_jobs.warm_up, game_id)
