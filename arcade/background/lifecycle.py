"""Starts a Celery worker in this process, and stops all background work."""

import threading
from collections.abc import Sequence

from celery.worker import state as worker_state

from arcade.background import celery, scheduler
from arcade.background.task_pool import TaskPool


def start_worker(queues: Sequence[str]) -> threading.Thread:
    """Run the tasks and the periodic jobs of these queues. The thread ends when the worker does."""
    worker = celery.app.WorkController(
        pool_cls=TaskPool,
        queues=list(queues),
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    thread = threading.Thread(target=worker.start, name="worker", daemon=True)
    thread.start()
    scheduler.start(*queues)
    return thread


def stop() -> None:
    """Take no more work, without waiting. Whatever is dropped falls due again in the database.

    Before its thread ends, a worker returns the tasks that it has not begun to the broker. The child
    processes end with this one.
    """
    scheduler.stop()
    # Celery's own signal handlers stop a worker in this way.
    worker_state.should_stop = True  # type: ignore[assignment]
