"""Keeps paths out of the log: a room's code is its key, and a reset link is a password."""

from logging import Filter, LogRecord


class RoutesForPaths(Filter):
    """Django logs a failed request with its escaped path among the message's arguments."""

    def filter(self, record: LogRecord) -> bool:
        request = getattr(record, "request", None)
        if request and isinstance(record.args, tuple):
            path = request.path.encode("unicode_escape").decode()
            route = request.resolver_match.route if request.resolver_match else "(no route)"
            record.args = tuple(route if argument == path else argument for argument in record.args)
        return True
