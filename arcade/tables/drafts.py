"""A move that a player is still putting together, and that is played for them if their time runs out."""

from dataclasses import replace
from typing import Any

from arcade.tables import access, gameplay
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult
from arcade.tables.refusal import RuleRefusal
from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.time_and_presence import Now


def _played(table: Table, number: int, action: Any, now: Now) -> ChangeResult:
    return gameplay.advance(table, number, action, f"server-{table.seq + 1}", "player", now)


def save(caller: Caller, action: Any) -> Change:
    """Keep the action with the caller's open decision. It is refused as the move itself would be."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        gameplay.require_playing(table)
        _played(table, number, action, now)
        decision, draft = table.decision_of(number), table.game.action_codec.encode(action).decode()
        if decision is None or decision.draft == draft:
            return table
        return table.with_decision(replace(decision, draft=draft))

    return change


def play(table: Table, decision: Decision, now: Now) -> ChangeResult | None:
    """The step of playing the decision's draft. There is none if it has no draft that is still legal."""
    if decision.draft is None:
        return None
    try:
        return _played(table, decision.seat, table.game.action_codec.decode(decision.draft), now)
    except RuleRefusal:
        return None
