"""The sweep, which finds the rooms whose time has come, and the Celery task that serves them."""

import logging
from concurrent.futures import wait
from functools import partial

from django.db import close_old_connections

from arcade.background import celery, scheduler
from arcade.tables import downtime, models, store, timeouts, turn_clocks, uptime, wall_time, writer
from arcade.tables.forced_move_timing import SWEEP_SECONDS
from arcade.tables.table import Table
from games.registry import GAMES

_LEASE = 5.0
_ROOMS_A_TASK = 100
_ROUNDS = 10

_log = logging.getLogger(__name__)


@scheduler.every(SWEEP_SECONDS, roles=["deadlines"])
def sweep() -> int:
    """Hand the open rooms that are due to Celery, and count them. If a task is lost, they fall due again."""
    total = 0
    while codes := store.lease_due(models.Room.objects.exclude(status="finished"), _ROOMS_A_TASK, _LEASE):
        celery.enqueue(wake, codes)
        total += len(codes)
        if len(codes) < _ROOMS_A_TASK:
            break
    return total


@scheduler.every(3600, roles=["deadlines"], first_after=0)
def stop_clocks_of_uninstalled_games() -> None:
    """A game can only go missing when a process starts. Later runs make up for a first one that failed."""
    rooms = models.Room.objects.exclude(status="finished").exclude(game__in=GAMES)
    for code in list(rooms.values_list("code", flat=True)):
        writer.write(code, downtime.with_clocks_stopped)


def _is_due(table: Table) -> bool:
    moment = turn_clocks.wake_at(table)
    return table.status != "finished" and moment is not None and moment <= wall_time.now()


@celery.app.task(name="deadlines.wake")
def wake(codes: list[str]) -> None:
    """Play the timeouts that are due in these rooms, and clear the rooms that were never started."""
    due = []
    for table in store.load_all(models.Room.objects.filter(code__in=codes)):
        if table.unreadable:
            store.end_unreadable(table)
        elif _is_due(table):
            due.append(table)
    reachable_until = uptime.monitor.reachable_until()
    close_old_connections()
    change = partial(timeouts.apply_next_due, reachable_until=reachable_until)
    stalled: list[Table] = []
    # A change takes one step, and several seats of a table can be due at once.
    for _ in range(_ROUNDS):
        ticks = {writer.submit(table.code, change): table for table in due}
        wait(ticks)
        due = []
        for tick, table in ticks.items():
            if error := tick.exception():
                _log.error("Match %s could not be woken", table.match.id, exc_info=error)
            elif _is_due(after := tick.result().table):
                (stalled if after.revision == table.revision else due).append(after)
    for table in stalled:
        if table.status == "waiting" and turn_clocks.start_by(table) <= reachable_until:
            store.delete(table)
        else:  # It waits for a web process's next heartbeat, which comes sooner than the lease would end.
            room = models.Room.objects.filter(code=table.code, revision=table.revision)
            room.update(wake_at=wall_time.now() + SWEEP_SECONDS)
