"""An event loop on a thread of its own, for coroutines that belong to no request, such as models' calls."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

from arcade.background.backlog import Backlog

T = TypeVar("T")

_backlog = Backlog("event_loop")
_starting = threading.Lock()
_loop: asyncio.AbstractEventLoop | None = None


def get() -> asyncio.AbstractEventLoop:
    """The loop, which starts on first use."""
    global _loop
    with _starting:
        if _loop is None:
            _loop = asyncio.SelectorEventLoop()
            threading.Thread(target=_loop.run_forever, name="event-loop", daemon=True).start()
    return _loop


def submit(coroutine: Coroutine[Any, Any, T]) -> Future[T]:
    job = asyncio.run_coroutine_threadsafe(coroutine, get())
    _backlog.add(job)
    return job
