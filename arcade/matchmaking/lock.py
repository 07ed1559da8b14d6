"""The one lock under which seeks, challenges and inbox events are written."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

_LOCK = 0x696E626F78


@contextmanager
def locked() -> Iterator[None]:
    """A transaction that holds the lock until the outermost transaction ends. Keep it short.

    PostgreSQL gives out ids before their rows commit, so a reader could otherwise see event 8, move on, and
    never see event 7. Under the lock, events commit in the order of their ids. SQLite has one writer anyway.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        yield
