"""Builds Django's request from an ASGI connection, after checking its size, path and host name."""

from io import BytesIO

from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest

from arcade.api.parsing import MAX_BODY
from arcade.live.asgi_types import Receive, Scope
from arcade.live.feeds import hub
from arcade.tables.refusal import bad_request, forbidden, restarting, too_large

_MAX_FORM = 256 * 1024


class HungUp(Exception):
    """The client left before it was answered."""


def body_limit(path: str) -> int:
    """The most bytes that a request may carry. The admin takes more, as staff paste long lists into it."""
    return _MAX_FORM if path.startswith("/admin/") else MAX_BODY


async def _read_body(scope: Scope, receive: Receive) -> bytes:
    body, limit = b"", body_limit(scope["path"])
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise HungUp
        body += bytes(message.get("body", b""))
        if len(body) > limit:
            raise too_large()
        if not message.get("more_body"):
            return body


async def read_request(scope: Scope, receive: Receive) -> ASGIRequest:
    """Read an HTTP request to its end. Raises `Refusal` if it is not acceptable."""
    return _checked_request(scope, await _read_body(scope, receive))


def handshake_request(scope: Scope) -> ASGIRequest:
    """The HTTP request that opened a WebSocket, for the code that reads its headers, cookies and query."""
    scheme = "https" if scope.get("scheme") in ("wss", "https") else "http"
    return _checked_request({**scope, "method": "GET", "scheme": scheme}, b"")


def _checked_request(scope: Scope, body: bytes) -> ASGIRequest:
    if hub.stopping:
        raise restarting()
    if "\0" in scope["path"] or b"%00" in scope["query_string"] or not scope["query_string"].isascii():
        raise bad_request("The address holds a character that it cannot")
    request = ASGIRequest(scope, BytesIO(body))
    try:
        request.get_host()
    except DisallowedHost:
        raise forbidden("This server does not answer for that host name") from None
    return request
