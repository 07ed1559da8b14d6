"""The Celery pool that runs a worker's tasks, with separate threads for each queue."""

from collections.abc import Callable
from concurrent.futures import wait
from typing import Any

from celery.concurrency.base import BasePool, apply_target

from arcade.background.threads import ThreadPool

# A bot's or a model's task sleeps until its move is made. There is a thread for each one, so that the order
# of moves is decided by the child processes' priorities and not by who first got a thread.
_THREADS = {"deadlines": 4, "bots": 2000, "models": 1000, "matches": 4}
_SECONDS_TO_FINISH = 1


class TaskPool(BasePool):
    """With Celery's own thread pool, a crowd of waiting bots would hold up the deadlines."""

    body_can_be_buffer = True
    signal_safe = False

    def on_start(self) -> None:
        self.pools = {queue: ThreadPool(queue, size) for queue, size in _THREADS.items()}

    def on_apply(
        self,
        target: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        callback: Callable[..., Any],
        accept_callback: Callable[..., Any],
        **_: object,
    ) -> None:
        queue = args[0].partition(".")[0]  # The first argument is the task's name.
        self.pools[queue].submit(apply_target, target, args, kwargs, callback, accept_callback)

    def on_stop(self) -> None:
        """Give the running tasks a moment. What they leave undone falls due again."""
        wait([job for pool in self.pools.values() for job in pool.backlog.jobs()], _SECONDS_TO_FINISH)
