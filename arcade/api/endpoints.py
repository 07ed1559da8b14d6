"""Turns typed functions into DRF views. Their annotations also make the OpenAPI schema."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from inspect import iscoroutine, iscoroutinefunction
from typing import Annotated, Any, NamedTuple, NoReturn, TypeAlias, cast, get_type_hints

from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, path
from django.utils.functional import cached_property  # Python 3.11's own holds one lock for every instance.
from rest_framework.request import Request
from rest_framework.views import APIView

from arcade.api import callers, parsing, replies
from arcade.api.replies import PendingResponse, Stream, Wait
from arcade.background import threads
from arcade.tables import access, presence, request_effects, store, table_json
from arcade.tables.access import Caller, Viewer
from arcade.tables.refusal import Refusal, bad_request, not_found
from arcade.tables.table import Table
from games.codec import Codec


@dataclass
class Call:
    """One caller's request, whether it came by HTTP or through MCP."""

    caller: Caller
    request: HttpRequest
    code: str = ""

    def arrive(self, fresh: bool) -> Table:
        """Mark the caller as present, and return the table.

        Without `fresh`, a cached table will do. That is enough for a write, whose commit checks the revision.
        """
        table = store.read(self.code) if fresh else store.peek(self.code)
        if not fresh and access.seat_held(table, self.caller) is None:
            table = store.read(self.code)
        return request_effects.arrive(table, self.caller)

    async def arrive_to_write(self) -> Table:
        """Like `arrive`, for a coroutine. A seat in the middle of its game is served without a thread."""
        table = store.cached(self.code)
        if table and request_effects.changes_nothing(table, self.caller):
            return request_effects.seen(table, self.caller)
        return await threads.run(self.arrive, False)

    @cached_property
    def table(self) -> Table:
        """The table as it is stored now."""
        return self.arrive(fresh=True)

    @cached_property
    def viewer(self) -> Viewer:
        return access.identify(self.table, self.caller, presence.now_at(self.table))

    def look(self) -> Table:
        """Return the table, or refuse a caller whose token is not valid at it."""
        _ = self.viewer
        return self.table

    def view(self, table: Table, moves: bool = False) -> table_json.ViewJson:
        """The table as this caller may see it."""
        now = presence.now_at(table)
        return table_json.view(table, access.identify(table, self.caller, now), now, moves)

    def enrol(self) -> Caller:
        """Return the caller, after making a guest player for a browser that has no player yet."""
        if self.caller.browser and not self.caller.player:
            self.caller = callers.browser(self.request, enrol=True)
        return self.caller


class MediaType(NamedTuple):
    """Tells the schema the media type of a response that a function builds itself, and its shape if JSON."""

    media_type: str
    shape: Any = None
    status: int | None = None
    """Given only where it is not the route's usual one."""


Text: TypeAlias = Annotated[HttpResponse, MediaType("text/plain")]
Markdown: TypeAlias = Annotated[HttpResponse, MediaType("text/markdown")]


def _refuse_format(request: HttpRequest) -> None:
    """A caller that asks for another format must not be left to wonder why it got JSON."""
    if request.GET.get("format", "").strip().lower() not in ("", "json"):
        raise bad_request("Malformed request: format: this endpoint has only one format, so leave it out")


class Operation:
    """An endpoint's function, which takes `call`, the path's parameters, and optionally `body` and `query`.

    A function whose body depends on the room's game takes `raw`, annotated with the shapes that it may have.

    An `async def` function runs on the event loop, so it must not block, and it holds no thread while it
    awaits. It starts after the middleware has finished, so it cannot change the session. One that answers a
    GET is cancelled when its caller hangs up or signs out, or the server stops. It may return a
    `StreamingHttpResponse` over an async iterator, which is cancelled in the same way.
    """

    def __init__(self, function: Callable[..., Any], status: int) -> None:
        self.function = function
        self.status = status
        self.hints = get_type_hints(function, include_extras=True)
        self.body: Codec[Any] | None = Codec(self.hints["body"]) if "body" in self.hints else None
        self.documented_body = self.hints["raw"].__metadata__[0] if "raw" in self.hints else None
        self.query: Codec[Any] | None = Codec(self.hints["query"]) if "query" in self.hints else None
        self.takes_format = "format" in getattr(self.hints.get("query"), "__dataclass_fields__", ())

    def __call__(self, call: Call, arguments: dict[str, Any]) -> Any:
        if not self.takes_format and call.request.path.startswith("/api/"):
            _refuse_format(call.request)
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


