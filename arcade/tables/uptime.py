"""Finds out when the site was down, from heartbeats in the database.

The site is up while at least one web process and one worker each write their role's heartbeat. So one gap
covers every cause: a stopped or killed process, a suspended machine and an unreachable database.
Each process keeps the outages in memory, and a move costs no query.
"""

import math
import threading
from typing import Literal, TypeAlias, get_args

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from arcade.background import scheduler
from arcade.tables import models, wall_time
from arcade.tables.downtime import LONGEST_SILENCE, Outage

Role: TypeAlias = Literal["web", "worker"]
ROLES: tuple[Role, ...] = get_args(Role)

_BEAT_EVERY = 1.0


class Monitor:
    """What one process knows of the site's uptime. A process that has no role makes no queries."""

    def __init__(self) -> None:
        self.roles: frozenset[Role] = frozenset()
        self.outages: tuple[Outage, ...] = ()
        """As of the last check. Code that must not block, such as the event loop's, reads this."""
        self._has_served = False
        self._checked_at = 0.0
        self._web_seen_at = 0.0
        self._lock = threading.Lock()

    def take_roles(self, *roles: Role) -> None:
        self.roles |= set(roles)
        self._has_served = True

    def give_up_roles(self) -> None:
        self.roles = frozenset()

    def current_outages(self) -> tuple[Outage, ...]:
        """Only a process that has itself been asleep or cut off has to ask the database."""
        if self._has_served and abs(wall_time.now() - self._checked_at) > LONGEST_SILENCE:
            self._check()
        return self.outages

    def reachable_until(self) -> float:
        """The last moment at which players are known to have had a web process to send a move to."""
        if "web" in self.roles or not self._has_served:
            return math.inf
        self._check()
        return self._web_seen_at

    def beat(self) -> None:
        roles = self.roles
        if "worker" in roles and not _redis_answers():
            roles -= {"worker"}
        # The outage is stored first, so whoever sees the new heartbeat also sees the outage before it.
        now = self._check()
        models.Heartbeat.objects.filter(role__in=roles, at__lt=now).update(at=now)

    def _check(self) -> float:
        """Store the outage, if there is one. It uses no transaction, which a frozen process would hold."""
        now = wall_time.now()
        beats = dict(models.Heartbeat.objects.values_list("role", "at"))
        for role in set(ROLES) - set(beats):
            beats[role] = models.Heartbeat.objects.get_or_create(role=role, defaults={"at": now})[0].at
        up_until = min(beats.values())
        # Without Redis this process is the whole site, so the time before its start is always an outage.
        restarted = not self._checked_at and not settings.REDIS_URL
        if now - up_until > (0 if restarted else LONGEST_SILENCE):
            models.Outage.objects.bulk_create([models.Outage(start=up_until, end=now)], ignore_conflicts=True)
            models.Outage.objects.filter(start=up_until, end__lt=now).update(end=now)
        newer = models.Outage.objects.filter(end__gt=self.outages[-1].end if self.outages else 0)
        ends = dict(newer.values_list("start", "end"))
        with self._lock:
            if ends:
                ends |= {start: max(end, ends.get(start, end)) for start, end in self.outages}
                self.outages = tuple(sorted(map(Outage._make, ends.items()), key=lambda outage: outage.end))
            self._checked_at, self._web_seen_at = now, beats["web"]
        return now


def _redis_answers() -> bool:
    """Without Redis a worker is handed no tasks. Where none is configured, the cache is in memory."""
    try:
        cache.get("health")
    except RedisError:
        return False
    return True


monitor = Monitor()


@scheduler.every(_BEAT_EVERY, roles=["web", "deadlines"], first_after=0)
def write_heartbeat() -> None:
    if monitor.roles:
        monitor.beat()


def start(role: Role) -> None:
    """Write this role's heartbeat until the process gives it up. A web process starts its other jobs too."""
    monitor.take_roles(role)
    if role == "web":
        scheduler.start("web")
