"""What processes tell each other through the channel layer: revisions, presence, spending and sign-outs.

Nothing depends on a message arriving: followers recheck the database on every heartbeat.
"""

import asyncio
import logging
import threading
import uuid
from functools import cache
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.http import HttpRequest

from arcade.background import celery, event_loop, scheduler
from arcade.live import feeds, sign_ins
from arcade.tables import presence, rate_limit, store
from arcade.tables.changes import Commit

_EVERYONE, _WEB = "processes", "web-processes"
_PUBLISH_AFTER = 0.003
_GOSSIP_EVERY = 1.0
_TIDY_EVERY = 15
_SEND_TIMEOUT = 2

_log = logging.getLogger(__name__)
_starting = threading.Lock()


@scheduler.every(_TIDY_EVERY, roles=["web", *celery.QUEUES])
def tidy() -> None:
    """Keeps the process's memory to what the open rooms need."""
    rate_limit.forget_old()
    presence.forget_old(store.forget_closed())


class _Relay:
    """Runs on the server's event loop; in a worker or a command, on the background loop."""

    def __init__(self) -> None:
        self.name = uuid.uuid4().hex
        self.loop = feeds.hub.loop or event_loop.get()
        self.revisions: dict[str, int] = {}
        self.has_news = asyncio.Event()
        self.is_down = False
        self.running = asyncio.run_coroutine_threadsafe(self.run(), self.loop)

    async def run(self) -> None:
        self.layer = get_channel_layer()
        await asyncio.gather(self.listen(), self.publish(), self.gossip())

    async def listen(self) -> None:
        while True:
            try:
                channel = await self.layer.new_channel()
                # Only a process with followers has a use for revisions.
                for group in (_EVERYONE, _WEB) if feeds.hub.loop else (_EVERYONE,):
                    await self.layer.group_add(group, channel)
                while True:
                    self.hear(await self.layer.receive(channel))
            except Exception as error:
                self.report(error)
                await asyncio.sleep(1)

    def hear(self, message: dict[str, Any]) -> None:
        if message["from"] != self.name:
            presence.merge_shared(message.get("presence", ()))
            rate_limit.merge_shared(dict(message.get("spent", ())))
            if revisions := message.get("revisions"):
                feeds.hub.hear(dict(revisions))
            if session := message.get("signed_out"):
                sign_ins.signed_out(session)

    def note(self, revisions: dict[str, int]) -> None:
        self.revisions.update(revisions)
        self.has_news.set()

    async def publish(self) -> None:
        while await self.has_news.wait():
            # This process's own followers go first, and on a busy site one message serves several batches.
            await asyncio.sleep(_PUBLISH_AFTER)
            self.has_news.clear()
            revisions, self.revisions = self.revisions, {}
            await self.send(_WEB, revisions=list(revisions.items()))

    async def gossip(self) -> None:
        while True:
            await asyncio.sleep(_GOSSIP_EVERY)
            sightings, spent = presence.take_unshared(), rate_limit.take_unshared()
            if sightings or spent:
                await self.send(_EVERYONE, presence=sightings, spent=list(spent.items()))

    async def send(self, group: str, **news: object) -> None:
        """A mapping goes as pairs: msgpack interns every key that it reads, which can keep it for good."""
        try:
            async with asyncio.timeout(_SEND_TIMEOUT):
                await self.layer.group_send(group, {"type": "news", "from": self.name, **news})
            self.is_down = False
        except Exception as error:
            self.report(error)

    def report(self, error: Exception) -> None:
        if not self.is_down:
            _log.error(
                "The channel layer failed (%s); live updates are slower until it is back",
                type(error).__name__,
            )
        self.is_down = True


_relay = cache(_Relay)


def start() -> _Relay:
    with _starting:
        return _relay()


def announce(commits: list[Commit], **_: object) -> None:
    """Tell this process's followers, and with one message for the batch, every other process."""
    feeds.hub.deliver(commits)
    if settings.REDIS_URL:
        relay = start()
        relay.loop.call_soon_threadsafe(
            relay.note, {commit.table.code: commit.table.revision for commit in commits}
        )


def announce_sign_out(request: HttpRequest, **_: object) -> None:
    session = request.session.session_key
    if session and feeds.hub.loop:
        feeds.hub.loop.call_soon_threadsafe(sign_ins.signed_out, session)
        if settings.REDIS_URL:
            relay = start()
            asyncio.run_coroutine_threadsafe(relay.send(_WEB, signed_out=session), relay.loop)
