"""Passes each room's changes to those who follow it: long polls, event streams, sockets and MCP."""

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
    """A newer table, with the steps and chat lines that led to it. One with nothing new is a heartbeat."""

    table: Table
    entries: Sequence[StepEntry] = ()
    lines: Sequence[ChatLine] = ()
    memo: dict[object, Any] = field(default_factory=dict)
    """Encoded frames. The followers share them, so that each distinct frame is encoded once."""
    blockers: asyncio.Future[Mapping[str, set[str]]] | None = None
    """Who has blocked the author of each line. The first stream that needs it looks it up for all."""

    @classmethod
    def of(cls, commit: Commit) -> "Update":
        return cls(commit.table, (commit.entry,) if commit.entry else (), commit.lines)


class Follower(Protocol):
    streams: bool
    """True if the follower needs every step, chat line and heartbeat, and not only the newest table."""

    def push(self, update: Update) -> None: ...

    def close(self) -> None:
        """The room is gone, or the server is stopping."""


@dataclass(slots=True)
class Feed:
    """One room's followers in this process, and the last update that they were given."""

    latest: Update
    followers: set[Follower] = field(default_factory=set)
    newest_revision: int = 0
    """The newest revision that is known to exist."""
    catching_up: asyncio.Task[None] | None = None

    def publish(self, update: Update) -> None:
        self.latest = update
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
    """This process's feeds. All but `deliver` and `hear` run on the server's event loop."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.feeds: dict[str, Feed] = {}
        # The latest revisions heard of. With them, a request that reads a table and then follows it misses
        # no change that was made in between.
        self.recent: OrderedDict[str, int] = OrderedDict()
        self.stopping = False
        self.on_stop: set[Callable[[], None]] = set()

    def attach(self) -> None:
        """Take the running event loop as the server's, and start the heartbeat on it."""
        if self.loop is None:
            self.loop = asyncio.get_running_loop()
            self.heartbeat = self.loop.create_task(self._recheck_forever())

    def deliver(self, commits: list[Commit]) -> None:
        """Publish commits that this process has made."""
        if self.loop:
            self.loop.call_soon_threadsafe(self._deliver, commits)

    def hear(self, revisions: Mapping[str, int]) -> None:
        """Take note of revisions that another process has made, and reload the rooms that are followed."""
        if self.loop:
            self.loop.call_soon_threadsafe(self._hear, revisions)

    def _deliver(self, commits: list[Commit]) -> None:
        for commit in commits:
            table = commit.table
            feed = self.feeds.get(table.code)
            if feed and not feed.catching_up and table.revision == feed.latest.table.revision + 1:
                feed.publish(Update.of(commit))
            self._note_revision(table.code, table.revision)

    def _hear(self, revisions: Mapping[str, int]) -> None:
        for code, revision in revisions.items():
            self._note_revision(code, revision)

    def _note_revision(self, code: str, revision: int) -> None:
        self.recent[code] = revision = max(revision, self.recent.pop(code, 0))
        if len(self.recent) > _RECENT_ROOMS:
            self.recent.popitem(last=False)
        feed = self.feeds.get(code)
        if feed and revision > feed.latest.table.revision:
            feed.newest_revision = max(feed.newest_revision, revision)
            feed.catching_up = feed.catching_up or asyncio.create_task(self._catch_up(feed))

    async def _catch_up(self, feed: Feed) -> None:
        try:
            while feed.followers and feed.newest_revision > feed.latest.table.revision:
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
        """Follow a room during the block. The feed's latest table may be older or newer than `table`."""
        code = table.code
        feed = self.feeds.get(code) or self.feeds.setdefault(code, Feed(Update(table)))
        feed.followers.add(follower)
        if self.recent.get(code, 0) > feed.latest.table.revision:
            self._note_revision(code, 0)
        if self.stopping:
            follower.close()
        try:
            yield feed
        finally:
            feed.followers.discard(follower)
            if not feed.followers:
                del self.feeds[code]

    def refresh_presence(self, code: str) -> None:
        """Send the room's streams a heartbeat, so that they report any change in who is online."""
        if feed := self.feeds.get(code):
            beat = Update(feed.latest.table)
            for follower in list(feed.followers):
                if follower.streams:
                    follower.push(beat)

    async def _recheck_forever(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            codes = list(self.feeds)
            for first in range(0, len(codes), _CODES_A_QUERY):
                try:
                    await self._recheck(codes[first : first + _CODES_A_QUERY])
                except Exception:  # Nothing would start the heartbeat again if it ended.
                    _log.exception("The followed rooms could not be checked; the next heartbeat tries again")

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
                self._note_revision(code, stored[code])
            elif feed and downtime.is_owed(feed.latest.table, uptime.monitor.outages):
                # A follower that stayed connected through an outage is sent the new deadlines.
                writer.submit(code, writer.no_change)
            else:
                self.refresh_presence(code)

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
