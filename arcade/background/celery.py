"""The Celery application. The database owns time, so a lost task is only ever a late one."""

import logging
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import Celery, Task, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")

QUEUES = ("deadlines", "bots", "models", "matches")

# Without Celery's Django fix-up, which would close every connection and put the current folder on the path.
app = Celery("arcade", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")

# A task's name starts with its queue's.
app.conf.task_routes = {f"{queue}.*": {"queue": queue} for queue in QUEUES}
signals.task_postrun.connect(close_old_connections)

_log = logging.getLogger(__name__)
_courier = ThreadPoolExecutor(1, thread_name_prefix="courier")


def enqueue(task: "Task[Any, Any]", *args: object) -> None:
    """Send a task without making the caller wait for the broker."""
    _courier.submit(_send, task, args)


def _send(task: "Task[Any, Any]", args: tuple[object, ...]) -> None:
    try:
        task.apply_async(args)
    except Exception as error:
        _log.warning(
            "Could not enqueue %s (%s); it is sent again when its lease ends", task.name, type(error)
        )
