"""Summarises tables as they end: at once when the site is quiet, and in batches when it is busy."""

import logging
import threading
import time
from collections.abc import Sequence

from django.db import InterfaceError, OperationalError

from arcade.background import celery
from arcade.matches import summaries
from arcade.tables import gameplay, models, store, writer
from arcade.tables.changes import Commit
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.thinking import Urgency

PACE = 0.25
"""The least time between the starts of two batches, in seconds."""
_BATCH = 50
_log = logging.getLogger(__name__)


class _Gathering:
    """The rooms that will go in this process's next batch. If the process dies, they fall due again."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.codes: set[str] | None = None
        self.last = 0.0

    def join(self, codes: Sequence[str]) -> bool:
        with self.lock:
            if self.codes is not None:
                self.codes.update(codes)
            return self.codes is not None

    def gather(self, codes: Sequence[str]) -> list[str]:
        """The batch, or nothing if another task is gathering it already."""
        with self.lock:
            if self.codes is not None:
                self.codes.update(codes)
                return []
            batch = self.codes = set(codes)
        time.sleep(max(0, self.last + PACE - time.monotonic()))
        with self.lock:
            self.codes, self.last = None, time.monotonic()
        return list(batch)


_next = _Gathering()


def dispatch(commits: list[Commit], **_: object) -> None:
    codes = [commit.table.code for commit in commits if commit.summary_due]
    if codes and not _next.join(codes):
        celery.enqueue(summarise, codes)


@celery.app.task(name="matches.summarise")
def summarise(codes: list[str]) -> None:
    rooms = models.Room.objects.filter(code__in=_next.gather(codes), status="finished")
    ended = sorted(store.read_all(rooms), key=lambda table: table.finished or 0)
    for first in range(0, len(ended), _BATCH):
        _settle(ended[first : first + _BATCH])


def _settle(ended: Sequence[Table]) -> None:
    try:
        summaries.summarise(ended, Urgency.PAPERWORK)
    except (OperationalError, InterfaceError, Refusal) as error:
        _log.error("Summaries are put off: %s", str(error).partition("\n")[0])
    except Exception:
        if len(ended) == 1:
            _log.exception("Match %s could not be summarised", ended[0].match_id)
        else:  # One bad match must not hold up its neighbours.
            for table in ended:
                _settle([table])
    else:
        for table in ended:
            writer.submit(table.code, gameplay.summarised)
