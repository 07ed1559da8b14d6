"""A request that changes nothing, and why."""

from math import ceil

from arcade.tables.table import Table


class Refusal(Exception):
    """The message never repeats what the caller sent."""

    def __init__(self, status: int, code: str, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message
        self.retry_after = None if retry_after is None else max(1, ceil(retry_after))
        self.table: Table | None = None
        """The table as it stood, where the write path refused."""


def bad_request(message: str) -> Refusal:
    return Refusal(400, "BAD_REQUEST", message)


def not_started() -> Refusal:
    return Refusal(400, "NOT_STARTED", "The game has not started")


def unauthorized(message: str) -> Refusal:
    return Refusal(401, "UNAUTHORIZED", message)


def forbidden(message: str) -> Refusal:
    return Refusal(403, "UNAUTHORIZED", message)


def not_found(message: str) -> Refusal:
    return Refusal(404, "NOT_FOUND", message)


def room_not_found() -> Refusal:
    return Refusal(404, "ROOM_NOT_FOUND", "There is no room with that code")


def room_unreadable() -> Refusal:
    return Refusal(410, "ROOM_NOT_FOUND", "The server cannot read this room, so its game has ended unrated")


def stored_by_newer_release() -> Refusal:
    return unavailable("The server is being upgraded.")


def game_over() -> Refusal:
    return Refusal(409, "GAME_OVER", "The game is over")


def too_large() -> Refusal:
    return Refusal(413, "BAD_REQUEST", "Request body too large")


def rate_limited(reason: str, seconds: float) -> Refusal:
    wait = max(1, ceil(seconds))
    return Refusal(429, "RATE_LIMITED", f"{reason} Wait {wait} second{'s' * (wait != 1)}.", wait)


def unavailable(reason: str = "The server cannot reach its storage.") -> Refusal:
    return Refusal(503, "RATE_LIMITED", f"{reason} Send the same request again in a moment.", 1)
