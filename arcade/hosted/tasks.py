"""The Celery tasks that move for bots and models. Each returns once its move is on disk."""

import logging
import threading
from collections.abc import Callable

from django.db import InterfaceError, OperationalError

from arcade.background import celery
from arcade.hosted import house_turn, model_turn, seat_offers
from arcade.tables import store, wall_time, writer
from arcade.tables.changes import Commit
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from games import play

_GIVE_UP_AFTER_SECONDS = 120
"""A turn that is this old and still fails gets the game's default move, so that the table can go on."""

_log = logging.getLogger(__name__)
_turns_under_way: set[tuple[str, int, int]] = set()
_lock = threading.Lock()


def dispatch(commits: list[Commit], **_: object) -> None:
    """Send a task for each decision that these commits hand to a bot or a model."""
    for commit in commits:
        for decision in commit.due:
            task = ask_model if seat_offers.is_model(commit.table.seats[decision.seat]) else ask_bot
            after_pause = (
                decision.server_acts_at if (decision.server_acts_at or 0) > wall_time.now() else None
            )
            celery.enqueue(task, commit.table.code, decision.seat, decision.id, at=after_pause)


@celery.app.task(name="bots.turn")
def ask_bot(code: str, seat: int, decision_id: int) -> None:
    _take_once(house_turn.take_turn, code, seat, decision_id)


@celery.app.task(name="models.turn")
def ask_model(code: str, seat: int, decision_id: int) -> None:
    _take_once(model_turn.take_turn, code, seat, decision_id)


def _take_once(take_turn: Callable[[Table, int, int], None], code: str, seat: int, decision_id: int) -> None:
    """A slow turn is handed out again when its lease ends. The second task leaves it to the first."""
    key = (code, seat, decision_id)
    with _lock:
        if key in _turns_under_way:
            return
        _turns_under_way.add(key)
    try:
        table = writer.with_downtime_given_back(store.load(code))
        if not table.unreadable and house_turn.is_open(table, seat, decision_id):
            _take_or_give_up(take_turn, table, seat, decision_id)
    finally:
        _turns_under_way.remove(key)


def _take_or_give_up(
    take_turn: Callable[[Table, int, int], None], table: Table, seat: int, decision_id: int
) -> None:
    try:
        take_turn(table, seat, decision_id)
    except (OperationalError, InterfaceError, Refusal):
        raise  # The database is down or busy, which must not cost the seat its turn.
    except Exception:
        decision = table.decision_of(seat)
        if decision and wall_time.now() < decision.opened + _GIVE_UP_AFTER_SECONDS:
            raise
        _log.exception("Match %s: a turn keeps failing, so the default move is played", table.match.id)
        writer.write(table.code, house_turn.move(seat, decision_id, play.Timeout(), "timeout"))
