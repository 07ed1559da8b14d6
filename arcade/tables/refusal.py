"""The error that turns a request down. A refused request has changed nothing."""

from math import ceil
from pathlib import Path

from arcade.tables.table import Table
from games.contract import AnyGame, RuleError
from games.phrases import Phrase, catalogue, in_english, phrase, plural_phrase, translate, with_names

_SITE_FOLDER = Path(__file__).parent.parent


class Refusal(Exception):
    """Says why a request was turned down, without repeating anything that the caller sent.

    A reason that a person can meet is a `Phrase`, so that it can be translated. A plain string is for a
    mistake that only a program can make, such as a malformed body, and stays in English.
    """

    def __init__(
        self, status: int, code: str, reason: Phrase | str, retry_after: float | None = None
    ) -> None:
        self.status = status
        self.code = code
        self.reason = reason
        self.message = reason if isinstance(reason, str) else in_english(reason)
        self.retry_after = None if retry_after is None else max(1, ceil(retry_after))
        self.table: Table | None = None
        """The table as it stood when a change to it was refused."""
        super().__init__(self.message)

    def message_in(self, language: str) -> str:
        """The message for a person who reads that language."""
        return translate(self.reason, catalogue(language, _SITE_FOLDER))


class RuleRefusal(Refusal):
    """An action that the game's rules do not allow. Its translation is in the game's own catalogue."""

    def __init__(self, game: AnyGame, error: RuleError) -> None:
        super().__init__(409, error.code, error.phrase)
        self.game = game
        self.message = error.message

    def message_in(self, language: str) -> str:
        return with_names(translate(self.reason, self.game.translations(language)), "#{}".format)


def bad_request(reason: Phrase | str) -> Refusal:
    return Refusal(400, "BAD_REQUEST", reason)


def mistyped(problem: str, reason: Phrase) -> Refusal:
    """Refuses text that a person may have typed. A program is told the field, and a person the reason."""
    refusal = bad_request(reason)
    refusal.message = f"Malformed request: {problem}"
    return refusal


def not_started() -> Refusal:
    return Refusal(400, "NOT_STARTED", phrase("The game has not started"))


def unauthorized(reason: Phrase | str) -> Refusal:
    return Refusal(401, "UNAUTHORIZED", reason)


def forbidden(reason: Phrase | str) -> Refusal:
    return Refusal(403, "UNAUTHORIZED", reason)


def not_found(reason: Phrase | str) -> Refusal:
    return Refusal(404, "NOT_FOUND", reason)


def room_not_found() -> Refusal:
    return Refusal(404, "ROOM_NOT_FOUND", phrase("There is no room with that code"))


def room_unreadable() -> Refusal:
    reason = phrase("The server cannot read this room, so its game has ended unrated")
    return Refusal(410, "ROOM_NOT_FOUND", reason)


class GameNotInstalled(Refusal):
    """The room is kept as it is, and opens again once its game's package is back."""

    def __init__(self) -> None:
        super().__init__(410, "ROOM_NOT_FOUND", phrase("This game is no longer installed on this site"))


def game_over() -> Refusal:
    return Refusal(409, "GAME_OVER", phrase("The game is over"))


def too_large() -> Refusal:
    return Refusal(413, "BAD_REQUEST", phrase("Request body too large"))


def rate_limited(reason: Phrase | str, seconds: float) -> Refusal:
    wait = max(1, ceil(seconds))
    advice = plural_phrase(
        "{reason} Wait {count} second.", "{reason} Wait {count} seconds.", wait, reason=reason
    )
    return Refusal(429, "RATE_LIMITED", advice, wait)


def internal_error() -> Refusal:
    return Refusal(500, "INTERNAL", phrase("Something went wrong on the server"))


def unavailable(reason: Phrase | str | None = None) -> Refusal:
    """The server cannot answer just now. Without a reason, its database is at fault."""
    reason = reason or phrase("The server cannot reach its storage.")
    advice = phrase("{reason} Send the same request again in a moment.", reason=reason)
    return Refusal(503, "RATE_LIMITED", advice, 1)


def restarting() -> Refusal:
    return unavailable(phrase("The server is restarting."))


def stored_by_newer_release() -> Refusal:
    return unavailable(phrase("The server is being upgraded."))
