"""The fixed pools on which anything that may block is run."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connections

T = TypeVar("T")

# Most of these sleep through a shared commit. Pages have their own, so that slow ones cannot hold up moves.
API = ThreadPoolExecutor(32, thread_name_prefix="api")
PAGES = ThreadPoolExecutor(6, thread_name_prefix="page")


def _tidily(function: Callable[..., T], args: tuple[object, ...]) -> T:
    try:
        return function(*args)
    finally:
        connections["default"].close_if_unusable_or_obsolete()


def run(function: Callable[..., T], *args: object, pool: ThreadPoolExecutor = API) -> Awaitable[T]:
    """The database connection is given back afterwards, so that whoever waits next holds none."""
    return asyncio.get_running_loop().run_in_executor(pool, _tidily, function, args)
