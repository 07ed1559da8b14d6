"""Event streams and WebSockets."""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import orjson
from django.conf import settings

from arcade.api import callers, making_moves, parsing, replies
from arcade.api.endpoints import refusal_for
from arcade.api.replies import Stream
from arcade.background import threads
from arcade.live import sign_ins
from arcade.live.asgi_types import Receive, Send
from arcade.live.feeds import Feed, Update, hub
from arcade.live.frames import Framer
from arcade.tables import access, presence, rate_limit, table_json, wall_time
from arcade.tables.refusal import Refusal, bad_request, rate_limited, too_large
from games.codec import Codec, frozen_dataclass

_PING_EVERY = 15
_BACKLOG = 500
_RESTARTING, _REFUSED = 4503, 4401

_open: Counter[str] = Counter()


def open_count() -> int:
    return _open.total()


@contextmanager
def admitted(stream: Stream) -> Iterator[None]:
    address = stream.caller.address
    if _open[address] >= settings.ARCADE_STREAMS:
        raise rate_limited(f"Your address has {settings.ARCADE_STREAMS} streams open: close one.", 5)
    _open[address] += 1
    try:
        yield
    finally:
        _open[address] -= 1
        if not _open[address]:
            del _open[address]


class _Connection:
    """Sends a table's frames until it is closed."""

    streams = True
    feed: Feed

    def __init__(self, stream: Stream, write: Callable[[bytes], Awaitable[None]]) -> None:
        self.stream = stream
        self.write = write
        self.framer = Framer(stream, stream.table)
        self.pending: deque[Update] = deque([Update(stream.table)])
        self.wake = asyncio.Event()
        self.busy = False
        """While it is set, updates queue up: a result has to go out in its place among them."""
        self.closed = False
        self.keys: list[presence.Key] = []
        self.holding = ExitStack()
        self.pinged = monotonic()

    def prepare(self, update: Update) -> None:
        self.framer.prepare(update)

    def push(self, update: Update) -> None:
        self.pending.append(update)
        if len(self.pending) > _BACKLOG:
            self.close()
        elif not self.busy:
            self.wake.set()

    def close(self) -> None:
        self.closed = True
        self.wake.set()

    async def flush(self, before: float = float("inf")) -> None:
        while self.pending and self.pending[0].table.revision < before:
            seats = self.framer.table.seats
            frames = list(self.framer.frames(self.pending.popleft()))
            if self.framer.table.seats is not seats:
                self.keep_online()
            for frame in frames:
                await self.write(frame)

    def keep_online(self) -> None:
        """Whoever the caller is at the table now: a browser can gain or lose a seat while it watches."""
        table = self.framer.table
        if (keys := access.presence_keys(table, self.stream.caller)) != self.keys:
            self.keys = keys
            self.holding.close()
            self.holding.enter_context(presence.held(keys, presence.AFTER_STREAM))
            hub.nudge(table.code)

    async def run(self, listen: Callable[[], Awaitable[None]]) -> Refusal | None:
        """Returns the refusal that ended the stream, if one did."""
        table = self.stream.table
        # Closed with no refusal, a page connects again as whoever its browser is now.
        signed_in = sign_ins.watched(self.stream.caller.sign_in, self.close)
        with hub.following(table, self) as self.feed, self.holding, signed_in:
            if self.feed.latest.table.revision >= table.revision:
                self.framer = Framer(self.stream, self.feed.latest.table)
                self.pending[0] = Update(self.feed.latest.table)
            self.keep_online()
            listening = None
            try:
                await self.flush()
                listening = asyncio.ensure_future(listen())
                listening.add_done_callback(lambda _: self.close())
                while not self.closed:
                    await self.wake.wait()
                    self.wake.clear()
                    if not self.busy:
                        await self.flush()
                    if not self.stream.socket and monotonic() - self.pinged > _PING_EVERY:
                        self.pinged = monotonic()
                        await self.write(b": ping\n\n")
                if listening.done():
                    listening.result()
            except Refusal as refusal:
                return refusal
            finally:
                if listening:
                    listening.cancel()
        return None


async def serve_events(stream: Stream, receive: Receive, send: Send) -> None:
    async def write(frame: bytes) -> None:
        await send({"type": "http.response.body", "body": frame, "more_body": True})

    async def listen() -> None:
        await receive()

    headers = [
        (b"content-type", b"text/event-stream; charset=utf-8"),
        (b"cache-control", b"no-store"),
        (b"x-accel-buffering", b"no"),
    ]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    connection = _Connection(stream, write)
    refusal = await connection.run(listen)
    last = (
        connection.framer.frame("error", orjson.dumps(replies.failure(refusal)["error"])) if refusal else b""
    )
    await send({"type": "http.response.body", "body": last})


@frozen_dataclass
class _Heading:
    type: object = None
    action_id: object = None


_HEADING: Codec[_Heading] = Codec(_Heading)


class _Socket(_Connection):
    async def answer(self, raw: str | bytes) -> None:
        """Answer one frame from the client, in order with the table's own frames."""
        self.busy = True
        action_id = None
        try:
            if len(raw) > parsing.MAX_BODY:
                raise too_large()
            heading = parsing.body(_HEADING, raw)
            action_id = heading.action_id if isinstance(heading.action_id, str) else None
            await self.admit()
            if heading.type == "ping":
                await self.write(orjson.dumps({"type": "pong", "now": wall_time.iso(wall_time.now())}))
            elif heading.type == "action":
                await self.act(raw)
            else:
                raise bad_request("Malformed request: type: expected action or ping")
        except Exception as error:
            refusal = refusal_for(error)
            await self.flush()
            failure = replies.failure(refusal, self.stream.caller, self.stream.moves, self.stream.language)
            extra = {"status": refusal.status, "retryAfter": refusal.retry_after}
            await self.write(orjson.dumps({"type": "result", "actionId": action_id, **failure, **extra}))
        finally:
            self.busy = False
        await self.flush()

    async def admit(self) -> None:
        caller = self.stream.caller
        if overdraft := rate_limit.spend(caller.address):
            await threads.run(callers.spend_allowance, caller, self.stream.table.code, overdraft)

    async def act(self, raw: str | bytes) -> None:
        move = parsing.body(making_moves.move_codec(self.stream.table.game), raw)
        table, entry, duplicate = await making_moves.make(self.stream.table.code, self.stream.caller, move)
        # A new move's result stands for its own update. A duplicate's comes after every update so far.
        await self.flush(before=table.revision + 1 if duplicate else table.revision)
        update = self.feed.latest if self.feed.latest.table is table else Update(table)
        view: table_json.ViewJson = orjson.Fragment(self.framer.show(update))  # type: ignore[assignment]
        result = making_moves.applied(table, entry, duplicate, view)
        await self.write(orjson.dumps({"type": "result", "actionId": entry.action_id, **result}))


async def serve_socket(stream: Stream, receive: Receive, send: Send) -> None:
    hung_up = False

    async def write(frame: bytes) -> None:
        await send({"type": "websocket.send", "text": frame.decode()})

    async def listen() -> None:
        nonlocal hung_up
        while (message := await receive())["type"] == "websocket.receive":
            await socket.answer(message.get("text") or message.get("bytes") or "")
        hung_up = True

    await send({"type": "websocket.accept"})
    socket = _Socket(stream, write)
    refusal = await socket.run(listen)
    if not hung_up:
        if refusal:
            await write(socket.framer.frame("error", orjson.dumps(replies.failure(refusal)["error"])))
        await send({"type": "websocket.close", "code": _REFUSED if refusal else _RESTARTING})
