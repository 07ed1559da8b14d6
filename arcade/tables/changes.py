"""What a change to a table consists of, before and after it is committed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.time_and_presence import Now
from games.codec import frozen_dataclass
from games.phrases import Phrase, seats_named
from games.record import By

MAX_LINES = 5000
"""The most lines that a table's talk holds, with its system lines. One reply can carry them all."""


@frozen_dataclass
class StepEntry:
    """One step of the game."""

    seq: int
    seat: int | None
    action_id: str
    action: Any
    events: Sequence[Any]
    at: float
    by: By


@frozen_dataclass
class ChatLine:
    """One line of talk. The table's own lines have a phrase in place of a text, and seat -1."""

    id: int
    at: float
    at_seq: int | None
    kind: Literal["talk", "say", "system"]
    seat: int = -1
    name: str = ""
    author_kind: str = "system"
    model: str | None = None
    player: str | None = None
    text: str = ""
    phrase: Phrase | None = None
    removed: bool = False


@frozen_dataclass
class ChangeResult:
    """What a change has decided, before it is committed: the new table, and what is stored with it."""

    table: Table
    entry: StepEntry | None = None
    lines: tuple[ChatLine, ...] = ()
    """New lines, and changed ones."""
    effects: tuple[Callable[[], object], ...] = ()
    """Other rows to write in the same transaction. One may run again after a rollback."""


@frozen_dataclass
class Commit:
    """A change that is on disk."""

    table: Table
    entry: StepEntry | None = None
    lines: tuple[ChatLine, ...] = ()
    due: tuple[Decision, ...] = ()
    """The decisions that a bot or model should start on, each at its `server_acts_at`."""


Change: TypeAlias = Callable[[Table, Now], ChangeResult | Table]
"""Decides what becomes of a table, or raises `Refusal`. It must be quick, and may be called again.

It reads nothing but its arguments. Whoever makes the change reads the database and draws random values first.
"""


def next_line(table: Table, now: Now) -> ChatLine:
    """An empty system line, with the id that the table's next line takes."""
    return ChatLine(
        id=table.chat.last_line + 1, at=now.time, at_seq=table.seq if table.state else None, kind="system"
    )


def _with_occupant(table: Table, line: ChatLine) -> ChatLine:
    """Before the start, seats change hands. So a system line about one seat keeps who was in it."""
    named = set(seats_named(line.phrase or ()))
    if table.status != "waiting" or len(named) != 1:
        return line
    seat = table.seats[named.pop()]
    return replace(line, name=seat.name or "", player=seat.player)


def announce(table: Table, now: Now, *phrases: Phrase) -> ChangeResult:
    """The table, with a system line for each phrase that there is room for."""
    blank, phrases = next_line(table, now), phrases[: max(0, MAX_LINES - table.chat.last_line)]
    lines = tuple(
        _with_occupant(table, replace(blank, id=blank.id + n, phrase=phrase))
        for n, phrase in enumerate(phrases)
    )
    return ChangeResult(
        table=replace(table, chat=replace(table.chat, last_line=table.chat.last_line + len(lines))),
        lines=lines,
    )


def in_order(*changes: Change) -> Change:
    """One change that makes each of these in turn. At most one of them may be a step of the game."""

    def change(table: Table, now: Now) -> ChangeResult:
        total = ChangeResult(table=table)
        for part in changes:
            result = part(total.table, now)
            if isinstance(result, Table):
                result = ChangeResult(table=result)
            total = ChangeResult(
                table=result.table,
                entry=result.entry or total.entry,
                lines=total.lines + result.lines,
                effects=total.effects + result.effects,
            )
        return total

    return change
