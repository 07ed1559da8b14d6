"""The queues of background work, for Prometheus.

A separate worker serves no /metrics. It leaves its readings in the cache, and the web processes show them.
"""

import os
import socket
import time
from collections.abc import Iterator
from contextlib import suppress

from django.core.cache import cache
from kombu.exceptions import OperationalError
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from redis import RedisError

from arcade.background import backlog, celery, scheduler
from arcade.background.backlog import Reading

_CACHE_KEY = "worker-backlogs"
_PUBLISH_EVERY = 5
_STALE_AFTER = 20


def _process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def _published() -> dict[str, tuple[float, dict[str, Reading]]]:
    """The latest readings of each live worker, with the time at which they were taken."""
    stored = cache.get(_CACHE_KEY, {})
    return {name: entry for name, entry in stored.items() if entry[0] > time.time() - _STALE_AFTER}


@scheduler.every(_PUBLISH_EVERY, roles=celery.QUEUES)
def publish_backlogs() -> None:
    """If two workers write at the same moment, one's readings stay old until its next run."""
    cache.set(_CACHE_KEY, _published() | {_process_name(): (time.time(), backlog.read_all())})


class BackgroundCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        by_process: dict[str, dict[str, Reading]] = {}
        queued = GaugeMetricFamily("arcade_queued_tasks", "Tasks that no worker has taken.", labels=["queue"])
        with suppress(RedisError, OperationalError):
            by_process = {name: readings for name, (_, readings) in _published().items()}
            for queue, length in celery.queue_lengths().items():
                queued.add_metric([queue], length)
        by_process[_process_name()] = backlog.read_all()

        labels = ["process", "executor"]
        unfinished = GaugeMetricFamily("arcade_unfinished_jobs", "Jobs that wait or run.", labels=labels)
        oldest = GaugeMetricFamily("arcade_oldest_job_seconds", "The age of the oldest one.", labels=labels)
        finished = CounterMetricFamily("arcade_finished_jobs", "Jobs that have ended.", labels=labels)
        for process, readings in by_process.items():
            for executor, reading in readings.items():
                unfinished.add_metric([process, executor], reading.unfinished)
                oldest.add_metric([process, executor], reading.oldest_seconds)
                finished.add_metric([process, executor], reading.finished)
        yield from (queued, unfinished, oldest, finished)
