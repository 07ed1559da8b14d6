"""Following a room: the one primitive under long polls, event streams, sockets and MCP."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol

from django.db import Error

from arcade.background import threads
from arcade.tables import chat_store, downtime, step_log, store, uptime, writer
from arcade.tables.changes import ChatLine, Commit, StepEntry
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table

HEARTBEAT = 3.0
_RECENT_ROOMS = 1000
_CODES_A_QUERY = 900

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class Update:
    """A newer table, and what led to it. With nothing new in it, it is a heartbeat."""

    table: Table
    entries: Sequence[StepEntry] = ()
    lines: Sequence[ChatLine] = ()
    memo: dict[object, Any] = field(default_factory=dict)
    """Shared by the followers, so that each distinct frame is encoded once."""

    @classmethod
    def of(cls, commit: Commit) -> "Update":
        return cls(commit.table, (commit.entry,) if commit.entry else (), commit.lines)


class Follower(Protocol):
    streams: bool
    """Whether it needs every step and line, and heartbeats; or only the newest table."""

    def prepare(self, update: Update) -> None:
        """Fill the memo of an update that may come next. Nothing of it may be sent."""

    def push(self, update: Update) -> None: ...

    def close(self) -> None:
        """The room is gone, or the server is stopping."""


@dataclass(slots=True)
class Feed:
    latest: Update
    followers: set[Follower] = field(default_factory=set)
    wanted: int = 0
    """The newest revision that is known to exist."""
    catching_up: asyncio.Task[None] | None = None
    expected: Update | None = None

    def publish(self, update: Update) -> None:
        self.latest, self.expected = update, None
        for follower in list(self.followers):
            follower.push(update)

    def has_streams(self) -> bool:
        return any(follower.streams for follower in self.followers)

    def close(self) -> None:
        for follower in list(self.followers):
            follower.close()


def _load(known: Table, in_full: bool) -> Update:
    table = store.read(known.code)
    if not in_full:
        return Update(table)
    after = -1 if known.status == "waiting" else known.seq
    return Update(
        table,
        list(step_log.entries(table, after, table.seq + 1)),
        chat_store.changed_since(table, known.revision),
    )


class Hub:
    """This process's feeds. All but `expect`, `deliver` and `hear` run on the server's event loop."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.feeds: dict[str, Feed] = {}
        # Closes the gap between a request's read of a table and the moment when it starts to follow it.
        self.recent: OrderedDict[str, int] = OrderedDict()
        self.stopping = False
        self.on_stop: set[Callable[[], None]] = set()

    def attach(self) -> None:
        if self.loop is None:
            self.loop = asyncio.get_running_loop()
            self.heart = self.loop.create_task(self._beat())

    def expect(self, commit: Commit, **_: object) -> None:
        """A quiet server encodes the views while the database commits, and sends them once it has."""
        if self.loop and commit.table.code in self.feeds:
            self.loop.call_soon_threadsafe(self._expect, commit)

    def deliver(self, commits: list[Commit]) -> None:
        if self.loop:
            self.loop.call_soon_threadsafe(self._deliver, commits)

    def hear(self, revisions: Mapping[str, int]) -> None:
        if self.loop:
            self.loop.call_soon_threadsafe(self._hear, revisions)

    def _expect(self, commit: Commit) -> None:
        if feed := self.feeds.get(commit.table.code):
            feed.expected = Update.of(commit)
            for follower in feed.followers:
                follower.prepare(feed.expected)

    def _deliver(self, commits: list[Commit]) -> None:
        for commit in commits:
            table = commit.table
            feed = self.feeds.get(table.code)
            if feed and not feed.catching_up and table.revision == feed.latest.table.revision + 1:
                feed.publish(
                    feed.expected if feed.expected and feed.expected.table is table else Update.of(commit)
                )
            self._note(table.code, table.revision)

    def _hear(self, revisions: Mapping[str, int]) -> None:
        for code, revision in revisions.items():
            self._note(code, revision)

    def _note(self, code: str, revision: int) -> None:
        self.recent[code] = revision = max(revision, self.recent.pop(code, 0))
        if len(self.recent) > _RECENT_ROOMS:
            self.recent.popitem(last=False)
        feed = self.feeds.get(code)
        if feed and revision > feed.latest.table.revision:
            feed.wanted = max(feed.wanted, revision)
            feed.catching_up = feed.catching_up or asyncio.create_task(self._catch_up(feed))

    async def _catch_up(self, feed: Feed) -> None:
        try:
            while feed.followers and feed.wanted > feed.latest.table.revision:
                in_full = feed.has_streams()
                update = await threads.run(_load, feed.latest.table, in_full)
                if update.table.revision <= feed.latest.table.revision:
                    break
                if in_full or not feed.has_streams():
                    feed.publish(update)
        except Refusal:
            feed.close()
        except Error as error:
            _log.warning(
                "A room could not be reloaded (%s); the next heartbeat tries again", type(error).__name__
            )
        finally:
            feed.catching_up = None

    @contextmanager
    def following(self, table: Table, follower: Follower) -> Iterator[Feed]:
        """The feed's latest table may be older or newer than the one given."""
        code = table.code
        feed = self.feeds.get(code) or self.feeds.setdefault(code, Feed(Update(table)))
        feed.followers.add(follower)
        if self.recent.get(code, 0) > feed.latest.table.revision:
            self._note(code, 0)
        if self.stopping:
            follower.close()
        try:
            yield feed
        finally:
            feed.followers.discard(follower)
            if not feed.followers:
                del self.feeds[code]

    def nudge(self, code: str) -> None:
        """Have the room's streams look at who is online."""
        if feed := self.feeds.get(code):
            beat, feed.expected = Update(feed.latest.table), None  # Its views say who was online before.
            for follower in list(feed.followers):
                if follower.streams:
                    follower.push(beat)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            codes = list(self.feeds)
            for first in range(0, len(codes), _CODES_A_QUERY):
                await self._recheck(codes[first : first + _CODES_A_QUERY])

    async def _recheck(self, codes: list[str]) -> None:
        try:
            stored = await threads.run(store.revisions, codes)
        except Error:
            return
        for code in codes:
            feed = self.feeds.get(code)
            if feed and code not in stored:
                feed.close()
            elif feed and stored[code] > feed.latest.table.revision:
                self._note(code, stored[code])
            elif feed and downtime.is_owed(feed.latest.table, uptime.monitor.outages):
                # A follower that stayed connected through an outage is sent the new deadlines.
                writer.submit(code, writer.no_change)
            else:
                self.nudge(code)

    @contextmanager
    def calling_on_stop(self, callback: Callable[[], None]) -> Iterator[None]:
        """Call back if the server is told to stop during the block, or has been told already."""
        self.on_stop.add(callback)
        if self.stopping:
            callback()
        try:
            yield
        finally:
            self.on_stop.discard(callback)

    def stop(self) -> None:
        """End every wait and stream, so that their clients reconnect to another process."""
        self.stopping = True
        for callback in list(self.on_stop):
            callback()
        uptime.monitor.give_up_roles()
        for feed in list(self.feeds.values()):
            feed.close()


hub = Hub()
