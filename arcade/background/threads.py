"""The fixed thread pools, on which the event loops run anything that may block."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any, ParamSpec, TypeAlias, TypeVar

from django.db import connection

from arcade.background.backlog import Backlog

P = ParamSpec("P")
T = TypeVar("T")


class ThreadPool(ThreadPoolExecutor):
    """A pool that shows on /metrics. It starts a thread only when all its others are busy."""

    def __init__(self, name: str, size: int) -> None:
        super().__init__(size, thread_name_prefix=name)
        self.backlog = Backlog(f"threads.{name}")

    def submit(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job = super().submit(function, *args, **kwargs)
        self.backlog.add(job)
        return job


# Most API threads sleep through a shared commit. Pages have their own, so slow ones cannot hold up moves.
API = ThreadPool("api", 32)
PAGES = ThreadPool("pages", 6)
SPENDING = ThreadPool("spending", 2)
"""Reserves and settles what models' calls cost. Those writes share one lock, so two threads are enough."""

_Jobs: TypeAlias = dict[Hashable, Future[Any]]
_jobs_of_this_call: ContextVar[_Jobs | None] = ContextVar("jobs_of_this_call", default=None)


class _NotReady(BaseException):
    """Unwinds a function to `run`. It is not an `Exception`, which Django and DRF would turn into a 500."""

    def __init__(self, job: Future[Any]) -> None:
        self.job = job


async def run(function: Callable[..., T], *args: object, pool: ThreadPool = API) -> T:
    """Call the function on a pool's thread, and give that thread's database connection back afterwards.

    If the function asks `result_of` for a job that is not finished, its thread is freed. The job is awaited
    here, and the function is then called again from its start.
    """
    jobs: _Jobs = {}
    while True:
        try:
            return await asyncio.wrap_future(pool.submit(_call, function, args, jobs))
        except _NotReady as not_ready:
            waited_for = asyncio.wrap_future(not_ready.job)
        # The shield protects a job that others share. A job's error is raised in the function's next call.
        await asyncio.shield(asyncio.gather(waited_for, return_exceptions=True))


def _call(function: Callable[..., T], args: tuple[object, ...], jobs: _Jobs) -> T:
    token = _jobs_of_this_call.set(jobs)
    try:
        return function(*args)
    finally:
        _jobs_of_this_call.reset(token)
        connection.close_if_unusable_or_obsolete()


def result_of(key: Hashable, start: Callable[[], Future[T]]) -> T:
    """Return the result of a slow job to a view, which holds no thread while the job is unfinished.

    The view may be run again from its start (see `run`), so it must call this before it changes anything.
    `start` is called once for each key in a request. Outside `run`, this simply waits.
    """
    jobs = _jobs_of_this_call.get()
    if jobs is None:
        return wait_for(start())
    if key not in jobs:
        jobs[key] = start()
    job: Future[T] = jobs[key]
    if not job.done():
        raise _NotReady(job)
    return job.result()


def wait_for(job: Future[T]) -> T:
    """Block a task until its job is done. Many tasks wait at once, so none keeps a database connection."""
    if not connection.in_atomic_block:
        connection.close()
    return job.result()
