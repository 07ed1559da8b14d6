"""Turns a table's stored steps into a match record. It needs no Django, so a child process can run it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import orjson

from arcade.tables.retry_position import ORIGIN
from arcade.tables.table import Table
from arcade.tables.wall_time import iso
from games import record
from games.codec import Json
from games.contract import Result
from games.record import By, LogEntry, Record, RecordSeat
from games.registry import GAMES


class StoredStep(NamedTuple):
    """The columns of a step's row. `action` and `events` are JSON."""

    seq: int
    seat: int | None
    action_id: str
    action: str
    events: str
    at: float
    by: By

    def log_entry(self) -> LogEntry:
        return LogEntry(
            seq=self.seq,
            seat=self.seat,
            action_id=self.action_id,
            action=orjson.loads(self.action),
            events=orjson.loads(self.events),
            at=iso(self.at),
            by=self.by,
        )


class PlayedMatch(NamedTuple):
    """As little of a finished table as its record needs, because it is sent to another process."""

    game: str
    rules_version: str
    config: Json
    seats: int
    seed: str
    result: Result
    steps: Sequence[StoredStep]
    """From the set-up, which is step 0."""

    @classmethod
    def at(cls, table: Table, steps: Sequence[StoredStep]) -> "PlayedMatch":
        assert table.match.seed
        assert table.result
        config = table.game.options_codec.dump(table.options)
        return cls(
            table.game_id, table.rules, config, len(table.seats), table.match.seed, table.result, steps
        )

    def record(self, seats: Iterable[RecordSeat]) -> Record:
        opening, *log = (step.log_entry() for step in self.steps)
        return record.assemble(
            GAMES[self.game],
            config=self.config,
            seats=seats,
            seed=self.seed,
            log=log,
            result=self.result,
            rules_version=self.rules_version,
            setup_events=opening.events,
            origin=ORIGIN.load(opening.action) if opening.action else None,
        )
