"""An agent can have the server play every decision of its seat that has only one legal move."""

from dataclasses import replace

from arcade.tables import access, gameplay, turn_clocks
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult
from arcade.tables.refusal import bad_request, game_over
from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.forced_moves import ForcedMoves
from arcade.tables.values.time_and_presence import Now
from games import play
from games.phrases import phrase


def set_playing(caller: Caller, on: bool) -> Change:
    """Turning it on applies from the next decision. Turning it off gives back one that is open."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        seat, decision = table.seats[number], table.decision_of(number)
        if seat.kind != "agent":
            raise bad_request(phrase("Only an agent's seat can have its forced moves played for it"))
        if table.status == "finished":
            raise game_over()
        if (seat.forced_moves is not None) == on:
            return table
        table = table.with_seat(number, replace(seat, forced_moves=ForcedMoves() if on else None))
        return turn_clocks.rescheduled(table, number, now.time) if decision and decision.is_forced else table

    return change


def play_due(table: Table, decision: Decision, now: Now) -> ChangeResult | Table:
    """Play the forced move as the agent's own. If another seat's move has given it a choice, it is asked."""
    action = play.only_move(table.game, play.view(table.game, table.state, decision.seat))
    if action is None:
        return turn_clocks.rescheduled(table, decision.seat, now.time)
    return gameplay.advance(table, decision.seat, action, f"server-{table.seq + 1}", "player", now)
