"""Counts the jobs of each executor in this process, for /metrics."""

import threading
import time
from concurrent.futures import Future
from typing import Any, NamedTuple


class Reading(NamedTuple):
    unfinished: int
    """The jobs that are waiting or running."""
    oldest_seconds: float
    finished: int


class Backlog:
    """The unfinished jobs of one executor."""

    def __init__(self, executor: str) -> None:
        self._submitted_at: dict[Future[Any], float] = {}
        self._finished = 0
        self._lock = threading.Lock()
        _backlogs[executor] = self

    def add(self, job: Future[Any]) -> None:
        with self._lock:
            self._submitted_at[job] = time.monotonic()
        job.add_done_callback(self._remove)

    def _remove(self, job: Future[Any]) -> None:
        with self._lock:
            del self._submitted_at[job]
            self._finished += 1

    def jobs(self) -> list[Future[Any]]:
        with self._lock:
            return list(self._submitted_at)

    def read(self) -> Reading:
        with self._lock:
            now = time.monotonic()
            oldest = next(iter(self._submitted_at.values()), now)
            return Reading(len(self._submitted_at), now - oldest, self._finished)


_backlogs: dict[str, Backlog] = {}


def read_all() -> dict[str, Reading]:
    """The state of every executor, by its name."""
    return {executor: backlog.read() for executor, backlog in list(_backlogs.items())}
