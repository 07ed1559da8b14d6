"""Making a move, or all the rolls of a fight."""

import asyncio
from typing import Any, NamedTuple

from django.db import IntegrityError

from arcade.background import threads
from arcade.tables import access, gameplay, rate_limit, step_log, store, writer
from arcade.tables.access import Caller
from arcade.tables.changes import Commit, StepEntry
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table


class MadeMove(NamedTuple):
    table: Table
    entry: StepEntry
    duplicate: bool
    """An earlier request with the same action id had made the move."""


async def _commit(actor: Caller, code: str, action_id: str, expected_seq: int, action: Any) -> Commit:
    change = gameplay.act(actor, action_id, expected_seq, action)
    try:
        return await asyncio.wrap_future(writer.submit(code, change))
    except gameplay.TooSoon as early:
        await asyncio.sleep(early.seconds)
        change = gameplay.act(actor, action_id, expected_seq, action, held_since=early.sent)
        return await asyncio.wrap_future(writer.submit(code, change))


async def make_move(actor: Caller, code: str, action_id: str, expected_seq: int, action: Any) -> MadeMove:
    """Make a move and wait until it is on disk. This is the busiest action, so it holds no thread."""
    try:
        commit = await _commit(actor, code, action_id, expected_seq, action)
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


async def finish_fight(actor: Caller, first: MadeMove) -> list[MadeMove]:
    """Roll again until the fight that this move began is over. Returns every roll, starting with that one.

    Each roll is a step of its own, whose id follows from the first step. So a retry finds the rolls that
    have been made, and goes on from the last of them only if nothing else has happened since.
    """
    rolls, game = [first], first.table.game
    assert game.next_attack
    while True:
        table, last, _ = rolls[-1]
        action_id = f"server-fight-{first.entry.seq}-{len(rolls)}"
        if table.seq > last.seq:
            roll = await threads.run(_find_earlier_move, actor, table.code, action_id)
        elif action := game.next_attack(table.view_of(last.seat), last.events):
            roll = await _roll_unless_overtaken(actor, table, action_id, action)
        else:
            roll = None
        if roll is None:
            return rolls
        rolls.append(roll)


async def _roll_unless_overtaken(actor: Caller, table: Table, action_id: str, action: Any) -> MadeMove | None:
    """The turn or the match can run out of time during a fight. The rolls that were made stand."""
    try:
        return await make_move(actor, table.code, action_id, table.seq, action)
    except Refusal as refusal:
        if refusal.status != 409:
            raise
        return None
