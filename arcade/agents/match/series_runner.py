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

from arcade.agents.match.game_runner import play_game
from arcade.agents.match.plan import Plan, SeriesError
from arcade.agents.match.results import FinishedGame, VoidGame
from arcade.agents.match.spend_cap import SpendCap

_BATCH_SECONDS = 0.2
_worker_spend_cap: list[SpendCap] = []
"""A worker process is given the cap as it starts, because shared memory cannot be sent with a task."""


class _Batch(NamedTuple):
    played: list[FinishedGame | VoidGame]
    seconds: float
    stopped: SeriesError | None


def _play_or_void(plan: Plan, number: int, spend_cap: SpendCap) -> FinishedGame | VoidGame:
    try:
        return play_game(plan, number, spend_cap)
    except VoidGame as void:
        return void


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _start_worker(spend_cap: SpendCap) -> None:
    _worker_spend_cap.append(spend_cap)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a player prints is no part of the report.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _play_batch(plan: Plan, numbers: list[int]) -> _Batch:
    played, stopped, started = [], None, time.perf_counter()
    try:
        for number in numbers:
            played.append(_play_or_void(plan, number, _worker_spend_cap[0]))
    except SeriesError as error:
        stopped = error
    return _Batch(played, time.perf_counter() - started, stopped)


def _in_parallel(
    plan: Plan, numbers: deque[int], jobs: int, pool: ProcessPoolExecutor
) -> Iterator[FinishedGame | VoidGame]:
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
            finished = sum(isinstance(game, FinishedGame) for game in played)
            size = max(1, int(_BATCH_SECONDS * finished / seconds))
    if stopped:
        raise stopped


def play_games(
    plan: Plan, numbers: list[int], jobs: int, spend_cap: SpendCap
) -> Generator[FinishedGame | VoidGame, None, None]:
    """Yield each game as it ends. A single job plays in this process, where a debugger can stop it."""
    if min(jobs, len(numbers)) <= 1:
        yield from (_play_or_void(plan, number, spend_cap) for number in numbers)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (spend_cap,))
    try:
        yield from _in_parallel(plan, deque(numbers), jobs, pool)
    except BrokenExecutor:
        raise SeriesError("A player's process died. With --jobs 1 you can see why.") from None
    finally:
        for child in set(multiprocessing.active_children()) - others:
            child.terminate()
        pool.shutdown()
