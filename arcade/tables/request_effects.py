"""What a caller's request does to a table merely by arriving."""

from dataclasses import replace

from arcade.tables import access, presence, showing_up, turn_clocks, writer
from arcade.tables.access import Caller
from arcade.tables.table import Table


def seen(table: Table, caller: Caller) -> Table:
    """Note that the caller is online."""
    presence.touch(presence.keys_of(table, caller))
    return table


def _after_arrival(table: Table, caller: Caller) -> Table:
    number = access.seat_held(table, caller)
    if number is None:
        return table
    credentials = table.seats[number].credentials
    if credentials.token_unused:
        table = table.with_credentials(number, replace(credentials, token_unused=False))
    return turn_clocks.restored(showing_up.after_arrival(table, number), number)


def changes_nothing(table: Table, caller: Caller) -> bool:
    """Whether the caller holds a seat, and their arrival needs no write."""
    return access.seat_held(table, caller) is not None and _after_arrival(table, caller) is table


def arrive(table: Table, caller: Caller) -> Table:
    """Note a request: its caller is online, has used their token, and gets back time cut for absence."""
    seen(table, caller)
    table = writer.with_downtime_given_back(table)
    if _after_arrival(table, caller) is table:
        return table
    return writer.write(table.code, lambda table, now: _after_arrival(table, caller)).table
