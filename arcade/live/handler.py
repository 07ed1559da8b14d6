"""The ASGI handler for Django's views. It calls each where its route says, and waits on the event loop.

Django's own `ASGIHandler` would hold a thread for every request in flight, even a parked long poll.
"""

from collections import Counter
from functools import cache, lru_cache
from typing import TypeVar

from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import response_for_exception
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.template.loader import render_to_string
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils import translation

from arcade.api import callers, replies, throttling
from arcade.api.endpoints import Endpoint, RunsOn
from arcade.api.errors import refusal_for
from arcade.api.replies import PendingResponse, Stream, Wait
from arcade.background import threads
from arcade.live import django_requests, long_polls, streams
from arcade.live.asgi_types import Message, Receive, Scope, Send
from arcade.tables import rate_limit
from arcade.tables.access import Caller
from arcade.tables.refusal import Refusal

R = TypeVar("R", bound=HttpResponseBase)

statuses: Counter[int] = Counter()
"""How many replies of each status this process has sent."""


@lru_cache(1024)
def _find_endpoint(path: str) -> tuple[ResolverMatch | None, RunsOn]:
    """The API endpoint at the path, or None for a page, and where its view runs."""
    try:
        match = resolve(path)
    except Resolver404:
        return None, RunsOn.PAGE_POOL
    if not issubclass(getattr(match.func, "cls", object), Endpoint):
        return None, RunsOn.PAGE_POOL
    return match, match.func.initkwargs.get("runs_on", Endpoint.runs_on)  # type: ignore[attr-defined]


class PooledHandler(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            request = await django_requests.read_request(scope, receive)
            response: HttpResponseBase | None = await self.call_view(request)
            if isinstance(response, PendingResponse):
                response = await _complete(request, response, receive, send)
            if response is not None:
                rate_limit.charge(
                    callers.address(request), len(response.getvalue()) // rate_limit.BYTES_A_REQUEST
                )
                await send_response(scope, response, send)
        except django_requests.HungUp:
            return
        except Refusal as refusal:
            await send_response(scope, replies.refused(refusal), send)

    async def call_view(self, request: HttpRequest) -> HttpResponseBase:
        endpoint, runs_on = _find_endpoint(request.path_info)
        over_budget = throttling.spend_budget(request)
        if endpoint is None or runs_on is RunsOn.PAGE_POOL:
            if over_budget:  # It is refused here, so that a flood never queues for the few page threads.
                return _too_many_requests(request, over_budget, is_page=endpoint is None)
            return await threads.run_for_page(self.call_through_middleware, request)
        pool = threads.API
        if runs_on is RunsOn.MATCHMAKING_POOL and request.method not in ("GET", "HEAD"):
            if over_budget:
                return _too_many_requests(request, over_budget, is_page=False)
            pool = threads.MATCHMAKING
        if callers.is_browser(request):  # Its session has to be read, which takes a thread.
            return await threads.run(self.call_through_middleware, request, pool=pool)
        if runs_on is RunsOn.EVENT_LOOP and not over_budget:  # Over budget, the throttle reads the database.
            return _call_directly(request, endpoint)
        return await threads.run(_call_directly, request, endpoint, pool=pool)

    def call_through_middleware(self, request: HttpRequest) -> HttpResponseBase:
        try:
            response = self.get_response(request)
            if response.streaming:  # Its iterator may block, so it is read here and not on the event loop.
                response = HttpResponse(
                    b"".join(response), status=response.status_code, headers=response.headers
                )
            return response
        finally:
            translation.deactivate()


def _call_directly(request: HttpRequest, endpoint: ResolverMatch) -> HttpResponseBase:
    """Call an endpoint for a program, which has no use for sessions, CSRF cookies, languages or messages.

    Its reply gets the security headers from `middleware.add_security_headers`.
    """
    request.resolver_match = endpoint
    response: HttpResponseBase = endpoint.func(request, *endpoint.args, **endpoint.kwargs)
    return response


async def _complete(
    request: HttpRequest, pending: PendingResponse, receive: Receive, send: Send
) -> HttpResponseBase | None:
    """Await a view's result and return its response. A stream is sent from here, and None is returned."""
    try:
        result = pending.result
        if not isinstance(result, Wait | Stream):
            if request.method in ("GET", "HEAD"):
                async with long_polls.while_wanted(pending.caller, receive):
                    result = await result
            else:  # A write is never cut short.
                result = await result
        if isinstance(result, Stream):
            await streams.serve_events(result, receive, send)
            return None
        response = replies.as_response(await long_polls.finish(result, receive), pending.status_code)
        if isinstance(response, StreamingHttpResponse):
            await _send_streaming(request, _with_headers_of(pending, response), pending.caller, receive, send)
            return None
    except django_requests.HungUp:
        raise
    except Exception as error:
        if pending.handle_exception:
            response = pending.handle_exception(error)
        else:
            response = await threads.run_for_page(_error_page, request, error)
    return _with_headers_of(pending, response)


def _error_page(request: HttpRequest, error: Exception) -> HttpResponse:
    try:
        raise error  # Django's error views look for the exception that is being handled.
    except Exception:
        with translation.override(getattr(request, "LANGUAGE_CODE", None)):
            return response_for_exception(request, error)


def _with_headers_of(pending: PendingResponse, response: R) -> R:
    for name, value in pending.items():
        if name not in ("Content-Type", "Content-Length"):
            response.setdefault(name, value)
    response.cookies.update(pending.cookies)
    return response


@cache
def _too_many_requests_page() -> str:
    return render_to_string("429.html")


def _too_many_requests(request: HttpRequest, refusal: Refusal, is_page: bool) -> HttpResponse:
    response = replies.refused(refusal)
    if is_page and "text/html" in request.headers.get("Accept", ""):
        response.content, response["Content-Type"] = _too_many_requests_page(), "text/html; charset=utf-8"
    return response


def _start_message(response: HttpResponseBase) -> Message:
    statuses[response.status_code] += 1
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    headers += [
        (b"Set-Cookie", cookie.OutputString().encode("ascii")) for cookie in response.cookies.values()
    ]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}


async def send_response(scope: Scope, response: HttpResponseBase, send: Send) -> None:
    body = response.getvalue()
    if response.status_code not in (204, 304):
        response["Content-Length"] = len(body)
    await send(_start_message(response))
    await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else body})


async def _send_streaming(
    request: HttpRequest, response: StreamingHttpResponse, caller: Caller | None, receive: Receive, send: Send
) -> None:
    """Send each part as it is made. Once the headers have gone, an error can only end the stream."""
    with streams.counted(callers.address(request)):
        await send(_start_message(response))
        try:
            async with long_polls.while_wanted(caller, receive):
                async for part in response:
                    await send({"type": "http.response.body", "body": part, "more_body": True})
        except django_requests.HungUp:
            raise
        except Exception as error:
            refusal_for(error)  # This logs a fault of the server's.
    await send({"type": "http.response.body", "body": b""})
