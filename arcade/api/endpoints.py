"""Turns typed functions into DRF views. Their annotations also make the OpenAPI schema."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from inspect import iscoroutine
from typing import Annotated, Any, NamedTuple, TypeAlias, get_type_hints

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, path
from django.utils.functional import cached_property  # Python 3.11's own holds one lock for every instance.
from django.utils.translation import get_language_from_request
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.request import Request
from rest_framework.views import APIView

from arcade.api import callers, parsing, replies
from arcade.api.replies import Stream, Unfinished, Wait
from arcade.background import threads
from arcade.tables import access, seat_control, store, table_json, wall_time, writer
from arcade.tables.access import Caller, Viewer
from arcade.tables.changes import Change
from arcade.tables.refusal import Refusal, bad_request, internal_error, not_found, too_large, unavailable
from arcade.tables.table import Table
from games.codec import Codec

_log = logging.getLogger(__name__)


@dataclass
class Call:
    """One caller's request, whether it came by HTTP or through MCP."""

    caller: Caller
    request: HttpRequest
    code: str = ""

    def arrive(self, fresh: bool) -> Table:
        """Note the caller at the table. A write needs no read first: its commit checks the revision."""
        table = store.read(self.code) if fresh else store.peek(self.code)
        if not fresh and access.seat_held(table, self.caller) is None:
            table = store.read(self.code)
        return seat_control.arrive(table, self.caller)

    async def arrive_to_write(self) -> Table:
        """`arrive`, for a coroutine. A seat that is in the middle of its game needs no thread for it."""
        table = store.cached(self.code)
        if table and seat_control.is_settled(table, self.caller):
            return seat_control.seen(table, self.caller)
        return await threads.run(self.arrive, False)

    @cached_property
    def table(self) -> Table:
        """The table as it is stored now."""
        return self.arrive(fresh=True)

    @cached_property
    def viewer(self) -> Viewer:
        return access.identify(self.table, self.caller, wall_time.now())

    def look(self) -> Table:
        """The table, unless the caller has a token that means nothing at it."""
        _ = self.viewer
        return self.table

    def write(self, change: Change) -> Table:
        self.arrive(fresh=False)
        return writer.write(self.code, change).table

    def view(self, table: Table, moves: bool = False) -> table_json.ViewJson:
        now = wall_time.now()
        return table_json.view(table, access.identify(table, self.caller, now), now, moves)

    def enrol(self) -> Caller:
        """The caller, who from here on has a player if it is a browser."""
        if self.caller.browser and not self.caller.player:
            self.caller = callers.browser(self.request, enrol=True)
        return self.caller


class Speaks(NamedTuple):
    """Annotates a reply that a function makes itself with its media type, and its shape if it is JSON."""

    media_type: str
    shape: Any = None


Text: TypeAlias = Annotated[HttpResponse, Speaks("text/plain")]
Markdown: TypeAlias = Annotated[HttpResponse, Speaks("text/markdown")]


class Operation:
    """A function of `call`, the path's parameters, and optionally `body` and `query`.

    One whose body depends on the room's game takes `raw`, annotated with the shapes that it may have.
    A coroutine runs on the event loop, and so must not block.
    """

    def __init__(self, function: Callable[..., Any], status: int) -> None:
        self.function = function
        self.status = status
        self.hints = get_type_hints(function, include_extras=True)
        self.body: Codec[Any] | None = Codec(self.hints["body"]) if "body" in self.hints else None
        self.documented_body = self.hints["raw"].__metadata__[0] if "raw" in self.hints else None
        self.query: Codec[Any] | None = Codec(self.hints["query"]) if "query" in self.hints else None

    def __call__(self, call: Call, arguments: dict[str, Any]) -> Any:
        if self.query:
            arguments["query"] = parsing.query(self.query, call.request.GET.dict())
        if self.documented_body:
            arguments["raw"] = call.request.body
        if self.body:
            try:
                arguments["body"] = parsing.body(self.body, call.request.body)
            except Refusal:
                if call.code:
                    call.arrive(fresh=True)  # A missing room is the first thing to put right.
                raise
        return self.function(call, **arguments)


class Endpoint(APIView):
    """Every reply is JSON unless its query asks otherwise, so nothing is negotiated."""

    authentication_classes = ()
    permission_classes = ()
    parser_classes = ()
    renderer_classes = ()
    operations: dict[str, Operation] = {}
    caller: Caller | None = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        overdraft: Refusal | None = request._request.META.get(callers.OVERDRAFT)
        try:
            self.caller = callers.identify(request._request)
        except (Refusal, TooManyFieldsSent) as error:
            raise overdraft or error from None
        if overdraft:
            callers.spend_allowance(self.caller, kwargs.get("code", ""), overdraft)

    def get(self, request: Request, **arguments: Any) -> HttpResponseBase:
        method = "GET" if request._request.method == "HEAD" else request._request.method or ""
        if not self.operations:
            raise not_found("There is no such endpoint: see /api/docs")
        if method not in self.operations:
            raise MethodNotAllowed(method)
        assert self.caller
        code = store.clean_code(arguments.pop("code")) if "code" in arguments else ""
        operation = self.operations[method]
        result = operation(Call(self.caller, request._request, code), arguments)
        if iscoroutine(result) or isinstance(result, Wait | Stream):
            return Unfinished(result, partial(_refused, request._request, self.caller))
        return replies.as_response(result, operation.status)

    post = put = patch = delete = trace = get
    options = get  # type: ignore[assignment]

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {}

    def handle_exception(self, exc: Exception) -> HttpResponse:  # type: ignore[override]
        if not isinstance(exc, MethodNotAllowed):
            return _refused(self.request._request, self.caller, exc)
        takes = f"This endpoint takes {' and '.join(self.operations)}"
        response = replies.refused(Refusal(405, "BAD_REQUEST", takes))
        response["Allow"] = ", ".join(self.operations)
        return response


def _refused(request: HttpRequest, caller: Caller | None, error: Exception) -> HttpResponse:
    moves = caller is not None and request.GET.get("moves", "").lower() in ("1", "true")
    return replies.refused(refusal_for(error), caller, moves, get_language_from_request(request))


def refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestDataTooBig):
        return too_large()
    if isinstance(error, TooManyFieldsSent):
        return bad_request("The query has too many parameters")
    if isinstance(error, OperationalError | InterfaceError):
        _log.error("The database failed: %s", str(error).partition("\n")[0])
        return unavailable()
    _log.error("A request failed", exc_info=error)
    return internal_error()


def route(
    pattern: str,
    get: Callable[..., Any] | None = None,
    post: Callable[..., Any] | None = None,
    created: bool = False,
) -> URLPattern:
    operations = {"GET": Operation(get, 200)} if get else {}
    if post:
        operations["POST"] = Operation(post, 201 if created else 200)
    return path(pattern, Endpoint.as_view(operations=operations))
