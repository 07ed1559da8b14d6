"""Keeps secrets out of the log: a room's code is its key, and a reset link is a password."""

import logging
import re
import threading

# A code can be in any exception's text, so whatever looks like one is hidden, but for a few common words.
_ROOM_CODE = re.compile(
    r"\b(?!(?:SELECT|UPDATE|DELETE|CREATE|VALUES|SHA256)\b)[A-HJ-NP-Z2-9]{6}\b"
    r"|(?:(?<=/r/)|(?<=/rooms/))[A-Za-z0-9]{6}\b"
)
# PostgreSQL and Pydantic quote the data that they refuse. That can be a whole table, with its seed, or talk.
_QUOTED_DATA = re.compile(r"(?<=Failing row contains ).*|(?<=input_value=).*(?=, input_type=)")


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks and other libraries' messages are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return _ROOM_CODE.sub("(code)", _QUOTED_DATA.sub("(data)", super().format(record)))


class RoutesForPaths(logging.Filter):
    """Django logs a failed request with its escaped path among the message's arguments."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if request and isinstance(record.args, tuple):
            path = request.path.encode("unicode_escape").decode()
            route = request.resolver_match.route if request.resolver_match else "(no route)"
            record.args = tuple(route if argument == path else argument for argument in record.args)
        return True


def log_thread_failure(failure: threading.ExceptHookArgs) -> None:
    """For `threading.excepthook`. Python's own hook prints the traceback without the log's formatter."""
    logging.getLogger(__name__).error("A thread failed", exc_info=failure.exc_value)
