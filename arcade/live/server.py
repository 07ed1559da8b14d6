"""Daphne, with what it lacks: a limit on bodies as they arrive, on slow readers, and a graceful stop."""

import asyncio
import signal
import sys
from collections.abc import Callable
from typing import Any

if sys.platform != "win32":
    import uvloop

    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())  # Daphne makes its loop on import.

import orjson
from daphne import http_protocol, ws_protocol
from daphne import server as daphne
from django.conf import settings
from twisted.internet import tcp

from arcade.api import parsing, replies
from arcade.live import middleware, requests
from arcade.live.asgi_types import Application, Message
from arcade.live.feeds import hub
from arcade.tables import uptime
from arcade.tables.refusal import too_large

_UNREAD_BYTES = 4 * 1024 * 1024
_DRAIN_SECONDS = 1.0
_LINGER_SECONDS = 2


class _Transport(tcp.Server):
    """Sends a message at once. Twisted would first ask the reactor when the socket can be written to."""

    gathering = False

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.setTcpNoDelay(True)

    def unread(self) -> int:
        return len(self.dataBuffer) - self.offset + self._tempDataLen

    def startWriting(self) -> None:
        if not self.gathering:
            super().startWriting()  # type: ignore[no-untyped-call]

    def send_gathered(self) -> None:
        self.gathering = False
        if self.connected and self.unread() and not self.disconnecting:
            # If this fails, the data stays, and the reactor meets the failure again.
            self.doWrite()  # type: ignore[no-untyped-call]
        if self.connected and (self.unread() or self.disconnecting):
            self.startWriting()


class _Socket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Autobahn's own ways in and out colour a debugging line for each frame, whether or not it is logged."""

    dataReceived = ws_protocol.WebSocketProtocol._dataReceived
    __repr__ = object.__repr__  # Daphne logs it, and its own holds the path.

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        self.transport.write(data)


class _Request(http_protocol.WebRequest):  # type: ignore[misc]
    received = 0
    refused = False
    __repr__ = object.__repr__  # As for a socket.

    def gotLength(self, length: int | None) -> None:
        self.limit = requests.body_limit(self.channel._path.decode("latin-1"))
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
        """Answer now. What still arrives is dropped for a moment, as closing on it would lose the answer."""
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
            protocol.requestFactory = _Request
            return protocol

        self.http_factory.buildProtocol = with_our_requests
        self.http_factory.log = lambda request: None  # Twisted would format a line that goes nowhere.
        self.ws_factory.protocol = _Socket
        port.transport = _Transport
        uptime.start("web")
        self.on_ready(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        self.problem = failure.getErrorMessage()
        self.stop()

    async def handle_reply(self, protocol: Any, message: Message) -> None:
        transport: _Transport | None = protocol.transport
        if transport is None:  # The client has gone.
            return
        if transport.unread() > _UNREAD_BYTES:
            transport.abortConnection()  # type: ignore[no-untyped-call]
            return
        transport.gathering = True
        try:
            await super().handle_reply(protocol, message)
        finally:
            transport.send_gathered()

    def kill_all_applications(self) -> None:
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
