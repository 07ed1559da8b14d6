"""The Celery application, and how tasks are sent to it.

The database records what is due, and hands it out again if it is not done. So a lost task is only a late one.
"""

import logging
import os
from datetime import UTC, datetime
from typing import Any

from celery import Celery, Task, signals
from django.db import connection
from kombu.exceptions import ChannelError

from arcade.background.threads import ThreadPool

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")

QUEUES = ("deadlines", "bots", "models", "matches")

# Celery's Django fix-up is left out, because it would put the current folder on the path.
app = Celery("arcade", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")

# A task's name starts with its queue's.
app.conf.task_routes = {f"{queue}.*": {"queue": queue} for queue in QUEUES}

_log = logging.getLogger(__name__)
_sender = ThreadPool("task_sender", 1)


@signals.task_postrun.connect
def _close_connection(**_: object) -> None:
    """A worker can have hundreds of threads, and with SQLite each would keep files open."""
    connection.close()


def enqueue(task: "Task[Any, Any]", *args: object, at: float | None = None) -> None:
    """Send a task without making the caller wait for the broker. It runs no sooner than the time `at`."""
    _sender.submit(_send, task, args, None if at is None else datetime.fromtimestamp(at, UTC))


def _send(task: "Task[Any, Any]", args: tuple[object, ...], eta: datetime | None) -> None:
    try:
        task.apply_async(args, eta=eta)  # type: ignore[arg-type]  # The stubs leave out None, the default.
    except Exception as error:
        _log.warning("Could not enqueue %s (%s); it is sent again later", task.name, type(error))


def queue_lengths() -> dict[str, int]:
    """How many tasks in each queue no worker has taken yet."""
    lengths = {}
    with app.connection_for_read() as broker:
        broker.ensure_connection(max_retries=0)
        channel: Any = broker.default_channel
        for queue in QUEUES:
            try:
                lengths[queue] = channel.queue_declare(queue, passive=True).message_count
            except ChannelError:  # Redis has no key for an empty queue.
                lengths[queue] = 0
    return lengths
