"""The house bot's turn: in its own seat, or standing in for someone else."""

import logging
import secrets
import threading
from concurrent.futures import BrokenExecutor, Future
from typing import Any

from arcade import thinking
from arcade.hosted import bot_jobs
from arcade.hosted.seat_offers import HOUSE
from arcade.tables import gameplay, writer
from arcade.tables.changes import Change, Outcome
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from games import play
from games.options import level_of
from games.record import By
from games.registry import GAMES

_log = logging.getLogger(__name__)
_thinking: set[tuple[str, int, int]] = set()


def is_open(table: Table, seat: int, decision_id: int) -> bool:
    """Another seat's move does not close a decision, so it wastes no thinking."""
    decision = table.decision_of(seat)
    return decision is not None and decision.id == decision_id and table.seats[seat].run_by_server


def _move(seat: int, decision_id: int, action: Any, by: By) -> Change:
    def change(table: Table, now: float) -> Outcome | Table:
        if not is_open(table, seat, decision_id):
            return table
        action_id = f"house-{seat}-{table.seq}-{secrets.token_hex(4)}"
        try:
            return gameplay.advance(table, seat, action, action_id, by, now)
        except Refusal as refusal:
            _log.error("Match %s: the house bot's move was refused (%s)", table.match_id, refusal.code)
            return gameplay.advance(table, seat, play.Timeout(), action_id, by, now)

    return change


def take_turn(table: Table, seat: int, decision_id: int) -> None:
    """Start thinking, and move when that is done. A bot whose own code fails plays the game's default."""
    key = (table.code, seat, decision_id)
    if key in _thinking:
        return
    hosted = table.seats[seat].hosted
    own_seat = hosted is not None and hosted.provider == HOUSE
    level = level_of(hosted.effort if hosted and own_seat else table.options.bot_level)
    urgency = thinking.Urgency.BOTS_ALONE if table.bots_only else thinking.Urgency.SOMEONE_WAITS

    def move(thought: Future[Any]) -> None:
        _thinking.discard(key)
        error = thought.exception()
        if isinstance(error, BrokenExecutor):
            _log.error("A bot's process died; it thinks again when its lease ends")
            return
        if error:
            _log.error("Match %s: the house bot failed", table.match_id, exc_info=error)
        action = play.Timeout() if error else thought.result()
        writer.submit(table.code, _move(seat, decision_id, action, "house" if own_seat else "standIn"))

    view = play.view(table.game, table.state, seat)
    _thinking.add(key)
    thinking.offload(urgency, bot_jobs.choose, table.game_id, view, level).add_done_callback(move)


def warm_up() -> None:
    """Compile the searches into their cache on disk, in a process that no table is waiting for."""

    def compile_all() -> None:
        with thinking.new_process() as process:
            for game_id in GAMES:
                process.submit(bot_jobs.warm_up, game_id).exception()

    threading.Thread(target=compile_all, name="warm-up", daemon=True).start()
