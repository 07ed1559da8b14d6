"""At a table with no host, a seat must make its first move promptly, or the game is aborted."""

from dataclasses import replace
from typing import Any

from arcade.tables.changes import StepEntry
from arcade.tables.table import Table
from games import play

FIRST_MOVE_SECONDS = 28
"""It leaves the server time to abort the game within 30 seconds."""


def after_step(table: Table, entry: StepEntry) -> Table:
    """The table with `yet_to_move` brought up to date."""
    if entry.seq == 0 and not table.has_host:
        yet_to_move = tuple(number for number, seat in enumerate(table.seats) if not seat.hosted)
    elif entry.seat in table.clocks.yet_to_move:
        yet_to_move = tuple(number for number in table.clocks.yet_to_move if number != entry.seat)
    else:
        return table
    return replace(table, clocks=replace(table.clocks, yet_to_move=yet_to_move))


def must_hurry(table: Table, number: int) -> bool:
    """Whether the seat has only `FIRST_MOVE_SECONDS` and its bank, in place of a whole turn."""
    clocks = table.clocks
    return number in clocks.yet_to_move and number not in clocks.arrived and not table.options.turn_days


def after_arrival(table: Table, number: int) -> Table:
    """A person who has come gets a whole turn where the first move takes thought, such as placing a fleet.

    That is so in the games that deal secrets and in those that can seat more than two.
    """
    if not must_hurry(table, number) or table.status != "playing" or table.seats[number].kind != "human":
        return table
    if not table.game.table_rules.secrets and table.game.seats[-1] == 2:
        return table
    return replace(table, clocks=replace(table.clocks, arrived=(*table.clocks.arrived, number)))


def with_no_shows_named(table: Table, due: float) -> Table:
    """Leave in `yet_to_move` only the seats whose time had run out by then. The others were not at fault."""
    late = (decision.seat for decision in table.clocks.decisions if decision.deadline <= due)
    no_shows = tuple(number for number in late if number in table.clocks.yet_to_move)
    return replace(table, clocks=replace(table.clocks, yet_to_move=no_shows))


def is_dodge(table: Table, number: int, action: Any) -> bool:
    """Whether the action resigns before the seat's first move, which makes the seat a no-show.

    Only a game from seeks can be dodged: a challenge was agreed to, and a tournament's game costs a point.
    """
    return number in table.clocks.yet_to_move and table.from_seeks and action == play.resignation(table.game)


def with_only_no_show(table: Table, number: int) -> Table:
    return replace(table, clocks=replace(table.clocks, yet_to_move=(number,)))
