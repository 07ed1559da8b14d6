"""The Celery worker and its sweeper: in the server's process by default, or in one of their own."""

import threading
import time
from collections.abc import Sequence

from arcade.background import celery
from arcade.hosted import house_turn
from arcade.live import relay
from arcade.operations import retention
from arcade.tables import tasks, uptime

_THREADS = 8
_PURGE_EVERY = 3600


def _purge_now_and_then() -> None:
    while True:
        time.sleep(_PURGE_EVERY / 60)
        celery.enqueue(retention.purge)
        time.sleep(_PURGE_EVERY)


def start(queues: Sequence[str]) -> threading.Thread:
    """Tasks are short: one that has to think or to call a provider hands that on and returns."""
    relay.start()
    worker = celery.app.WorkController(
        pool_cls="threads",
        concurrency=_THREADS,
        queues=list(queues),
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    thread = threading.Thread(target=worker.start, name="worker", daemon=True)
    thread.start()
    if "deadlines" in queues:
        uptime.start("worker")
        threading.Thread(
            target=tasks.sweep_until, args=[threading.Event()], name="sweeper", daemon=True
        ).start()
    if "matches" in queues:
        threading.Thread(target=_purge_now_and_then, name="retention", daemon=True).start()
    if "bots" in queues:
        house_turn.warm_up()
    return thread
