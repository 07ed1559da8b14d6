"""What event streams and WebSockets share, and the event stream itself."""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import orjson
from django.conf import settings
from django.db import Error

from arcade.api import replies
from arcade.api.replies import Stream
from arcade.background import threads
from arcade.live import sign_ins
from arcade.live.asgi_types import Receive, Send
from arcade.live.feeds import Feed, Update, hub
from arcade.live.frames import Framer
from arcade.people import blocks
from arcade.tables import presence
from arcade.tables.refusal import Refusal, rate_limited
from games.phrases import phrase

_PING_EVERY = 15
_MOST_PENDING = 500

_open: Counter[str] = Counter()


def open_count() -> int:
    return _open.total()


@contextmanager
def counted(address: str) -> Iterator[None]:
    """Count a stream against its address while the block runs, or refuse it if the address has too many."""
    if _open[address] >= settings.ARCADE_STREAMS:
        raise rate_limited(
            phrase("Your address has {limit} streams open: close one.", limit=settings.ARCADE_STREAMS), 5
        )
    _open[address] += 1
    try:
        yield
    finally:
        _open[address] -= 1
        if not _open[address]:
            del _open[address]


class Subscription:
    """One client's stream of a room: it queues the room's updates, and writes their frames in order."""

    streams = True
    feed: Feed
    framer: Framer

    def __init__(self, stream: Stream, write: Callable[[bytes], Awaitable[None]], is_socket: bool) -> None:
        self.stream = stream
        self.write = write
        self.is_socket = is_socket
        self.pending: deque[Update] = deque()
        self.wake = asyncio.Event()
        self.paused = False
        """Set while a socket answers an action, whose result must take its place among the updates."""
        self.closed = False
        self.refusal: Refusal | None = None
        """Why the stream was closed, if its token stopped working."""
        self.presence_keys: list[presence.Key] = []
        self.presence = ExitStack()

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Follow the room, and keep the caller online, while the block runs."""
        caller, table = self.stream.caller, self.stream.table
        with (
            counted(caller.address),
            hub.following(table, self) as self.feed,
            self.presence,
            # A sign-out closes the stream with no refusal, so the page reconnects as whoever it is now.
            sign_ins.watched(caller.sign_in, self.close),
        ):
            if self.feed.latest.table.revision >= table.revision:
                table = self.feed.latest.table
            self.framer = Framer(self.stream, table, self.is_socket)
            self.pending.append(Update(table))
            self.keep_online()
            try:
                yield
            finally:
                self.closed = True
                self.pending.clear()

    def push(self, update: Update) -> None:
        self.pending.append(update)
        if len(self.pending) > _MOST_PENDING:
            self.close()
        elif not self.paused:
            self.wake.set()

    def close(self) -> None:
        self.closed = True
        self.wake.set()

    async def flush(self, before: float = float("inf")) -> None:
        """Write the frames of the queued updates whose revision is below `before`."""
        while self.pending and self.pending[0].table.revision < before and not self.refusal:
            update, seats = self.pending[0], self.framer.table.seats
            if not update.blockers and any(line.player for line in update.lines):
                update.blockers = asyncio.ensure_future(threads.run(blocks.blockers_of_authors, update.lines))
            if update.blockers and not update.blockers.done():
                await asyncio.wait([update.blockers])
                continue  # A socket's action may have flushed the queue meanwhile.
            try:
                frames = list(self.framer.frames(self.pending.popleft()))
            except Refusal as refusal:
                self.refusal = refusal
                self.close()
                return
            except Error:  # The blocks could not be read. The client reconnects, and reads what it missed.
                self.pending.clear()
                self.close()
                return
            if self.framer.table.seats is not seats:
                self.keep_online()
            for frame in frames:
                await self.write(frame)

    def keep_online(self) -> None:
        """Mark as online whoever the caller is now: a browser can gain or lose a seat while it watches."""
        table = self.framer.table
        if (keys := presence.keys_of(table, self.stream.caller)) != self.presence_keys:
            self.presence_keys = keys
            self.presence.close()
            self.presence.enter_context(presence.kept_online(keys, presence.AFTER_STREAM))
            hub.refresh_presence(table.code)

    async def send_until_closed(self) -> None:
        """Write frames as updates arrive. If a refusal ends the stream, the last frame is its error."""
        pinged = monotonic()
        await self.flush()
        while not self.closed:
            await self.wake.wait()
            self.wake.clear()
            if not self.paused:
                await self.flush()
            if not self.is_socket and monotonic() - pinged > _PING_EVERY:
                pinged = monotonic()
                await self.write(b": ping\n\n")
        if self.refusal:
            await self.write(self.framer.frame("error", orjson.dumps(replies.failure(self.refusal)["error"])))


async def serve_events(stream: Stream, receive: Receive, send: Send) -> None:
    """Send a room's frames as server-sent events. Raises `Refusal` only before anything has been sent."""

    async def write(frame: bytes) -> None:
        await send({"type": "http.response.body", "body": frame, "more_body": True})

    headers = [
        (b"content-type", b"text/event-stream; charset=utf-8"),
        (b"cache-control", b"no-store"),
        (b"x-accel-buffering", b"no"),
    ]
    subscription = Subscription(stream, write, is_socket=False)
    with subscription.opened():
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        hanging_up = asyncio.ensure_future(receive())
        hanging_up.add_done_callback(lambda _: subscription.close())
        try:
            await subscription.send_until_closed()
        finally:
            hanging_up.cancel()
    await send({"type": "http.response.body", "body": b""})
