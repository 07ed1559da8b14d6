"""A pool of child processes that takes the most urgent job first.

`ProcessPoolExecutor` alone has no priorities, and fails all its jobs when one process dies. So each child
here is an executor of one process, fed by a thread of its own.
"""

import heapq
import itertools
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from arcade.background import child
from arcade.background.backlog import Backlog

T = TypeVar("T")

_IDLE_SECONDS = 60
"""A spare process that has had no job for this long ends, to give its memory back."""


class _Job(NamedTuple):
    priority: int
    number: int
    function: Callable[..., Any]
    args: tuple[object, ...]
    future: Future[Any]


class _Child:
    """One child process, which is replaced when it dies."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self.executor = self._new_executor()

    def _new_executor(self) -> ProcessPoolExecutor:
        # A server exits without waiting for its children. Python clears up after them, and need not warn.
        os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), child.set_up, (self._niceness,))

    def run(self, job: _Job) -> Any:
        """A job is tried twice, as its process may have been killed, or ended as stuck after a sleep."""
        try:
            return self._run_once(job)
        except BrokenExecutor:
            return self._run_once(job)

    def _run_once(self, job: _Job) -> Any:
        try:
            return self.executor.submit(child.run_job, job.function, job.args).result()
        except BrokenExecutor:
            self.executor = self._new_executor()
            raise


class ProcessPool:
    """Grows to `most` processes while jobs wait, and shrinks to `keep` when it is idle."""

    def __init__(self, name: str, *, niceness: int, most: int = 1, keep: int = 1) -> None:
        self.niceness = niceness
        self._name, self._most, self._keep = name, most, keep
        self._backlog = Backlog(f"processes.{name}")
        self._numbers = itertools.count()
        self._changed = threading.Condition()
        self._waiting: list[_Job] = []
        self._size = self._idle = 0
        self._growing = False

    def submit(self, priority: int, function: Callable[..., T], args: tuple[object, ...]) -> Future[T]:
        """Queue a job. The lowest `priority` runs first, and equal ones run in the order that they came."""
        job = _Job(priority, next(self._numbers), function, args, Future())
        self._backlog.add(job.future)
        with self._changed:
            heapq.heappush(self._waiting, job)
            self._changed.notify()
            if len(self._waiting) > self._idle and self._size < self._most and not self._growing:
                warm_up_with = job if self._size else None
                self._size += 1
                self._growing = warm_up_with is not None
                threading.Thread(target=self._feed, args=[warm_up_with], name=self._name, daemon=True).start()
        return job.future

    def _feed(self, warm_up_with: _Job | None) -> None:
        process = _Child(self.niceness)
        if warm_up_with:
            # A new process takes seconds to load a game's code, and the older ones are free much sooner.
            # So it first runs a copy of a job, for which nobody waits.
            with suppress(Exception):
                process.run(warm_up_with)
            self._growing = False
        while job := self._next_job():
            if job.future.set_running_or_notify_cancel():
                try:
                    job.future.set_result(process.run(job))
                except Exception as error:
                    job.future.set_exception(error)
        process.executor.shutdown()

    def _next_job(self) -> _Job | None:
        """Wait for a job. Returns None when the calling thread's process is no longer needed."""
        with self._changed:
            self._idle += 1
            while not self._changed.wait_for(lambda: self._waiting, _IDLE_SECONDS):
                if self._size > self._keep:
                    self._size -= 1
                    break
            self._idle -= 1
            return heapq.heappop(self._waiting) if self._waiting else None
