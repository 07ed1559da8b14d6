"""What the server does when a table's time comes."""

from dataclasses import replace

from arcade.tables import drafts, forced_moves, gameplay, showing_up, turn_clocks
from arcade.tables.changes import ChangeResult, announce
from arcade.tables.downtime import LONGEST_SILENCE
from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.time_and_presence import Now
from games import play
from games.phrases import phrase

_DESERTED = 30 * 60


def apply_next_due(table: Table, now: Now, reachable_until: float) -> ChangeResult | Table:
    """The change that takes the first thing that is due. It is judged by the table as it is now.

    A clock runs out only once the site is known to have been reachable until its deadline.
    """
    elapsed_until = min(now.time, reachable_until)
    if table.clocks.match_deadline is not None and table.clocks.match_deadline <= elapsed_until:
        return gameplay.stop(table, play.End(reason="time"), now)
    for decision in table.clocks.decisions:
        overdue = turn_clocks.times_out_at(table, decision) <= elapsed_until
        seat = table.seats[decision.seat]
        server_acts = overdue or (decision.server_acts_at is not None and decision.server_acts_at <= now.time)
        if seat.on_defaults:
            if server_acts:
                return gameplay.advance(table, decision.seat, play.Timeout(), _action_id(table), "auto", now)
        elif not seat.run_by_server and turn_clocks.is_declined_in_advance(
            table, decision.seat, decision.prompt
        ):
            if server_acts:
                decline = table.game.table_rules.declines[decision.prompt.kind]
                return gameplay.advance(
                    table, decision.seat, decline, f"server-{table.seq + 1}", "player", now
                )
        elif decision.is_forced:
            # While the site is down no agent can move, so a move made then would be known to be forced.
            if server_acts and now.time - reachable_until <= LONGEST_SILENCE:
                return forced_moves.play_due(table, decision, now)
        elif overdue:
            return _run_out(table, decision, now)
    return table


def _action_id(table: Table) -> str:
    return f"timeout-{table.seq + 1}"


def _run_out(table: Table, decision: Decision, now: Now) -> ChangeResult | Table:
    if table.untimed:
        notice = phrase("Nobody has moved for half an hour, so the clock is now running.")
        return announce(turn_clocks.started(table, now.time), now, notice)
    number = decision.seat
    if (
        decision.full_deadline
        and now.is_online(table.seats[number])
        and not showing_up.must_hurry(table, number)
    ):
        return turn_clocks.restored(table, number)
    if number in table.clocks.yet_to_move:
        table = showing_up.with_no_shows_named(table, decision.deadline)
        return gameplay.stop(table, play.End(reason="aborted"), now)
    seat = table.seats[number]
    if not seat.run_by_server:
        if _forfeits(table, number):
            # Seats that were asked together run out together, whichever is looked at first.
            together = [other.seat for other in table.clocks.decisions if other.id == decision.id]
            if len(together) > 1 and all(_forfeits(table, other) for other in together):
                return gameplay.stop(table, play.End(reason="abandoned"), now)
            return gameplay.stop(table, play.End(reason="forfeit"), now, loser=number)
        # Days replace the match clock, which is what ends such a game when it is deserted.
        lost_match_clock = table.options.turn_days and table.game.match_seconds(table.options)
        if lost_match_clock and _deserted(table, decision, now):
            return gameplay.stop(table, play.End(reason="time"), now)
        if table.game.table_rules.early_end and _deserted(table, decision, now):
            return gameplay.stop(table, play.End(reason="abandoned"), now)
        table = table.with_seat(number, replace(seat, timeouts=seat.timeouts + 1))
        if drafted := drafts.play(table, decision, now):
            return drafted
    return gameplay.advance(table, number, play.Timeout(), _action_id(table), "timeout", now)


def _forfeits(table: Table, number: int) -> bool:
    """Whether its next timeout loses it the game."""
    seat = table.seats[number]
    return seat.control == "self" and seat.timeouts + 1 == table.game.table_rules.forfeit_after


def _deserted(table: Table, overdue: Decision, now: Now) -> bool:
    if table.options.turn_days:
        # Everyone has missed a move, and one of them has now missed another. The rest of a turn of
        # several moves runs out at once, and is not another miss.
        all_missed = all(seat.timeouts or seat.on_defaults or seat.run_by_server for seat in table.seats)
        return all_missed and overdue.deadline > overdue.opened
    players = (n for n, seat in enumerate(table.seats) if seat.kind != "hosted")
    return all(now.offline_for(table.seats[number]) >= _DESERTED for number in players)
