"""Replies, including those that the event loop finishes later without a thread."""

from collections.abc import Awaitable, Callable
from typing import Any, Generic, Literal, NotRequired, TypeVar

import orjson
from django.http import HttpResponse, HttpResponseBase
from typing_extensions import TypedDict

from arcade.tables import access, presence, table_json
from arcade.tables.access import Caller
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from games.codec import frozen_dataclass

T = TypeVar("T")

MAX_WAIT = 60


class Problem(TypedDict):
    code: str
    message: str
    localMessage: NotRequired[str]
    """The reason in the reader's language, where that is not English."""


class Failure(TypedDict):
    ok: Literal[False]
    error: Problem
    view: table_json.ViewJson | None


def failure(
    refusal: Refusal, caller: Caller | None = None, moves: bool = False, language: str = "en"
) -> Failure:
    """The error envelope. For a conflict it includes the caller's current view."""
    table, view = refusal.table, None
    if refusal.status == 409 and refusal.code != "SEAT_TAKEN" and table and caller:
        now = presence.now_at(table)
        view = table_json.view(table, access.viewer_of(table, caller, now), now, moves)
    problem: Problem = {"code": refusal.code, "message": refusal.message}
    if language != "en":
        problem["localMessage"] = refusal.message_in(language)
    return {"ok": False, "error": problem, "view": view}


def reply(content: bytes | str, content_type: str, status: int = 200) -> HttpResponse:
    headers = {"Content-Type": content_type, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return HttpResponse(content, status=status, headers=headers)


def as_json(payload: object, status: int = 200) -> HttpResponse:
    return reply(orjson.dumps(payload), "application/json", status)


def as_response(result: object, status: int = 200) -> HttpResponseBase:
    """An endpoint's function gives a payload, or a response that it has made itself."""
    return result if isinstance(result, HttpResponseBase) else as_json(result, status)


def as_text(text: str, subtype: str = "plain") -> HttpResponse:
    return reply(text, f"text/{subtype}; charset=utf-8")


def refused(
    refusal: Refusal, caller: Caller | None = None, moves: bool = False, language: str = "en"
) -> HttpResponse:
    response = as_json(failure(refusal, caller, moves, language), refusal.status)
    if refusal.retry_after:
        response["Retry-After"] = refusal.retry_after
    if refusal.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


@frozen_dataclass
class Wait(Generic[T]):
    """Reply when the table satisfies `until`, or after `seconds`."""

    table: Table
    caller: Caller
    until: Callable[[Table], bool]
    seconds: float
    reply: Callable[[Table], T]
    reads: bool = False
    """Whether `reply` reads the database, and so needs a thread."""


@frozen_dataclass
class Stream:
    """Follow the table for as long as the connection lasts."""

    table: Table
    caller: Caller
    moves: bool
    narration: bool
    language: str


class PendingResponse(HttpResponse):
    """What a view returns when its result is not ready, since DRF's views cannot await.

    `arcade.live.handler` awaits `result` on the event loop. It sends the outcome with the headers and cookies
    that the middleware has put on this object, and hands an exception to `handle_exception`.

    A page can return `PendingResponse(coroutine)` too, and an exception then gets Django's error page.
    """

    def __init__(
        self,
        result: Wait[Any] | Stream | Awaitable[Any],
        status: int = 200,
        caller: Caller | None = None,
        handle_exception: Callable[[Exception], HttpResponse] | None = None,
    ) -> None:
        super().__init__(status=status, content_type="application/json")
        self.result = result
        self.caller = caller
        self.handle_exception = handle_exception
