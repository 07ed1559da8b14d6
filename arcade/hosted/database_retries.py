"""Repeats a query while the database is down, so that an answer which has been paid for is not lost."""

import time
from collections.abc import Callable
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection

from arcade.tables.refusal import Refusal

T = TypeVar("T")

_PAUSE_SECONDS = 0.5
_GIVE_UP_AFTER_SECONDS = 120


def retry_while_down(query: Callable[..., T], *args: object) -> T:
    """Call `query` until it succeeds. A failed try may have committed, so it must be repeatable."""
    deadline = time.monotonic() + _GIVE_UP_AFTER_SECONDS
    while True:
        try:
            return query(*args)
        except (OperationalError, InterfaceError, Refusal) as error:
            if (isinstance(error, Refusal) and error.status != 503) or time.monotonic() > deadline:
                raise
        connection.close_if_unusable_or_obsolete()
        time.sleep(_PAUSE_SECONDS)
