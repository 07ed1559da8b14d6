"""Deletes what is no longer needed. A match's summary, record and replay outlive its room."""

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore

from accounts.models import Player
from arcade import celery
from arcade.tables import clock
from arcade.tables.models import Room, Seat

_AT_ONCE = 100


@celery.app.task(name="matches.purge")
def purge() -> int:
    """Delete the old finished rooms, with their talk, a few at a time so that moves never wait long."""
    horizon = clock.moment(clock.now() - settings.ARCADE_KEEP_DAYS * 24 * 3600)
    old = Room.objects.filter(status="finished", wake_at__isnull=True, created_at__lt=horizon)
    codes = list(old.values_list("code", flat=True))
    for first in range(0, len(codes), _AT_ONCE):
        rooms = codes[first : first + _AT_ONCE]
        players = list(Seat.objects.filter(room__in=rooms).values_list("player", flat=True))
        Room.objects.filter(code__in=rooms).delete()
        # An address is kept only so that it can be blocked, so it goes with its player's last room.
        Player.objects.filter(pk__in=players, seats=None).update(address="")
    SessionStore.clear_expired()
    return len(codes)
