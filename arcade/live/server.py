"""Daphne, with what it lacks: a limit on bodies as they arrive, on slow readers, and a graceful stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from typing import Any

if sys.platform != "win32":
    import uvloop

    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())  # Daphne makes its loop on import.

import orjson
from daphne import http_protocol
from daphne import server as daphne
from django.conf import settings
from twisted.internet import tcp

from arcade.api import parsing, replies
from arcade.live import django_requests, middleware
from arcade.live.asgi_types import Application, Message
from arcade.live.feeds import hub
from arcade.tables import uptime
from arcade.tables.refusal import too_large

_UNREAD_BYTES = 4 * 1024 * 1024
_DRAIN_SECONDS = 1.0
_LINGER_SECONDS = 2


def _unread_bytes(transport: tcp.Connection) -> int:
    """How much Twisted holds for a client that has not taken it yet. It has no public way to ask."""
    return len(transport.dataBuffer) - transport.offset + transport._tempDataLen


class _LimitedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Refuses a body that is too large while it arrives. Daphne would first store all of it."""

    received = 0
    refused = False
    __repr__ = object.__repr__  # Daphne logs it, and its own holds the path, which can be a secret.

    def gotLength(self, length: int | None) -> None:
        self.limit = django_requests.body_limit(self.channel._path.decode("latin-1"))
        self._parsePOSTFormSubmission = False  # Django reads forms; Twisted need not as well.
        super().gotLength(0)  # Always in memory: Twisted would open a file for a long or chunked body.
        if length and length > self.limit:
            self.refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > self.limit:
            self.refuse()
        if not self.refused:
            super().handleContentChunk(data)

    def refuse(self) -> None:
        """Answer 413 now. The connection closes a little later, as closing at once could lose the answer."""
        if not self.refused:
            self.refused = True
            body = orjson.dumps(replies.failure(too_large()))
            head = (
                b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nConnection: close\r\n"
            )
            head += b"".join(b"%b: %b\r\n" % header for header in self.security_headers())
            transport = self.channel.transport
            transport.write(b"%bContent-Length: %d\r\n\r\n%b" % (head, len(body), body))
            self.channel.dataReceived = lambda data: None
            self.channel._send100Continue = lambda: None
            daphne.reactor.callLater(_LINGER_SECONDS, transport.loseConnection)

    def security_headers(self) -> middleware.Headers:
        sent = self.requestHeaders.getAllRawHeaders()
        headers = [(name.lower(), value) for name, values in sent for value in values]
        scope = middleware.behind_proxies({"client": (self.client.host, 0), "headers": headers})
        return middleware.security_headers(scope.get("scheme", "http"))

    def process(self) -> None:
        if not self.refused:
            super().process()


class Server(daphne.Server):  # type: ignore[misc]
    def __init__(
        self, application: Application, host: str, port: int, on_ready: Callable[[int], None]
    ) -> None:
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}:backlog=2048"],
            signal_handlers=False,
            server_name="arcade",
            request_buffer_size=parsing.MAX_BODY + 1,
            websocket_max_message_size=4 * parsing.MAX_BODY,
            websocket_max_frame_size=4 * parsing.MAX_BODY,
            verbosity=2 if settings.DEBUG else 1,
        )
        self.on_ready = on_ready
        self.problem: str | None = None

    def listen_success(self, port: Any) -> None:
        build = self.http_factory.buildProtocol

        def with_our_requests(address: object) -> Any:
            protocol = build(address)
            protocol.requestFactory = _LimitedRequest
            return protocol

        self.http_factory.buildProtocol = with_our_requests
        self.http_factory.log = lambda request: None  # Twisted would format a line that goes nowhere.
        port.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
        uptime.start("web")
        self.on_ready(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        self.problem = failure.getErrorMessage()
        self.stop()

    async def handle_reply(self, protocol: Any, message: Message) -> None:
        """Drop a client that has stopped reading, as Daphne would keep its messages without limit."""
        transport: tcp.Connection | None = protocol.transport
        if transport is None:  # The client has gone.
            return
        if _unread_bytes(transport) > _UNREAD_BYTES:
            transport.abortConnection()  # type: ignore[no-untyped-call]
            return
        await super().handle_reply(protocol, message)

    def kill_all_applications(self) -> None:
        """Cancel the requests that are left. Daphne's own version also waits for them to end."""
        for details in self.connections.values():
            if instance := details.get("application_instance"):
                instance.cancel()

    def drain(self) -> None:
        """Answer the waits, close the streams, and refuse new requests while those in flight finish."""
        if not hub.stopping:
            hub.stop()
            daphne.twisted_loop.call_later(_DRAIN_SECONDS, self.stop)

    def run_until_signalled(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: daphne.twisted_loop.call_soon_threadsafe(self.drain))
        self.run()
