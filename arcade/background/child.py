"""The code that every child process runs around its jobs. It imports no Django."""

import faulthandler
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_STUCK_AFTER_SECONDS = 120


def set_up(niceness: int) -> None:
    """Give way to the server, and end with the parent process even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def run_job(function: Callable[..., T], args: tuple[object, ...]) -> T:
    """Call the function. If it never returns, the process exits, so that a new one takes the next job."""
    faulthandler.dump_traceback_later(_STUCK_AFTER_SECONDS, exit=True)
    try:
        return function(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()
