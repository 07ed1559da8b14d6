"""Making a move."""

import asyncio
from typing import Any, NamedTuple

from django.db import IntegrityError

from arcade.background import threads
from arcade.tables import access, gameplay, rate_limit, step_log, store, writer
from arcade.tables.access import Caller
from arcade.tables.changes import StepEntry
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table


class MadeMove(NamedTuple):
    table: Table
    entry: StepEntry
    duplicate: bool
    """An earlier request with the same action id had made the move."""


async def make_move(actor: Caller, code: str, action_id: str, expected_seq: int, action: Any) -> MadeMove:
    """Make a move and wait until it is on disk. This is the busiest action, so it holds no thread."""
    change = gameplay.act(actor, action_id, expected_seq, action)
    try:
        commit = await asyncio.wrap_future(writer.submit(code, change))
    except (IntegrityError, Refusal) as error:
        if isinstance(error, Refusal) and error.status != 409:
            raise
        if earlier := await threads.run(_find_earlier_move, actor, code, action_id):
            return earlier
        raise
    assert commit.entry
    if commit.table.tournament_id:
        rate_limit.refund_tournament_move(actor.address)
    return MadeMove(commit.table, commit.entry, duplicate=False)


def _find_earlier_move(actor: Caller, code: str, action_id: str) -> MadeMove | None:
    table = store.read(code)
    entry = step_log.find(table, access.require_seat(table, actor), action_id)
    if entry is None:
        return None
    return MadeMove(table if entry.seq <= table.seq else store.read(code), entry, duplicate=True)
