"""The time, in seconds since 1970. Everything that concerns a table reads it here."""

import time
from datetime import UTC, datetime


def now() -> float:
    return time.time()


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def iso(seconds: float) -> str:
    """The time as the API writes it, such as `2027-01-02T14:00:00.000Z`."""
    return moment(seconds).isoformat(timespec="milliseconds")[:-6] + "Z"
