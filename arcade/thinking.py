"""Runs heavy pure functions in low-priority child processes, so that they never slow a move."""

import faulthandler
import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from enum import IntEnum
from functools import cache
from queue import PriorityQueue
from typing import Any, NamedTuple, TypeVar

from django.conf import settings

T = TypeVar("T")

_STUCK_AFTER = 120


class Urgency(IntEnum):
    SOMEONE_WAITS = 0
    BOTS_ALONE = 1
    PAPERWORK = 2
    PICTURE = 3
    """These have a process of their own, so that they and the bots never wait for each other."""


class _Job(NamedTuple):
    urgency: Urgency
    number: int
    function: Callable[..., Any]
    args: tuple[object, ...]
    reply: Future[Any]


_numbers = itertools.count()
_starting = threading.Lock()


def _settle_in() -> None:
    """Give way to everything else on the machine, and end with the parent even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def new_process() -> ProcessPoolExecutor:
    # A server stops without waiting for its children. Python clears up after them, and need not warn of it.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)


def _watched(function: Callable[..., T], args: tuple[object, ...]) -> T:
    """A job that never ends takes its process with it, and not every bot on the site."""
    faulthandler.dump_traceback_later(_STUCK_AFTER, exit=True)
    try:
        return function(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()


class _Thinker:
    """One child process, which is replaced when it dies."""

    def __init__(self) -> None:
        self.process = new_process()

    def run(self, job: _Job) -> Any:
        """A job is tried twice, as its process may have been killed, or ended as stuck after a sleep."""
        try:
            return self._run_once(job)
        except BrokenExecutor:
            return self._run_once(job)

    def _run_once(self, job: _Job) -> Any:
        try:
            return self.process.submit(_watched, job.function, job.args).result()
        except BrokenExecutor:
            self.process = new_process()
            raise


def _feed(jobs: PriorityQueue[_Job]) -> None:
    thinker = _Thinker()
    while True:
        job = jobs.get()
        if not job.reply.set_running_or_notify_cancel():
            continue
        try:
            job.reply.set_result(thinker.run(job))
        except Exception as error:
            job.reply.set_exception(error)


@cache
def _queue(for_pictures: bool) -> PriorityQueue[_Job]:
    jobs: PriorityQueue[_Job] = PriorityQueue()
    for _ in range(1 if for_pictures else settings.ARCADE_BOT_PROCESSES):
        threading.Thread(target=_feed, args=[jobs], name="thinking", daemon=True).start()
    return jobs


def offload(urgency: Urgency, function: Callable[..., T], *args: object) -> Future[T]:
    """`function` must be importable without Django. The future's callbacks run on a feeder thread."""
    job = _Job(urgency, next(_numbers), function, args, Future())
    with _starting:
        _queue(urgency is Urgency.PICTURE).put(job)
    return job.reply
