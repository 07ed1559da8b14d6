"""The periodic job that summarises finished rooms, in batches that grow as the site gets busier."""

import logging
from collections.abc import Sequence

from django.db import InterfaceError, OperationalError

from arcade.background import scheduler
from arcade.matches import summaries
from arcade.tables import models, store
from arcade.tables.table import Table

_BATCH = 100
_LEASE_SECONDS = 30

_log = logging.getLogger(__name__)


@scheduler.every(1, roles=["matches"])
def summarise_finished_rooms() -> int:
    """Returns the number of rooms that were due. One whose summary fails is due again after its lease."""
    total = 0
    while codes := store.lease_due(models.Room.objects.filter(status="finished"), _BATCH, _LEASE_SECONDS):
        summarise(codes)
        total += len(codes)
        if len(codes) < _BATCH:
            break
    return total


def summarise(codes: Sequence[str]) -> None:
    """Store the matches of these finished rooms, which are then no longer due."""
    tables = store.load_all(models.Room.objects.filter(code__in=codes))
    unreadable = [table for table in tables if table.unreadable]
    stored = _store([table for table in tables if not table.unreadable])
    models.Room.objects.filter(code__in=[table.code for table in (*stored, *unreadable)]).update(wake_at=None)


def _store(tables: Sequence[Table]) -> Sequence[Table]:
    """Returns the tables whose matches were stored. One bad match does not hold up its neighbours."""
    try:
        summaries.summarise(tables)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        if len(tables) > 1:
            in_order = sorted(tables, key=lambda table: table.match.finished or 0)
            return [table for table in in_order if _store([table])]
        _log.exception("Match %s could not be summarised", tables[0].match.id)
        return []
    return tables
