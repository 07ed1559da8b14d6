"""Builds the frames that a stream sends for an update. Each distinct frame is encoded once for the room."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import orjson

from arcade.api.replies import Stream
from arcade.live.feeds import Update
from arcade.people import blocks
from arcade.tables import access, play_by_play, presence, table_json
from arcade.tables.access import Viewer
from arcade.tables.changes import ChatLine, StepEntry
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from arcade.talk import chat_json as talk
from arcade.talk import player_signals

T = TypeVar("T")

# On a socket, a frame's data goes under this key.
_KEYS = {"chat": b"message", "chat-policy": b"policy", "narration": b"line"}


def _memoised(update: Update, key: object, make: Callable[[], T]) -> T:
    if key not in update.memo:
        update.memo[key] = make()
    found: T = update.memo[key]
    return found


def _encoded_events(update: Update, entries: Sequence[StepEntry], seat: int | None) -> bytes:
    return _memoised(
        update,
        ("events", seat, len(entries)),
        lambda: orjson.dumps(table_json.events(update.table, entries, seat)),
    )


def _online(table: Table, now: Now) -> tuple[object, ...]:
    return (
        access.acting_host(table, now),
        *(now.is_online(table.seats[n]) for n in range(len(table.seats))),
    )


class Framer:
    """Builds one stream's frames. It remembers what was sent, so a change that is hidden sends nothing."""

    def __init__(self, stream: Stream, table: Table, is_socket: bool) -> None:
        self.stream = stream
        self.is_socket = is_socket
        self.table = table
        self.sent_seq = table.seq if table.state else -1
        self.view = b""
        self.view_revision = -1
        self.online: tuple[object, ...] = ()
        self.policy = talk.policy(table)
        self.signals: object = None

    def frame(self, name: str, data: bytes, more: bytes = b"") -> bytes:
        if not self.is_socket:
            return b"event: %b\ndata: %b\n\n" % (name.encode(), data)
        return b'{"type":"%b","%b":%b%b}' % (name.encode(), _KEYS.get(name) or name.encode(), data, more)

    def encoded_view(self, update: Update, viewer: Viewer, now: Now) -> bytes:
        table, moves = update.table, self.stream.moves
        room = _memoised(update, "room", lambda: table_json.room(table, now))
        return _memoised(
            update, (viewer, moves), lambda: orjson.dumps(table_json.view(table, viewer, now, moves, room))
        )

    def view_for_result(self, update: Update) -> bytes:
        """The view for an action's result. No later `view` frame repeats it or is older than it."""
        now = presence.now_at(update.table)
        view = self.encoded_view(update, access.identify(update.table, self.stream.caller, now), now)
        if update.table.revision >= self.view_revision:
            self.view, self.view_revision = view, update.table.revision
        return view

    def frames(self, update: Update) -> Iterator[bytes]:
        """Raises `Refusal` once the stream's token has stopped working."""
        table, now = update.table, presence.now_at(update.table)
        if table.revision < self.table.revision:
            return
        is_heartbeat = table.revision == self.table.revision and bool(self.view)
        if is_heartbeat:
            online = _memoised(update, "online", lambda: _online(table, now))
            if online == self.online:
                return
            self.online = online
            yield self.frame("presence", orjson.dumps(table_json.who_is_online(table, now)))
        viewer = access.identify(table, self.stream.caller, now)
        entries = [entry for entry in update.entries if entry.seq > self.sent_seq]
        if table.revision > self.view_revision or (is_heartbeat and self.stream.caller.browser):
            yield from self._view(update, viewer, entries, now)
        if entries:
            self.sent_seq = entries[-1].seq
            if self.stream.narration:
                yield from self._narration(update, viewer, entries)
        if not is_heartbeat:
            yield from self._talk(update)
        self.table = table

    def _view(self, update: Update, viewer: Viewer, entries: list[StepEntry], now: Now) -> Iterator[bytes]:
        table, first = update.table, not self.view
        view = self.encoded_view(update, viewer, now)
        self.view_revision = max(self.view_revision, table.revision)
        if first:
            self.online = _online(table, now)
        if view != self.view and table.revision == self.view_revision:
            self.view = view
            yield self.frame("view", view, b',"events":' + _encoded_events(update, entries, viewer.seat))

    def _narration(self, update: Update, viewer: Viewer, entries: list[StepEntry]) -> Iterator[bytes]:
        language = self.stream.language

        def encode() -> list[bytes]:
            return [
                orjson.dumps(line)
                for line in play_by_play.narrate(update.table, entries, viewer.seat, language)
            ]

        for line in _memoised(update, ("narration", viewer.seat, language, len(entries)), encode):
            yield self.frame("narration", line)

    def _has_blocked(self, update: Update, line: ChatLine) -> bool:
        """Whether this stream's reader has blocked the line's author."""
        if not (line.player and update.blockers):
            return False
        return blocks.player_at(update.table, self.stream.caller) in update.blockers.result()[line.player]

    def _talk(self, update: Update) -> Iterator[bytes]:
        table = update.table
        if table.revision > self.table.revision:
            for line in update.lines:
                message = talk.message(table, line, self.stream.language, self._has_blocked(update, line))
                yield self.frame("chat", orjson.dumps(message))
        if table.chat.policy is not self.table.chat.policy or table.seats is not self.table.seats:
            policy = talk.policy(table)
            if policy != self.policy:
                self.policy = policy
                yield self.frame("chat-policy", orjson.dumps(policy))
        if table.signals is not self.signals and table.signals != self.signals:
            self.signals = table.signals
            if player_signals.can_see(table, self.stream.caller):
                yield self.frame("signals", orjson.dumps(player_signals.shown(table)))
