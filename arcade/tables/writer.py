"""The one path by which a table changes.

One thread decides each change against the cached table, commits all that arrived meanwhile in one
transaction, and only then updates the cache, replies and announces. Between processes, the room's
revision is the only lock: the loser reloads and decides again.
"""

import logging
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from queue import SimpleQueue

from django.db import InterfaceError, OperationalError, connection, transaction

from arcade.tables import batch_save, downtime, presence, signals, store, turn_clocks, uptime, wall_time
from arcade.tables.changes import Change, ChangeResult, Commit
from arcade.tables.refusal import Refusal, unavailable
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from games.phrases import phrase

_BATCH = 100
_ATTEMPTS = 25
_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Request:
    code: str
    change: Change
    reply: Future[Commit] = field(default_factory=Future)
    attempts: int = 0


@dataclass(slots=True)
class _Decided:
    request: _Request
    before: Table
    outcome: ChangeResult
    commit: Commit


class _Writer:
    def __init__(self) -> None:
        self.inbox: SimpleQueue[_Request] = SimpleQueue()
        self.postponed: list[_Request] = []
        self.thread: threading.Thread | None = None
        self.starting = threading.Lock()

    def submit(self, request: _Request) -> None:
        if self.thread is None:
            with self.starting:
                if self.thread is None:
                    self.thread = threading.Thread(target=self.run, name="writer", daemon=True)
                    self.thread.start()
        self.inbox.put(request)

    def run(self) -> None:
        while True:
            batch, self.postponed = self.postponed or [self.inbox.get()], []
            while len(batch) < _BATCH and not self.inbox.empty():
                batch.append(self.inbox.get())
            try:
                self.commit(self.decide_all(batch))
            except (OperationalError, InterfaceError) as error:
                self.recover(batch, error)

    def recover(self, batch: list[_Request], error: Exception) -> None:
        """Whether the commit happened is unknown, so nothing cached is trusted. A retry settles it."""
        _log.error("The database failed: %s", str(error).partition("\n")[0])
        store.forget_all()
        self.postponed = []
        for request in batch:
            if not request.reply.done():
                request.reply.set_exception(unavailable())
        try:
            connection.close()
        except (OperationalError, InterfaceError):
            connection.connection = None

    def decide_all(self, batch: list[_Request]) -> list[_Decided]:
        decided: dict[str, _Decided] = {}
        for request in batch:
            if request.code in decided:
                self.postponed.append(request)
                continue
            try:
                if write := _decide(request):
                    decided[request.code] = write
            except (OperationalError, InterfaceError):
                raise
            except Exception as error:
                request.reply.set_exception(error)
        return sorted(decided.values(), key=lambda write: write.request.code)

    def commit(self, writes: list[_Decided]) -> None:
        if not writes:
            return
        try:
            batch_save.save([(write.before, write.outcome) for write in writes])
        except Exception as error:
            lost_a_race = isinstance(error, batch_save.RevisionConflict) or _is_deadlock(error)
            if isinstance(error, OperationalError | InterfaceError) and not lost_a_race:
                raise
            if len(writes) > 1:  # One bad write must not fail its neighbours.
                self.commit(writes[: len(writes) // 2])
                self.commit(writes[len(writes) // 2 :])
            else:
                self.retry_or_fail(writes[0].request, None if lost_a_race else error)
            return
        for write in writes:
            store.remember(write.commit.table)
        signals.committed.send_robust(Table, commits=[write.commit for write in writes])
        for write in writes:
            write.request.reply.set_result(write.commit)

    def retry_or_fail(self, request: _Request, error: Exception | None) -> None:
        store.forget(request.code)
        request.attempts += 1
        if error is None and request.attempts < _ATTEMPTS:
            self.postponed.insert(0, request)
        else:
            request.reply.set_exception(error or unavailable(phrase("The table is very busy.")))


def _is_deadlock(error: Exception) -> bool:
    return getattr(error.__cause__, "sqlstate", None) == "40P01"


def _decide(request: _Request) -> _Decided | None:
    """A change is checked against the stored revision by its commit; a refusal or a no-op, by a read."""
    table = store.cached(request.code)
    checked = table is None
    table = table or store.load(request.code)
    while True:
        refusal = None
        try:
            if decided := _attempt(request, table):
                return decided
        except Refusal as raised:
            refusal = raised
        if not checked:
            checked, stale, table = True, table, store.load(request.code)
            if table.revision != stale.revision:
                continue
        if refusal:
            raise refusal
        request.reply.set_result(Commit(table=table))
        return None


def _attempt(request: _Request, table: Table) -> _Decided | None:
    restarted = downtime.with_clocks_restarted(table, wall_time.now())
    current = downtime.give_back(restarted, uptime.monitor.current_outages())
    now = presence.now_at(current)
    try:
        outcome = request.change(current, now)
    except Refusal as refusal:
        refusal.table = current
        raise
    if isinstance(outcome, Table):
        outcome = ChangeResult(table=outcome)
    after, due = turn_clocks.lease_work(outcome.table, now.time)
    if after is table and not outcome.lines and not outcome.effects:
        return None
    after = replace(after, revision=table.revision + 1)
    commit = Commit(table=after, entry=outcome.entry, lines=outcome.lines, due=due)
    return _Decided(request, table, replace(outcome, table=after), commit)


_writer = _Writer()


def submit(code: str, change: Change) -> Future[Commit]:
    """Start a change. The future gives its commit once that is on disk, or raises its `Refusal`."""
    request = _Request(code, change)
    request.reply.set_running_or_notify_cancel()  # A caller that goes away does not take the change back.
    _writer.submit(request)
    return request.reply


def write(code: str, change: Change) -> Commit:
    """Make a change and wait for it. The caller's database connection goes back to the pool meanwhile."""
    if connection.connection is not None:
        if connection.in_atomic_block:
            raise RuntimeError("A table changes in a transaction of its own: use transaction.on_commit")
        connection.close_if_unusable_or_obsolete()
    return submit(code, change).result()


def insert(table: Table, first_change: Change) -> Table:
    """Store a new table together with its first change, on the caller's thread and in its transaction.

    The table is cached and announced only once the outermost transaction has committed. If the process dies
    just then, the sweeper finds any turn that a bot was to be given.
    """
    decided = _attempt(_Request(table.code, first_change), table)
    commit = decided.commit if decided else Commit(table=table)

    def announce() -> None:
        store.remember(commit.table)
        signals.committed.send_robust(Table, commits=[commit])

    with transaction.atomic(savepoint=False):
        store.insert(table)
        if decided:
            batch_save.save([(decided.before, decided.outcome)])
        transaction.on_commit(announce)
    return commit.table


def no_change(table: Table, now: Now) -> Table:
    """The change to submit when a table only needs the downtime that every write gives back."""
    return table


def with_downtime_given_back(table: Table) -> Table:
    """For a table that is about to be shown or acted on. It is written only if an outage has touched it."""
    try:
        owed = downtime.is_owed(table, uptime.monitor.current_outages())
        return write(table.code, no_change).table if owed else table
    except (OperationalError, Refusal):  # While the disk is full, a table can still be looked at.
        return table