class RunsOn(Enum):
    """Where the server calls a route's view. Whatever a view then has to wait for, the event loop awaits."""

    EVENT_LOOP = auto()
    """Only for `async def` functions. It saves a program's call the hand-over to a thread and back."""
    API_POOL = auto()
    """For quick calls, which must not queue behind slow pages."""
    PAGE_POOL = auto()
    """For searches, templates and other slow reads. Every view that is not an endpoint runs here."""
    MATCHMAKING_POOL = auto()
    """For writes that take matchmaking's lock, so that a burst holds up no move. GETs use the API pool."""


class Endpoint(APIView):
    """The view behind every `route`. The settings name its authentication, throttle and exception handler."""

    operations: dict[str, Operation] = {}
    runs_on = RunsOn.API_POOL
    caller: Caller | None = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """Throttle first, so that bad credentials spend the budget too.

        Nothing is negotiated: a reply is JSON unless its query asks otherwise, whatever `Accept` says.
        """
        self.check_throttles(request)
        self.perform_authentication(request)
        self.caller = cast(Caller, request.auth)
        self.check_permissions(request)

    def get(self, request: Request, **path_arguments: Any) -> HttpResponseBase:
        return self.run(self.operations["GET"], request, path_arguments)

    def post(self, request: Request, **path_arguments: Any) -> HttpResponseBase:
        return self.run(self.operations["POST"], request, path_arguments)

    def delete(self, request: Request, **path_arguments: Any) -> HttpResponseBase:
        return self.run(self.operations["DELETE"], request, path_arguments)

    def run(self, operation: Operation, request: Request, arguments: dict[str, Any]) -> HttpResponseBase:
        assert self.caller
        code = store.clean_code(arguments.pop("code")) if "code" in arguments else ""
        result = operation(Call(self.caller, request._request, code), arguments)
        if iscoroutine(result) or isinstance(result, Wait | Stream):
            return PendingResponse(result, operation.status, self.caller, self.handle_exception)
        return replies.as_response(result, operation.status)

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {}


class UnknownEndpoint(Endpoint):
    """Answers every address under /api/ that has no route."""

    http_method_names = []

    def http_method_not_allowed(self, request: HttpRequest, *args: Any, **kwargs: Any) -> NoReturn:
        raise not_found("There is no such endpoint: see /api/docs")


def route(
    pattern: str,
    get: Callable[..., Any] | None = None,
    post: Callable[..., Any] | None = None,
    delete: Callable[..., Any] | None = None,
    created: bool = False,
    runs_on: RunsOn = RunsOn.API_POOL,
) -> URLPattern:
    """A URL pattern with a function for each verb. With `created`, a POST answers 201.

    A path parameter named `code` is a room's code, and reaches the function as `call.code`.
    """
    functions = {"GET": get, "POST": post, "DELETE": delete}
    operations = {
        verb: Operation(function, 201 if created and verb == "POST" else 200)
        for verb, function in functions.items()
        if function
    }
    if runs_on is RunsOn.EVENT_LOOP and not all(iscoroutinefunction(o.function) for o in operations.values()):
        raise ImproperlyConfigured(f"{pattern} runs on the event loop, so its functions must be `async def`")
    verbs = [verb.lower() for verb in operations] + (["head"] if get else [])
    return path(pattern, Endpoint.as_view(operations=operations, runs_on=runs_on, http_method_names=verbs))
