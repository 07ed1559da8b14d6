"""What the host of a table does: arranging its seats, and starting, pacing and ending its game."""

from arcade.hosted import sponsors
from arcade.matches import ratings
from arcade.people import sanction_guards
from arcade.tables import (
    access,
    gameplay,
    over_days,
    presence,
    room_settings,
    rooms,
    seat_accounts,
    seat_control,
    seating,
    writer,
)
from arcade.tables.access import Caller
from arcade.tables.changes import Change
from arcade.tables.refusal import forbidden
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from games.options import Options, Speed
from games.phrases import phrase


def _arrange(actor: Caller, table: Table, arrangement: Change) -> Table:
    sanction_guards.require_may_host(actor, table)
    return writer.write(table.code, seating.by_host(actor, arrangement)).table


def add_open_seat(actor: Caller, table: Table, seat: Seat) -> Table:
    return _arrange(actor, table, seating.add(seat))


def add_hosted_seat(actor: Caller, table: Table, hosted: Seat, number: int | None) -> Table:
    """Put a bot or a model in that open seat. Without a number, it takes the first open seat or a new one."""
    sponsors.require_may_pay(table, actor, [hosted])
    return _arrange(actor, table, seating.add_hosted(hosted, number))


def replace_with_hosted(actor: Caller, table: Table, hosted: Seat, number: int) -> Table:
    """Put a bot or a model in that seat, whoever holds it."""
    sponsors.require_may_pay(table, actor, [hosted])
    return _arrange(actor, table, seating.replace_with(hosted, number))


def fill_open_seats(actor: Caller, table: Table, hosted: Seat) -> Table:
    sponsors.require_may_pay(table, actor, [hosted])
    return _arrange(actor, table, seating.fill(hosted))


def remove_seat(actor: Caller, table: Table, number: int) -> Table:
    return _arrange(actor, table, seating.remove(number))


def kick_player(actor: Caller, table: Table, number: int) -> Table:
    return _arrange(actor, table, seating.kick(number))


def change_settings(actor: Caller, table: Table, options: Options, seat_count: int) -> Table:
    """Change the options and the number of seats of a room that has not started."""
    rooms.require_valid_setup(table.game, options, seat_count)
    if options.turn_days and not table.options.turn_days:
        for player in {table.host.opened_by, *(seat.player for seat in table.seats if seat.player)}:
            over_days.require_may_join(player, besides=table.code)
    elif table.options.turn_days and not options.turn_days:
        rooms.require_under_room_cap(table.address)
    return _arrange(actor, table, room_settings.change_to(options, seat_count))


def start_game(actor: Caller, table: Table) -> Table:
    """Start the game once every seat is ready. At a table that has started, this changes nothing."""
    start = access.as_host(actor, gameplay.start())
    if table.status == "waiting":
        access.require_host(table, actor, presence.now_at(table))
        sanction_guards.require_may_host(actor, table)
        sponsors.require_may_pay(table, actor, table.seats)
        if table.bots_only:
            with rooms.counting:
                rooms.require_under_bot_table_cap()
                return writer.write(table.code, start).table
    return writer.write(table.code, start).table


def end_game(actor: Caller, table: Table) -> Table:
    """End the game with no winner. The host's own seats take a loss."""
    gameplay.require_may_end(table, actor, presence.now_at(table))
    sanction_guards.require_may_host(actor, table)
    host_seats = seat_accounts.load(table).host_seats(table)
    if not host_seats and ratings.is_at_stake(table):
        # A host with no seat may be the losing player, as a guest or under a second account.
        raise forbidden(phrase("Only a host who plays in a rated match can end it"))
    return writer.write(table.code, gameplay.end(actor, host_seats)).table


def set_speed(actor: Caller, table: Table, speed: Speed) -> Table:
    sanction_guards.require_may_host(actor, table)
    return writer.write(table.code, seat_control.set_speed(actor, speed)).table


def hand_seat_to_bot(actor: Caller, table: Table, number: int) -> Table:
    """Let the house bot play for someone who is offline."""
    sanction_guards.require_may_host(actor, table)
    return writer.write(table.code, seat_control.hand_to_bot(actor, number)).table


def give_seat_back(actor: Caller, table: Table, number: int) -> Table:
    """Return a seat that a bot or the defaults are playing to its own player."""
    return writer.write(table.code, seat_control.give_back(actor, number)).table
