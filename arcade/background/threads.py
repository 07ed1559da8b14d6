"""The fixed thread pools, on which the event loops run anything that may block."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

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
MATCHMAKING = ThreadPool("matchmaking", 2)
"""Writes seeks and challenges. They queue for one lock, and here they do so with no database connection."""
SPENDING = ThreadPool("spending", 2)
"""Reserves and settles what models' calls cost. Those writes share one lock, so two threads are enough."""


async def run(function: Callable[..., T], *args: object, pool: ThreadPool = API) -> T:
    """Call the function on a pool's thread, and give that thread's database connection back afterwards."""
    return await asyncio.wrap_future(pool.submit(_call, function, args))


async def run_for_page(function: Callable[..., T], *args: object) -> T:
    """Like `run`, for a slow read that must not hold up the tables."""
    return await run(function, *args, pool=PAGES)


def _call(function: Callable[..., T], args: tuple[object, ...]) -> T:
    try:
        return function(*args)
    finally:
        connection.close_if_unusable_or_obsolete()


def wait_for(job: Future[T]) -> T:
    """Block a task until its job is done. Many tasks wait at once, so none keeps a database connection."""
    if not connection.in_atomic_block:
        connection.close()
    return job.result()
