"""Getting a seat back after losing its token, and moving it to another device."""

import secrets
from dataclasses import replace
from typing import Literal

from arcade.tables import access, control
from arcade.tables.access import Caller
from arcade.tables.changes import Change, Outcome, announce
from arcade.tables.refusal import bad_request, forbidden, game_over, rate_limited, unauthorized
from arcade.tables.table import Access, Handover, Reclaim, Table
from games.phrases import phrase, who

_REQUEST_LIFE = 10 * 60
_REQUESTS_A_SEAT = 3
HANDOVER_LIFE = 5 * 60


def pending(table: Table, now: float) -> list[Reclaim]:
    return [asked for asked in table.reclaims if asked.status == "pending" and asked.expires > now]


def request(caller: Caller, number: int, key: str, host_key: str | None) -> Change:
    def change(table: Table, now: float) -> Outcome | Table:
        if access.seat_held(table, caller) is not None:
            raise forbidden("You already hold a seat at this table")
        if table.status == "finished":
            raise game_over()
        live = [asked for asked in table.reclaims if asked.expires > now]
        if any(asked.access.token == key and asked.seat == number for asked in live):
            return table
        in_use = {table.host.token, table.host_key, *(asked.access.token for asked in live)}
        in_use |= {held.token for seat in table.seats for held in (seat.access, seat.former) if held}
        if key == host_key or key in in_use or (host_key and host_key in in_use):
            raise bad_request("key and hostKey must be new, and differ from each other")
        control.require_absent(table, number, control.LONG_GONE, now)
        rivals = [asked.expires for asked in live if asked.seat == number]
        if len(rivals) >= _REQUESTS_A_SEAT:
            raise rate_limited("That seat has been asked for too often.", min(rivals) - now)
        asked = Reclaim(
            id=secrets.token_hex(3),
            seat=number,
            access=Access(token=key, browser=caller.player),
            host_key=host_key,
            expires=now + _REQUEST_LIFE,
        )
        notice = phrase("Someone asks for the seat of {who} (request {id}).", who=who(number), id=asked.id)
        return announce(replace(table, reclaims=(*live, asked)), now, notice)

    return change


def status(table: Table, caller: Caller, now: float) -> tuple[Literal["pending", "denied", "allowed"], int]:
    if (seat := access.seat_held(table, caller)) is not None:
        return "allowed", seat
    for asked in reversed(table.reclaims):
        if caller.holds(asked.access):
            return asked.status if asked.expires > now else "denied", asked.seat
    raise unauthorized("No request for a seat has that key")


def answer(caller: Caller, number: int | None, request_id: str | None, allow: bool) -> Change:
    def change(table: Table, now: float) -> Outcome | Table:
        voter, is_host = access.identify(table, caller, now)
        if voter is None and not is_host:
            raise unauthorized("Only the host and the seated players answer a request for a seat")
        found = [r for r in pending(table, now) if number in (None, r.seat) and request_id in (None, r.id)]
        if len(found) != 1:
            raise bad_request("Several requests match: give the id" if found else "There is no such request")
        asked = found[0]
        if not allow:
            if not is_host and voter != asked.seat:
                raise forbidden("Only the host, or the seat's own player, can refuse a request")
            notice = phrase("The request for the seat of {who} was refused.", who=who(asked.seat))
            return announce(_updated(table, replace(asked, status="denied")), now, notice)
        control.require_absent(table, asked.seat, control.LONG_GONE, now)
        if asked.access.browser and any(s.access.browser == asked.access.browser for s in table.seats):
            raise bad_request("Whoever asked has another seat at this table by now")
        if voter is not None:
            asked = replace(asked, allowed_by=tuple(sorted({*asked.allowed_by, voter})))
        if is_host:
            own = {*asked.host_seats, *access.host_seats(table, caller)}
            asked = replace(asked, host_allowed=True, host_seats=tuple(sorted(own)))
        if table.game.table_rules.secrets:
            table = _without_gain(table, {*asked.host_seats, *asked.allowed_by})
        return _grant(table, asked, now) if _is_allowed(table, asked) else _updated(table, asked)

    return change


def _updated(table: Table, asked: Reclaim) -> Table:
    return replace(
        table, reclaims=tuple(asked if other.id == asked.id else other for other in table.reclaims)
    )


def _without_gain(table: Table, numbers: set[int]) -> Table:
    seats = (replace(seat, no_gain=True) if n in numbers else seat for n, seat in enumerate(table.seats))
    return replace(table, seats=tuple(seats))


def _is_allowed(table: Table, asked: Reclaim) -> bool:
    if len(asked.allowed_by) >= 2:
        return True
    if not asked.host_allowed or not table.game.table_rules.secrets:
        return asked.host_allowed
    # A host who plays could be asking in order to read a rival's hand, so someone else must agree.
    others = {n for n, seat in enumerate(table.seats) if seat.player and n != asked.seat}
    hosts = others.intersection(asked.host_seats)
    if not hosts or len(others) == 1:
        return True
    # Where every seat shares the host's address, any of them may be the one that is not the host's.
    return bool(set(asked.allowed_by) & (others - hosts or others))


def _grant(table: Table, asked: Reclaim, now: float) -> Outcome:
    seat = table.seats[asked.seat]
    was_creator = table.host.browser is not None and table.host.browser == seat.access.browser
    seat = replace(
        seat,
        access=asked.access,
        former=seat.former or seat.access,
        handover=None,
        untouched=False,
        no_gain=True,
    )
    table = replace(
        table.with_seat(asked.seat, seat),
        reclaims=tuple(replace(r, status="denied") if r.seat == asked.seat else r for r in table.reclaims),
        host_key=asked.host_key if was_creator else table.host_key,
    )
    notice = phrase("The seat of {who} was reclaimed with a new key.", who=who(asked.seat))
    return announce(control.with_control(table, asked.seat, "self", now), now, notice)


def restore(caller: Caller) -> Change:
    def change(table: Table, now: float) -> Outcome | Table:
        for number, seat in enumerate(table.seats):
            if seat.former and caller.holds(seat.former):
                if seat.former.browser and seat.former.browser == table.host.browser:
                    table = replace(table, host_key=None)
                table = table.with_seat(number, replace(seat, access=seat.former, former=None, handover=None))
                notice = phrase("{who} took their seat back with the old key.", who=who(number))
                return announce(control.with_control(table, number, "self", now), now, notice)
        access.require_seat(table, caller)
        return table

    return change


def offer_handover(caller: Caller, key: str) -> Change:
    def change(table: Table, now: float) -> Table:
        number = access.require_seat(table, caller)
        handover = Handover(key=key, expires=now + HANDOVER_LIFE)
        return table.with_seat(number, replace(table.seats[number], handover=handover))

    return change


def accept_handover(caller: Caller, key: str, token: str) -> Change:
    def change(table: Table, now: float) -> Outcome:
        for number, seat in enumerate(table.seats):
            if seat.handover and seat.handover.key == key and seat.handover.expires > now:
                if access.seat_held(table, caller) not in (None, number):
                    raise forbidden("You already hold a seat at this table")
                if caller.player and seat.access.browser and seat.access.browser == table.host.browser:
                    table = replace(table, host=replace(table.host, browser=caller.player))
                seat = replace(
                    seat, access=Access(token=token, browser=caller.player), handover=None, untouched=False
                )
                notice = phrase("{who} moved to another device.", who=who(number))
                return announce(table.with_seat(number, seat), now, notice)
        raise unauthorized("That key has been used, or has expired")

    return change
