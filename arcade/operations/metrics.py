"""What this process has done, and how the tables stand, for Prometheus and the log."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from django.db import Error
from django.db.models import Count, Min
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from arcade.live import handler, streams
from arcade.live.feeds import hub
from arcade.tables import wall_time
from arcade.tables.changes import Commit
from arcade.tables.models import Room
from games.registry import GAMES

_log = logging.getLogger("arcade.tables")
_steps: Counter[tuple[str, str]] = Counter()
_totals: Counter[str] = Counter()


def count(commits: list[Commit], **_: object) -> None:
    """Count a batch of commits, and log the matches that it ended."""
    _totals.update(transactions=1, changes=len(commits))
    for commit in commits:
        if entry := commit.entry:
            table = commit.table
            _steps[table.game_id, entry.by] += 1
            # By match id: a room's code would let a reader of the log in.
            if table.result:
                _log.info(
                    "Match %s (%s) ended after %d steps: %s",
                    table.match.id,
                    table.game_id,
                    entry.seq,
                    table.result.reason,
                )


class GcPauses:
    """Measures the longest garbage collection, during which nothing else runs. It goes in `gc.callbacks`."""

    def __init__(self) -> None:
        self.started = self.longest = 0.0

    def __call__(self, phase: str, info: object) -> None:
        now = time.thread_time()
        if phase == "stop":
            self.longest = max(self.longest, now - self.started)
        self.started = now


gc_pauses = GcPauses()


class SiteCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        steps = CounterMetricFamily(
            "arcade_steps", "Game steps committed by this process.", labels=["game", "by"]
        )
        for labels, number in list(_steps.items()):
            steps.add_metric(labels, number)
        yield steps
        replies = CounterMetricFamily("arcade_replies", "HTTP replies.", labels=["status"])
        for status, number in list(handler.statuses.items()):
            replies.add_metric([str(status)], number)
        yield replies
        yield CounterMetricFamily("arcade_changes", "Changes to tables.", _totals["changes"])
        yield CounterMetricFamily(
            "arcade_transactions", "Transactions that held them.", _totals["transactions"]
        )
        yield GaugeMetricFamily("arcade_streams", "Open event streams and sockets.", streams.open_count())
        yield GaugeMetricFamily("arcade_followed_rooms", "Rooms with a wait or a stream.", len(hub.feeds))
        yield GaugeMetricFamily("arcade_longest_gc_pause_seconds", "Since the start.", gc_pauses.longest)
        with suppress(Error):  # The process's own figures are most wanted while the database is down.
            yield from self.site_wide()

    def site_wide(self) -> Iterator[Metric]:
        busy = Room.objects.filter(wake_at__isnull=False, game__in=GAMES)
        rooms = GaugeMetricFamily(
            "arcade_rooms", "Rooms; the finished ones await a summary.", labels=["status"]
        )
        for status, number in busy.values_list("status").annotate(Count("code")):
            rooms.add_metric([status], number)
        yield rooms
        earliest = busy.aggregate(at=Min("wake_at"))["at"]
        late = max(0, wall_time.now() - earliest) if earliest else 0
        yield GaugeMetricFamily(
            "arcade_overdue_seconds", "How long the most overdue room has waited for a worker.", late
        )
