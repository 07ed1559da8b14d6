"""Asking the table for a seat whose token was lost, and who may allow that."""

import secrets
from dataclasses import replace
from typing import Literal, TypeAlias

from arcade.tables import access, handovers, seat_control
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.refusal import bad_request, forbidden, game_over, rate_limited, unauthorized
from arcade.tables.seat_accounts import SeatAccounts
from arcade.tables.seating import seat_at
from arcade.tables.table import Table
from arcade.tables.values.credentials import Credentials, Reclaim
from arcade.tables.values.time_and_presence import Now
from games.phrases import phrase, who

_REQUEST_LIFE = 10 * 60
_REQUESTS_A_SEAT = 3

Way: TypeAlias = Literal["take", "signIn", "agentKey", "ask", "link"]
"""How a seat is got back: at once, by signing in, with an agent key, by asking, or by a recovery link."""

_REFUSALS = {
    "signIn": handovers.SIGN_IN,
    "agentKey": phrase(
        "That seat belongs to an agent: send this request with its agent key as the bearer token"
    ),
    "link": phrase(
        "Nobody at this table can allow that."
        " Use the seat's recovery link, or the device or token that it was played with"
    ),
}


def pending(table: Table, now: Now) -> list[Reclaim]:
    """The requests for a seat that still wait for an answer."""
    return [asked for asked in table.reclaims if asked.status == "pending" and asked.expires > now.time]


def way_back(table: Table, number: int, owners: SeatAccounts, asker: str | None) -> Way:
    """How the player `asker` can get this seat, which a person or an agent holds."""
    seat = table.seats[number]
    if owners.is_own_seat(seat, asker):
        return "take"
    if not owners.is_guest(seat):
        return "signIn" if seat.kind == "human" or seat.credentials.current.browser else "agentKey"
    others = _other_players(table, number)
    # A creator who has lost the browser that this seat was in cannot answer, but a stand-in host can.
    creator_is_lost = (
        table.host.browser is not None and table.host.browser == seat.credentials.current.browser
    )
    host_can_answer = not creator_is_lost or any(table.seats[other].kind == "human" for other in others)
    return "ask" if _is_enough(table, number, owners, others, table.has_host and host_can_answer) else "link"


def _other_players(table: Table, number: int) -> set[int]:
    return {
        n
        for n, seat in enumerate(table.seats)
        if n != number and not seat.left and seat.credentials.current != Credentials()
    }


def _is_enough(table: Table, number: int, owners: SeatAccounts, voters: set[int], host_allows: bool) -> bool:
    """Whether the word of these seats, and of the host, moves the seat."""
    if not table.game.table_rules.secrets or not _other_players(table, number):
        return host_allows or len(voters) >= 2
    # Any player could be asking from a second browser in order to read a rival's hand, and any of them
    # could hold the host token. So it takes two players who are not known to be one.
    hosts = owners.host_seats(table)
    people = {
        "host" if voter in hosts else owners.account_of(table.seats[voter].player) or f"seat {voter}"
        for voter in voters - {number}
    }
    return len(people) >= 2


def _require_askable(table: Table, number: int, owners: SeatAccounts, now: Now) -> None:
    if seat_at(table, number).player and (way := way_back(table, number, owners, None)) != "ask":
        raise forbidden(_REFUSALS[way])
    seat_control.require_absent(table, number, seat_control.LONG_GONE, now)


def request(
    caller: Caller, asker: str | None, number: int, key: str, host_key: str | None, owners: SeatAccounts
) -> Change:
    """`asker` is the browser's player, or the agent whose key the caller sent."""
    wanted = Credentials(token=key, browser=caller.player)
    request_id = secrets.token_hex(3)

    def change(table: Table, now: Now) -> ChangeResult | Table:
        own = owners.is_own_seat(seat_at(table, number), asker)
        if own and table.seats[number].credentials.current == wanted:
            return table
        if access.seat_held(table, caller) is not None:
            raise forbidden(phrase("You already hold a seat at this table"))
        if table.status == "finished":
            raise game_over()
        live = [asked for asked in table.reclaims if asked.expires > now.time]
        if any(asked.credentials.token == key and asked.seat == number for asked in live):
            return table
        in_use = {table.host.token, table.host.second_token, *(asked.credentials.token for asked in live)}
        in_use |= {
            held.token
            for seat in table.seats
            for held in (seat.credentials.current, seat.credentials.former)
            if held
        }
        if key == host_key or key in in_use or (host_key and host_key in in_use):
            raise bad_request(phrase("key and hostKey must be new, and differ from each other"))
        if own:
            return handovers.to_owner(table, number, wanted, now)
        _require_askable(table, number, owners, now)
        rivals = [asked.expires for asked in live if asked.seat == number]
        if len(rivals) >= _REQUESTS_A_SEAT:
            raise rate_limited(phrase("That seat has been asked for too often."), min(rivals) - now.time)
        asked = Reclaim(
            id=request_id,
            seat=number,
            credentials=wanted,
            host_key=host_key,
            expires=now.time + _REQUEST_LIFE,
        )
        notice = phrase("Someone asks for the seat of {who} (request {id}).", who=who(number), id=asked.id)
        return announce(replace(table, reclaims=(*live, asked)), now, notice)

    return change


