"""Starts the worker: in the server's process by default, or in a process of its own."""

import threading
from collections.abc import Sequence

from arcade.background import lifecycle, metrics  # noqa: F401  Importing the metrics registers their job.
from arcade.hosted import house_turn
from arcade.live import relay
from arcade.tables import tasks, uptime  # noqa: F401  Importing the tasks registers them and the sweep.


def start(queues: Sequence[str]) -> threading.Thread:
    """Work on these queues. The thread ends when the worker does."""
    relay.start()
    if "deadlines" in queues:
        uptime.start("worker")
    if "bots" in queues:
        house_turn.warm_up()
    return lifecycle.start_worker(queues)
