"""Runs heavy pure functions in child processes, so that they never slow the server.

A running job cannot be interrupted. So kinds of work that must not wait for each other have separate pools,
and the operating system shares the cores between them by their niceness.
"""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum
from typing import TypeVar

from django.conf import settings

from arcade.background.process_pool import ProcessPool

T = TypeVar("T")

_QUICK_MOVES = ProcessPool("quick_moves", niceness=5, most=settings.ARCADE_BOT_PROCESSES)
_SEARCHES = ProcessPool("searches", niceness=10, most=settings.ARCADE_BOT_PROCESSES)
_REPLAYS = ProcessPool("replays", niceness=10)
_PICTURES = ProcessPool("pictures", niceness=10)
_SPARE_TIME = ProcessPool("spare_time", niceness=19, keep=0)


class Work(Enum):
    """A kind of job: the pool that runs it, and its priority there. The lowest number goes first."""

    QUICK_MOVE = _QUICK_MOVES, 0
    QUICK_MOVE_AMONG_BOTS = _QUICK_MOVES, 1
    SEARCH = _SEARCHES, 0
    SEARCH_AMONG_BOTS = _SEARCHES, 1
    REPLAY_FOR_A_PAGE = _REPLAYS, 0
    SUMMARIES = _REPLAYS, 1
    PICTURE = _PICTURES, 0
    SPARE_TIME = _SPARE_TIME, 0
    """Long work that must never hold up a move. It gets the CPU that everything else leaves."""

    def __init__(self, pool: ProcessPool, priority: int) -> None:
        self.pool = pool
        self.priority = priority


def submit(work: Work, function: Callable[..., T], *args: object) -> Future[T]:
    """Start a job. `function` must be importable without Django, and pure, because it may be run twice."""
    return work.pool.submit(work.priority, function, args)
