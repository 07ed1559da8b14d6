"""The /mcp address: it makes the API's checks and spends its budget, then calls the MCP server."""

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import Any

import orjson
from django.http import HttpRequest

from accounts.tokens import digest
from arcade.agents import links
from arcade.api import callers, replies, throttling
from arcade.api.endpoints import Call
from arcade.api.errors import refusal_for
from arcade.background import threads
from arcade.live import django_requests, handler
from arcade.live.asgi_types import Application, Message, Receive, Scope, Send
from arcade.tables import rate_limit
from arcade.tables.access import Caller
from arcade.tables.refusal import Refusal

CALL = "arcade.call"
"""The key, in a request's scope, of the `Call` that its tools start from."""


def room_code(room: str) -> str:
    """A link only names a room: whichever server it points at, the room is looked for here."""
    found = links.find(room)
    return found.code if found else room.strip().upper()


def _throttle_and_identify(request: HttpRequest) -> Call:
    """The tool's arguments are looked at only so that a seat that is being asked keeps its allowance."""
    address = callers.address(request)
    if over_budget := rate_limit.spend(address):
        try:
            arguments = orjson.loads(request.body)["params"]["arguments"]
            token, code = digest(arguments["token"]), room_code(arguments["room"])
        except (ValueError, LookupError, TypeError, AttributeError):
            raise over_budget from None
        throttling.spend_seat_allowance(Caller(address=address, token=token), code, over_budget)
    return Call(callers.identify(request), request)


def _as_rpc_error(refusal: Refusal, body: bytes) -> list[Message]:
    """The ASGI messages of a JSON-RPC error, which is the form that MCP clients pass on to their model."""
    try:
        request_id = orjson.loads(body)["id"]
    except (ValueError, LookupError, TypeError):
        request_id = None
    error = {"code": -32000, "message": f"{refusal.code}: {refusal.message}"}
    headers = [(b"content-type", b"application/json")]
    headers += [(b"retry-after", b"%d" % refusal.retry_after)] if refusal.retry_after else []
    return [
        {"type": "http.response.start", "status": refusal.status, "headers": headers},
        {
            "type": "http.response.body",
            "body": orjson.dumps({"jsonrpc": "2.0", "id": request_id, "error": error}),
        },
    ]


class McpEndpoint:
    """The ASGI application at /mcp. It starts the MCP server when the first call arrives."""

    _server: asyncio.Future[Application] | None = None

    async def _start(self) -> Application:
        # Importing mcp takes a second or two, which neither the start nor the other tables should wait for.
        start: Callable[[], Any] = (await asyncio.to_thread(import_module, "arcade.agents.mcp.server")).start
        application: Application = await start()
        return application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            request = await django_requests.read_request(scope, receive)
        except django_requests.HungUp:
            return None
        except Refusal as refusal:
            return await handler.send_response(scope, replies.refused(refusal), send)
        try:
            call = await threads.run(_throttle_and_identify, request)
        except Exception as error:
            for message in _as_rpc_error(refusal_for(error), request.body):
                await send(message)
            return None
        unread: list[Message] = [{"type": "http.request", "body": request.body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def send_and_charge(message: Message) -> None:
            rate_limit.charge(
                call.caller.address, len(message.get("body", b"")) // rate_limit.BYTES_A_REQUEST
            )
            await send(message)

        self._server = self._server or asyncio.ensure_future(self._start())
        server = await asyncio.shield(self._server)
        return await server({**scope, CALL: call}, receive_again, send_and_charge)
