"""The event loop on which models are waited for, so that a slow one holds no thread and no connection."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")

_log = logging.getLogger(__name__)
_starting = threading.Lock()
_loop: asyncio.AbstractEventLoop | None = None
_clerks = ThreadPoolExecutor(2, thread_name_prefix="ledger")


def _report(done: Future[None]) -> None:
    if error := done.exception():
        _log.error("A model's turn failed", exc_info=error)


def start(work: Coroutine[Any, Any, None]) -> Future[None]:
    global _loop
    with _starting:
        if _loop is None:
            _loop = asyncio.SelectorEventLoop()  # The same kind in a worker as in the server.
            threading.Thread(target=_loop.run_forever, name="models", daemon=True).start()
    done = asyncio.run_coroutine_threadsafe(work, _loop)
    done.add_done_callback(_report)
    return done


async def with_database(function: Callable[..., T], *args: object) -> T:
    def tidily() -> T:
        try:
            return function(*args)
        finally:
            close_old_connections()

    return await asyncio.wrap_future(_clerks.submit(tidily))
