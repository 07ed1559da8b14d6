"""The change by which the players of a two-seat game offer, accept or decline a draw."""

from dataclasses import replace

from arcade.tables import access, gameplay
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from games import play
from games.phrases import phrase, who

OFFERS_A_GAME = 3


def set_offer(caller: Caller, offer: bool) -> Change:
    """True offers a draw, or accepts the rival's. False withdraws the offer, or declines the rival's."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        number = access.require_seat(table, caller)
        if len(table.seats) != 2:
            raise bad_request(phrase("Only a game of two seats can be drawn by agreement"))
        if offer and table.result and table.result.reason == "agreed":
            return table
        gameplay.require_playing(table)
        return _offer(table, number, now) if offer else _take_off_the_table(table, number, now)

    return change


def _offer(table: Table, number: int, now: Now) -> ChangeResult | Table:
    seat, rival = table.seats[number], 1 - number
    if table.draw_offer == number:
        return table
    if table.draw_offer == rival:
        return gameplay.stop(table, play.End(reason="agreed"), now)
    if seat.draws_offered >= OFFERS_A_GAME:
        raise bad_request(phrase("You have offered a draw three times, which is the most in one game"))
    table = table.with_seat(number, replace(seat, draws_offered=seat.draws_offered + 1))
    offered = phrase("{who} offers a draw.", who=who(number))
    if table.seats[rival].run_by_server:
        return announce(table, now, offered, phrase("{who} declines the draw.", who=who(rival)))
    return announce(replace(table, draw_offer=number), now, offered)


def _take_off_the_table(table: Table, number: int, now: Now) -> ChangeResult | Table:
    if table.draw_offer is None:
        return table
    if table.draw_offer == number:
        notice = phrase("{who} withdraws the offer of a draw.", who=who(number))
    else:
        notice = phrase("{who} declines the draw.", who=who(number))
    return announce(replace(table, draw_offer=None), now, notice)
