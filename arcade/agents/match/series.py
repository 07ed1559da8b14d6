"""Plays a series' games on every core."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from typing import NamedTuple

from arcade.agents.match.plan import CannotPlay, Plan, Played
from arcade.agents.match.purse import Purse
from arcade.agents.match.referee import play_game

_BATCH_SECONDS = 0.2
_purses: list[Purse] = []


class _Batch(NamedTuple):
    played: list[Played]
    seconds: float
    stopped: CannotPlay | None


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _settle_in(purse: Purse) -> None:
    _purses.append(purse)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a player prints is no part of the report.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _play_batch(plan: Plan, numbers: list[int]) -> _Batch:
    played, stopped, started = [], None, time.perf_counter()
    try:
        for number in numbers:
            played.append(play_game(plan, number, _purses[0]))
    except CannotPlay as error:
        stopped = error
    return _Batch(played, time.perf_counter() - started, stopped)


def _in_parallel(plan: Plan, numbers: deque[int], jobs: int, pool: ProcessPoolExecutor) -> Iterator[Played]:
    """Quick games go out in batches, as handing one to a process takes longer than playing it."""
    running: set[Future[_Batch]] = set()
    size, stopped = 1, None
    while running or (numbers and not stopped):
        while numbers and not stopped and len(running) < jobs:
            batch = [numbers.popleft() for _ in range(min(size, max(1, len(numbers) // jobs)))]
            running.add(pool.submit(_play_batch, plan, batch))
        done, running = wait(running, return_when=FIRST_COMPLETED)
        for played, seconds, error in (future.result() for future in done):
            yield from played
            stopped = stopped or error
            size = max(1, int(_BATCH_SECONDS * len(played) / seconds))
    if stopped:
        raise stopped


def play_all(plan: Plan, numbers: list[int], jobs: int, purse: Purse) -> Generator[Played, None, None]:
    """Each game as it ends. One job plays in this process, where a debugger can stop it."""
    if min(jobs, len(numbers)) <= 1:
        yield from (play_game(plan, number, purse) for number in numbers)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _settle_in, (purse,))
    try:
        yield from _in_parallel(plan, deque(numbers), jobs, pool)
    except BrokenExecutor:
        raise CannotPlay("A player's process died. With --jobs 1 you can see why.") from None
    finally:
        for child in set(multiprocessing.active_children()) - others:
            child.terminate()
        pool.shutdown()
