"""Runs Django's ordinary views on fixed thread pools, and does all waiting on the event loop.

Django's own ASGI handler would hold a thread for every request in flight.
"""

from collections import Counter
from functools import cache
from typing import cast

from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils import translation

from arcade.api import callers, replies
from arcade.api.replies import Stream, Unfinished, Wait
from arcade.background import threads
from arcade.live import gate, relay, streams, waiting
from arcade.live.asgi_types import Receive, Scope, Send
from arcade.live.feeds import hub
from arcade.tables import rate_limit, uptime
from arcade.tables.refusal import Refusal, bad_request

statuses: Counter[int] = Counter()
"""How many replies of each status this process has sent."""


class _Handlers(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()
        self._bare = convert_exception_to_response(self._get_response)  # type: ignore[attr-defined]

    def bare(self, request: HttpRequest) -> HttpResponseBase:
        """For an agent, who has no session and needs no middleware."""
        return cast(HttpResponseBase, self._bare(request))

    def whole(self, request: HttpRequest) -> HttpResponseBase:
        try:
            response = self.get_response(request)
            if response.streaming:
                response = HttpResponse(
                    b"".join(response), status=response.status_code, headers=response.headers
                )
            return response
        finally:
            translation.deactivate()


class Site:
    def __init__(self) -> None:
        self.handlers = _Handlers()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if hub.loop is None:
            hub.attach()
            relay.start()
            uptime.start("web")  # Under another ASGI server, this is the first sign of being up.
        try:
            await self.serve(scope, receive, send)
        except gate.HungUp:
            return
        except Refusal as refusal:
            await _send(scope, replies.refused(refusal), send)

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = await gate.admit(scope, receive)
        is_socket = scope["type"] == "websocket"
        if is_socket and not request.path.endswith("/socket"):
            raise bad_request("This address takes no WebSocket")
        response = await self.respond(request)
        if isinstance(response, Unfinished):
            rest, refuse = response.rest, response.refuse
            if isinstance(rest, Stream):
                if rest.socket != is_socket:
                    raise bad_request("This address takes a WebSocket")
                with streams.admitted(rest):
                    return await (streams.serve_socket if is_socket else streams.serve_events)(
                        rest, receive, send
                    )
            try:
                result = rest if isinstance(rest, Wait) else await rest
                response = replies.as_response(await waiting.finish(result, receive))
            except Exception as error:
                response = refuse(error)
        rate_limit.charge(callers.address(request), len(response.getvalue()) // rate_limit.BYTES_A_REQUEST)
        return await _send(scope, response, send)

    async def respond(self, request: HttpRequest) -> HttpResponseBase:
        overdraft = rate_limit.spend(callers.address(request))
        if overdraft and not request.path.startswith("/api/rooms/"):
            return _turned_away(request, overdraft)
        if not request.path.startswith("/api/rooms"):
            return await threads.run(self.handlers.whole, request, pool=threads.PAGES)
        request.META[callers.OVERDRAFT] = overdraft
        if callers.is_browser(request):
            return await threads.run(self.handlers.whole, request)
        if request.path.endswith("/actions") and not overdraft:
            return self.handlers.bare(request)  # Its view only starts a coroutine, so it needs no thread.
        return await threads.run(self.handlers.bare, request)


@cache
def _too_many_page() -> str:
    return render_to_string("429.html")


def _turned_away(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = replies.refused(refusal)
    if "text/html" in request.headers.get("Accept", "") and not request.path.startswith("/api/"):
        response.content, response["Content-Type"] = _too_many_page(), "text/html; charset=utf-8"
    return response


async def _send(scope: Scope, response: HttpResponseBase, send: Send) -> None:
    if scope["type"] == "websocket":
        return await send({"type": "websocket.close"})
    statuses[response.status_code] += 1
    body = response.getvalue()
    if response.status_code not in (204, 304):
        response["Content-Length"] = len(body)
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    headers += [
        (b"Set-Cookie", cookie.OutputString().encode("ascii")) for cookie in response.cookies.values()
    ]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    return await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else body})
