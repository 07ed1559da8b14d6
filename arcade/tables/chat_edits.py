"""Changes to stored lines of talk, which are read before the change goes to the writer.

If a line is added or edited between the read and the change, the lines are read again. So an edit misses no
line, and never brings back a name or a text that another edit has just erased.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from arcade.tables import store, writer
from arcade.tables.changes import Change, ChangeResult, ChatLine, Commit
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now

ReadLines: TypeAlias = Callable[[Table], Sequence[ChatLine]]
Edit: TypeAlias = Callable[[Sequence[ChatLine]], Change]
"""Makes a change from the lines that were read for it."""


class LinesOutdated(Refusal):
    """The talk has changed since the lines were read. As for any refusal, the writer checks its cache."""

    def __init__(self) -> None:
        super().__init__(409, "STALE_SEQ", "The talk has changed since it was read")


def prepare(code: str, read: ReadLines, edit: Edit) -> Change:
    """Read the lines now. The change raises `LinesOutdated` if they have to be read again."""
    seen = store.load(code)
    edit_lines = edit(read(seen))

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if table.chat != seen.chat:
            raise LinesOutdated
        result = edit_lines(table, now)
        if isinstance(result, Table) or not result.lines:
            return result
        chat = replace(result.table.chat, edits=table.chat.edits + 1)
        return replace(result, table=replace(result.table, chat=chat))

    return change


def write(code: str, read: ReadLines, edit: Edit) -> Commit:
    """Make the edit, and wait for it. Talk is paced and bounded, so the lines are rarely read twice."""
    while True:
        try:
            return writer.write(code, prepare(code, read, edit))
        except LinesOutdated:
            continue
