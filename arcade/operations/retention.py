"""Deletes what is no longer needed. A match's summary, record and replay outlive its room."""

from datetime import datetime

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import Exists, ForeignObjectRel, OuterRef

from accounts import identity
from accounts.models import Player
from arcade.background import celery, scheduler
from arcade.hosted import sponsors
from arcade.operations import stored_sessions
from arcade.people import sanctions
from arcade.people.models import Report, Sanction
from arcade.tables import wall_time
from arcade.tables.models import Entry, Room

_AT_ONCE = 100
"""Rows are deleted a few at a time, so that moves never wait long."""


@scheduler.every(3600, roles=["matches"], first_after=60)
def ask_for_purge() -> None:
    celery.enqueue(purge)


@celery.app.task(name="matches.purge")
def purge() -> int:
    """Delete all that is older than `ARCADE_KEEP_DAYS`. Returns the number of rooms that were deleted."""
    horizon = wall_time.moment(wall_time.now() - settings.ARCADE_KEEP_DAYS * 24 * 3600)
    rooms = _delete_finished_rooms(horizon)
    _forget_addresses(horizon)
    sanctions.forget_barred_names()
    sponsors.delete_unused()
    SessionStore.clear_expired()
    _delete_unused_guests(horizon)
    return rooms


def _delete_finished_rooms(horizon: datetime) -> int:
    old = Room.objects.filter(status="finished", wake_at__isnull=True, created_at__lt=horizon)
    # A game over days can last longer than rooms are kept, so its age counts from its last step.
    played_since = Entry.objects.filter(room=OuterRef("pk"), at__gte=horizon.timestamp())
    old = old.exclude(Exists(played_since), over_days=True)
    codes = list(old.values_list("code", flat=True))
    for first in range(0, len(codes), _AT_ONCE):
        Room.objects.filter(code__in=codes[first : first + _AT_ONCE]).delete()
    return len(codes)


def _forget_addresses(horizon: datetime) -> None:
    """An address is kept only so that it can be blocked for a seat, a line of talk or an open report."""
    reported = Report.objects.filter(player=OuterRef("pk"), open=True)
    gone = Player.objects.exclude(address="").filter(~Exists(reported), seats=None, lines=None)
    players = list(gone.values_list("pk", flat=True))
    for first in range(0, len(players), _AT_ONCE):
        gone.filter(pk__in=players[first : first + _AT_ONCE]).update(address="")
    Sanction.objects.filter(until__lt=horizon).exclude(address="").update(address="")


def _delete_unused_guests(horizon: datetime) -> None:
    """A guest is unused when no row of any table refers to it, and no browser can come back as it."""
    unused = Player.objects.filter(kind=Player.Kind.GUEST, successor=None, created_at__lt=horizon)
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            rows = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            unused = unused.filter(~Exists(rows))
    candidates = set(map(str, unused.values_list("pk", flat=True)))
    if candidates:
        for data in Session.objects.values_list("session_data", flat=True).iterator():
            candidates.discard((stored_sessions.decode(data) or {}).get(identity.GUEST, ""))
    guests = list(candidates)
    for first in range(0, len(guests), _AT_ONCE):
        unused.filter(pk__in=guests[first : first + _AT_ONCE]).delete()
