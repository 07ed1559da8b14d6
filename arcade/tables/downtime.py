"""Gives a table's clocks the time that the site was down. Everything here is pure."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from arcade.tables import turn_clocks
from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.seat import Seat
from arcade.tables.values.time_and_presence import Now

LONGEST_SILENCE = 2.5
"""A role that has had no heartbeat for longer than this is down."""
RECONNECT_SECONDS = 15
"""After an outage, every running clock has at least this long left."""


class Outage(NamedTuple):
    """A time when the site was down. A sequence of outages is ordered by their ends, and they may overlap."""

    start: float
    end: float

    def postponed(self, deadline: float) -> float:
        return max(deadline + self.end - self.start, self.end + RECONNECT_SECONDS)


def _since(moment: float, outages: Sequence[Outage]) -> Sequence[Outage]:
    return outages[bisect_right(outages, moment, key=lambda outage: outage.end) :]


def _unpaid(table: Table, outages: Sequence[Outage]) -> Sequence[Outage]:
    return () if table.status == "finished" else _since(table.clocks.downtime_until or table.created, outages)


def is_owed(table: Table, outages: Sequence[Outage]) -> bool:
    """Whether `give_back` or `with_clocks_restarted` would change the table."""
    has_its_game_back = table.clocks.stopped_at is not None and not table.unreadable
    return has_its_game_back or bool(_unpaid(table, outages))


def with_clocks_stopped(table: Table, now: Now) -> Table:
    """For a table whose game is not installed. To its players, that is an outage."""
    if table.clocks.stopped_at is not None or table.status == "finished":
        return table
    return replace(table, clocks=replace(table.clocks, stopped_at=now.time))


def with_clocks_restarted(table: Table, now: float) -> Table:
    """The table with the time given back for which its game was not installed."""
    if table.clocks.stopped_at is None or table.unreadable:
        return table
    table = _after(table, Outage(table.clocks.stopped_at, now))
    return replace(table, clocks=replace(table.clocks, stopped_at=None))


def give_back(table: Table, outages: Sequence[Outage]) -> Table:
    """The table with its clocks moved past the outages. It remembers them, so each second is given once."""
    for start, end in _unpaid(table, outages):
        table = _after(table, Outage(max(start, table.clocks.downtime_until or table.created), end))
    return table


def _after(table: Table, outage: Outage) -> Table:
    """A paused clock and a bank hold a length of time and not a moment, so they need no change."""
    clocks = replace(
        table.clocks,
        downtime_until=outage.end,
        start_by=outage.postponed(turn_clocks.start_by(table)) if table.status == "waiting" else None,
        match_deadline=table.clocks.match_deadline and outage.postponed(table.clocks.match_deadline),
        decisions=tuple(_decision_after(d, table, outage) for d in table.clocks.decisions),
    )
    return replace(
        table,
        clocks=clocks,
        seats=tuple(_seat_after(seat, outage) for seat in table.seats),
        reclaims=tuple(replace(r, expires=_expiry_after(r.expires, outage)) for r in table.reclaims),
    )


def _decision_after(decision: Decision, table: Table, outage: Outage) -> Decision:
    seat = table.seats[decision.seat]
    if seat.run_by_server:
        # The seat's task may have been lost with its process, so the decision is handed out anew.
        decision = replace(decision, opened=outage.end, server_acts_at=outage.end, attempts=0)
    elif seat.forced_moves:
        # The outage is not thinking time, which later pauses would imitate.
        opened = min(decision.opened + outage.end - outage.start, max(decision.opened, outage.end))
        decision = replace(decision, opened=opened)
        if decision.is_forced and table.game.table_rules.secrets:
            # A move made before any agent could have reconnected would be known to be forced, so it is asked.
            decision = replace(decision, is_forced=False, server_acts_at=None)
    # A player whom a rival put on auto gets the chance to come back before the next default is played.
    away = seat.control == "away" and decision.server_acts_at
    return replace(
        decision,
        deadline=outage.postponed(decision.deadline),
        full_deadline=decision.full_deadline and outage.postponed(decision.full_deadline),
        server_acts_at=outage.postponed(away) if away else decision.server_acts_at,
    )


def _seat_after(seat: Seat, outage: Outage) -> Seat:
    if seat.credentials.handover is None:
        return seat
    handover = replace(
        seat.credentials.handover, expires=_expiry_after(seat.credentials.handover.expires, outage)
    )
    return replace(seat, credentials=replace(seat.credentials, handover=handover))


def _expiry_after(expires: float, outage: Outage) -> float:
    """A key or a request that had expired before the outage stays expired."""
    return outage.postponed(expires) if expires > outage.start else expires


def reachable_seconds(since: float, now: float, outages: Sequence[Outage]) -> float:
    """How much of that time a player could have been connected: not in an outage, nor just after one."""
    seconds = 0.0
    for start, end in _since(since - RECONNECT_SECONDS, outages):
        seconds += max(0, min(start, now) - since)
        since = end + RECONNECT_SECONDS
    return seconds + max(0, now - since)
