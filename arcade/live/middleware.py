"""The ASGI middleware that every connection passes through."""

from functools import cache, lru_cache
from io import BytesIO
from ipaddress import ip_address

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse
from django.utils.module_loading import import_string

from arcade.live import relay
from arcade.live.asgi_types import Application, Message, Receive, Scope, Send
from arcade.live.feeds import hub
from arcade.tables import uptime

Headers = list[tuple[bytes, bytes]]


def start_on_first_request(application: Application) -> Application:
    """Start what the process runs on its event loop. Daphne has no lifespan event to do that in."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        if hub.loop is None:
            hub.attach()
            relay.start()
            uptime.start("web")  # Under another ASGI server, this is the first sign of being up.
        await application(scope, receive, send)

    return middleware


@lru_cache(1024)
def _is_proxy(address: str) -> bool:
    try:
        return any(ip_address(address) in network for network in settings.ARCADE_PROXIES)
    except ValueError:
        return False


def behind_proxies(scope: Scope) -> Scope:
    """A copy of the scope with the client's own address and scheme, as the trusted proxies report them."""
    # Daphne takes `root_path` from a request's header, and Django would route by what is left of the path.
    scope = {**scope, "root_path": ""}
    if not settings.ARCADE_PROXIES or not scope.get("client") or not _is_proxy(scope["client"][0]):
        return scope
    # Each proxy appends the address that it saw. Anything before the first untrusted one may be forged.
    forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    for address in reversed(forwarded.decode("latin-1").split(",")):
        scope["client"] = (address.strip() or scope["client"][0], 0)
        if not _is_proxy(address.strip()):
            break
    if (b"x-forwarded-proto", b"https") in scope["headers"]:
        scope["scheme"] = "https"
    return scope


def trust_proxies(application: Application) -> Application:
    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        await application(behind_proxies(scope), receive, send)

    return middleware


@cache
def security_headers(scheme: str) -> Headers:
    """The headers that Django's security middleware puts on a reply. Only the scheme changes them."""
    request = ASGIRequest({"path": "/", "method": "GET", "scheme": scheme}, BytesIO())
    response = HttpResponse()
    del response["Content-Type"]
    for name in settings.SECURITY_HEADER_MIDDLEWARE:
        import_string(name)(lambda request: response).process_response(request, response)
    return [(name.lower().encode(), value.encode()) for name, value in response.items()]


def add_security_headers(application: Application) -> Application:
    """Give the security headers to replies that Django's middleware never sees, such as MCP's and files."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = list(message.get("headers", ()))
                present = {name.lower() for name, _ in headers}
                wanted = security_headers(scope.get("scheme", "http"))
                message["headers"] = headers + [header for header in wanted if header[0] not in present]
            await send(message)

        await application(scope, receive, send_with_headers)

    return middleware
