"""Plays the games of one or more series on every core."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from typing import NamedTuple, TypeAlias

from arcade.agents.match.game_review import with_review
from arcade.agents.match.game_runner import play_game
from arcade.agents.match.plan import SeriesError
from arcade.agents.match.results import FinishedGame, VoidGame
from arcade.agents.match.saved_series import SavedSeries
from arcade.agents.match.spend_cap import SpendCap

_BATCH_SECONDS = 0.2
_worker_spend_cap: list[SpendCap] = []
"""A worker process is given the cap as it starts, because shared memory cannot be sent with a task."""


class Task(NamedTuple):
    """One game to play or to review."""

    series: SavedSeries
    number: int
    saved: FinishedGame | None = None
    """The game, if it has been played and lacks only its review."""


Played: TypeAlias = FinishedGame | VoidGame


class _Batch(NamedTuple):
    played: list[Played]
    seconds: float
    stopped: SeriesError | None


def _play_or_void(task: Task, spend_cap: SpendCap) -> Played:
    try:
        game = task.saved or play_game(task.series, task.number, spend_cap)
    except VoidGame as void:
        return void
    return with_review(task.series.plan, game) if task.series.plan.review else game


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _start_worker(spend_cap: SpendCap) -> None:
    _worker_spend_cap.append(spend_cap)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a player prints is no part of the report.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _play_batch(tasks: list[Task]) -> _Batch:
    played, stopped, started = [], None, time.perf_counter()
    try:
        for task in tasks:
            played.append(_play_or_void(task, _worker_spend_cap[0]))
    except SeriesError as error:
        stopped = error
    return _Batch(played, time.perf_counter() - started, stopped)


def _in_parallel(tasks: deque[Task], jobs: int, pool: ProcessPoolExecutor) -> Iterator[tuple[Task, Played]]:
    """Quick games go out in batches, as handing one to a process takes longer than playing it."""
    running: dict[Future[_Batch], list[Task]] = {}
    sizes: dict[SavedSeries, int] = {}
    stopped = None
    while running or (tasks and not stopped):
        while tasks and not stopped and len(running) < jobs:
            batch = [tasks.popleft()]
            size = min(sizes.get(batch[0].series, 1), len(tasks) // jobs)
            while len(batch) < size and tasks[0].series is batch[0].series:
                batch.append(tasks.popleft())
            running[pool.submit(_play_batch, batch)] = batch
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            batch, (played, seconds, error) = running.pop(future), future.result()
            yield from zip(batch, played, strict=False)
            stopped = stopped or error
            finished = sum(isinstance(game, FinishedGame) for game in played)
            sizes[batch[0].series] = int(_BATCH_SECONDS * finished / seconds)
    if stopped:
        raise stopped


def play_games(
    tasks: list[Task], jobs: int, spend_cap: SpendCap
) -> Generator[tuple[Task, Played], None, None]:
    """Yield each game as it ends. A single job plays in this process, where a debugger can stop it."""
    if min(jobs, len(tasks)) <= 1:
        yield from ((task, _play_or_void(task, spend_cap)) for task in tasks)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (spend_cap,))
    try:
        yield from _in_parallel(deque(tasks), jobs, pool)
    except BrokenExecutor:
        raise SeriesError("A player's process died. With --jobs 1 you can see why.") from None
    finally:
        for child in set(multiprocessing.active_children()) - others:
            child.terminate()
        pool.shutdown()
