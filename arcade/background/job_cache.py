"""Lets callers who want the same result share one job, and remembers the latest results."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class TooManyJobs(Exception):
    """The cache already has as many unfinished jobs as it allows."""


class JobCache(Generic[T]):
    """Jobs by key. A job that failed is started again by the next caller who wants it."""

    def __init__(self, size: int, most_unfinished: int | None = None) -> None:
        self.size = size
        self.most_unfinished = most_unfinished
        self._jobs: dict[Hashable, Future[T]] = {}  # The most recently wanted is last.
        self._lock = threading.Lock()

    def __contains__(self, key: Hashable) -> bool:
        job = self._jobs.get(key)
        return job is not None and not (job.done() and (job.cancelled() or job.exception()))

    def get_or_start(self, key: Hashable, start: Callable[[], Future[T]]) -> Future[T]:
        """The job for that key. `start` makes it if there is none, and must return at once."""
        with self._lock:
            if key in self:
                job = self._jobs[key]
            else:
                unfinished = sum(not other.done() for other in self._jobs.values())
                if self.most_unfinished is not None and unfinished >= self.most_unfinished:
                    raise TooManyJobs
                job = start()
            self._jobs.pop(key, None)
            self._jobs[key] = job
            if (excess := len(self._jobs) - self.size) > 0:
                for old in [old for old, other in self._jobs.items() if other.done()][:excess]:
                    del self._jobs[old]
            return job

    def clear(self) -> None:
        with self._lock:
            self._jobs.clear()
