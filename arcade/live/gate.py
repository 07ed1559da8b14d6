"""What every request passes first: its true address, its host name and its size."""

from functools import lru_cache
from io import BytesIO
from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest

from arcade.api.parsing import MAX_BODY
from arcade.live.asgi_types import Receive, Scope
from arcade.live.feeds import hub
from arcade.tables.refusal import bad_request, forbidden, too_large, unavailable

_MAX_FORM = 256 * 1024


class HungUp(Exception):
    """The client left before its request had arrived."""


def body_limit(path: str) -> int:
    """Staff paste long lists into their forms."""
    return _MAX_FORM if path.startswith("/admin/") else MAX_BODY


@lru_cache(1024)
def _is_proxy(address: str) -> bool:
    try:
        return any(ip_address(address) in network for network in settings.ARCADE_PROXIES)
    except ValueError:
        return False


def _see_through_proxies(scope: Scope) -> None:
    """Each trusted proxy appends the address that it saw. What is left of those is the client's to forge."""
    if not settings.ARCADE_PROXIES or not scope.get("client") or not _is_proxy(scope["client"][0]):
        return
    forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    for address in reversed(forwarded.decode("latin-1").split(",")):
        scope["client"] = (address.strip() or scope["client"][0], 0)
        if not _is_proxy(address.strip()):
            break
    if (b"x-forwarded-proto", b"https") in scope["headers"]:
        scope["scheme"] = "https"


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


async def admit(scope: Scope, receive: Receive) -> ASGIRequest:
    """The request, or a `Refusal`. A socket's handshake is treated as the GET that it is."""
    body = await _read_body(scope, receive)
    if hub.stopping:
        raise unavailable("The server is restarting.")
    if scope["type"] == "websocket":
        scope = {**scope, "method": "GET", "scheme": "https" if scope.get("scheme") == "wss" else "http"}
    _see_through_proxies(scope)
    # Daphne takes it from a request's header, and Django would route by what is left of the path.
    scope["root_path"] = ""
    if "\0" in scope["path"] or b"%00" in scope["query_string"] or not scope["query_string"].isascii():
        raise bad_request("The address holds a character that it cannot")
    request = ASGIRequest(scope, BytesIO(body))
    try:
        request.get_host()
    except DisallowedHost:
        raise forbidden("This server does not answer for that host name") from None
    return request