def status(table: Table, caller: Caller, now: Now) -> tuple[Literal["pending", "denied", "allowed"], int]:
    """How the caller's request stands, and which seat it is for."""
    if (seat := access.seat_held(table, caller)) is not None:
        return "allowed", seat
    for asked in reversed(table.reclaims):
        if caller.holds(asked.credentials):
            return asked.status if asked.expires > now.time else "denied", asked.seat
    raise unauthorized(phrase("No request for a seat has that key"))


def answer(
    caller: Caller, number: int | None, request_id: str | None, allow: bool, owners: SeatAccounts
) -> Change:
    """The host or a player allows or refuses a request. The seat moves once enough have allowed it."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        voter, is_host, stand_in = access.identify(table, caller, now)
        if voter is None and not is_host:
            raise unauthorized(phrase("Only the host and the seated players answer a request for a seat"))
        found = [r for r in pending(table, now) if number in (None, r.seat) and request_id in (None, r.id)]
        if len(found) != 1:
            raise bad_request(
                phrase("Several requests match: give the id") if found else phrase("There is no such request")
            )
        asked = found[0]
        if not allow:
            if not is_host and voter != asked.seat:
                raise forbidden(phrase("Only the host, or the seat's own player, can refuse a request"))
            notice = phrase("The request for the seat of {who} was refused.", who=who(asked.seat))
            return announce(_updated(table, replace(asked, status="denied")), now, notice)
        _require_askable(table, asked.seat, owners, now)
        if asked.credentials.browser and any(
            s.credentials.current.browser == asked.credentials.browser for s in table.seats
        ):
            raise bad_request(phrase("Whoever asked has another seat at this table by now"))
        voters = set(asked.allowed_by) if voter is None else {*asked.allowed_by, voter}
        if is_host and not stand_in:
            voters |= set(owners.host_seats(table)) - {asked.seat}
        asked = replace(asked, allowed_by=tuple(sorted(voters)), host_allowed=asked.host_allowed or is_host)
        if table.game.table_rules.secrets:
            table = _without_gain(table, voters)
        allowed = _is_enough(table, asked.seat, owners, voters, asked.host_allowed)
        return _grant(table, asked, now) if allowed else _updated(table, asked)

    return change


def _updated(table: Table, asked: Reclaim) -> Table:
    return replace(
        table, reclaims=tuple(asked if other.id == asked.id else other for other in table.reclaims)
    )


def _without_gain(table: Table, numbers: set[int]) -> Table:
    seats = (
        replace(seat, rating_flags=replace(seat.rating_flags, no_gain=True)) if n in numbers else seat
        for n, seat in enumerate(table.seats)
    )
    return replace(table, seats=tuple(seats))


def _grant(table: Table, asked: Reclaim, now: Now) -> ChangeResult:
    seat = table.seats[asked.seat]
    was_creator = table.host.browser is not None and table.host.browser == seat.credentials.current.browser
    credentials = replace(
        seat.credentials,
        current=asked.credentials,
        former=seat.credentials.former or seat.credentials.current,
        reclaim_id=asked.id,
        handover=None,
        token_unused=False,
    )
    table = replace(
        _without_gain(table.with_credentials(asked.seat, credentials), {asked.seat}),
        reclaims=tuple(replace(r, status="denied") if r.seat == asked.seat else r for r in table.reclaims),
        host=replace(table.host, second_token=asked.host_key) if was_creator else table.host,
    )
    notice = phrase("The seat of {who} was reclaimed with a new key.", who=who(asked.seat))
    return announce(seat_control.with_control(table, asked.seat, "self", now), now, notice)
