"""Waiting for a thinking process to do some replaying."""

from collections.abc import Callable
from concurrent.futures import wait
from typing import TypeVar

from django.db import connection

from arcade import thinking
from arcade.tables.refusal import unavailable
from arcade.thinking import Urgency
from games.phrases import phrase

T = TypeVar("T")

_PATIENCE = 2
_LIMIT = 25


def done(urgency: Urgency, function: Callable[..., T], *args: object) -> T:
    """The database connection goes back to the pool meanwhile."""
    if not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()
    job = thinking.offload(urgency, function, *args)
    # Tables of bots can keep the queue full for good, so paperwork goes last only for a while.
    if urgency == Urgency.PAPERWORK and not wait([job], _PATIENCE).done and job.cancel():
        job = thinking.offload(Urgency.BOTS_ALONE, function, *args)
    if not wait([job], _LIMIT).done and job.cancel():
        raise unavailable(phrase("The server is very busy."))
    return job.result()
