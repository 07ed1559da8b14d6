"""Runs the site's periodic jobs. One line adds a job:

    @scheduler.every(60, roles=["matches"])
    def send_reminders() -> None: ...

A process's roles are `web` if it serves requests, and the names of the queues that it works on. A job runs
in every process that has one of its roles, so it must be safe to run in several at once. Its module must be
imported when Django starts, for instance in its app's `ready`.
"""

import logging
import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future
from typing import TypeVar

from django.db import Error, close_old_connections
from redis import RedisError

from arcade.background.backlog import Backlog

F = TypeVar("F", bound=Callable[[], object])

_log = logging.getLogger(__name__)


class _Job:
    """A job has a thread of its own, so it never overlaps itself and a slow one delays no other."""

    def __init__(
        self, function: Callable[[], object], seconds: float, first_after: float, roles: Collection[str]
    ) -> None:
        self.function, self.seconds, self.first_after, self.roles = function, seconds, first_after, roles
        self.name = function.__name__
        self.started = False
        self._is_failing = False

    def repeat_until(self, stopped: threading.Event) -> None:
        backlog, pause = Backlog(f"periodic.{self.name}"), self.first_after
        while not stopped.wait(pause):
            this_run: Future[None] = Future()
            backlog.add(this_run)
            self._run_once()
            this_run.set_result(None)
            pause = self.seconds

    def _run_once(self) -> None:
        """A run of failures is logged once, because some jobs run four times a second."""
        try:
            self.function()
            self._is_failing = False
        except Exception as error:
            if not self._is_failing:
                is_outage = isinstance(error, Error | RedisError)
                reason = str(error).partition("\n")[0]
                _log.error("The periodic job %s failed: %s", self.name, reason, exc_info=not is_outage)
            self._is_failing = True
        close_old_connections()


class Scheduler:
    def __init__(self) -> None:
        self._jobs: list[_Job] = []
        self._roles: set[str] = set()
        self._stopped = threading.Event()
        self._lock = threading.Lock()

    def every(
        self, seconds: float, *, roles: Collection[str], first_after: float | None = None
    ) -> Callable[[F], F]:
        """Call the decorated function again and again, that many seconds after its last call ended."""

        def register(function: F) -> F:
            self._jobs.append(_Job(function, seconds, seconds if first_after is None else first_after, roles))
            self.start()
            return function

        return register

    def start(self, *roles: str) -> None:
        """Add roles to this process, and start those of their jobs that are not running yet."""
        with self._lock:
            self._roles.update(roles)
            for job in self._jobs:
                if not job.started and self._roles.intersection(job.roles):
                    job.started = True
                    threading.Thread(
                        target=job.repeat_until, args=[self._stopped], name=job.name, daemon=True
                    ).start()

    def stop(self) -> None:
        self._stopped.set()


_scheduler = Scheduler()
every, start, stop = _scheduler.every, _scheduler.start, _scheduler.stop
