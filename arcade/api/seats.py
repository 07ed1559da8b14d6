"""Taking a seat, keeping it, and getting it back."""

from typing import Literal

from typing_extensions import TypedDict

from accounts.tokens import digest, new_token
from arcade.api import callers
from arcade.api.endpoints import Call
from arcade.api.fields import ClaimId, Key, Label, Name
from arcade.tables import (
    access,
    arrivals,
    handovers,
    owners,
    presence,
    reclaims,
    seat_control,
    seating,
    signals,
    table_json,
)
from arcade.tables.access import Caller
from arcade.tables.refusal import bad_request, unauthorized
from arcade.tables.table import Table
from games.codec import LowercaseStr, frozen_dataclass


@frozen_dataclass
class NewClaim:
    kind: Literal["human", "agent"]
    name: Name
    label: Label | None = None
    seat: int | None = None
    claim_id: ClaimId | None = None


class Seated(TypedDict):
    seat: int
    token: str
    view: table_json.ViewJson


def _seated(call: Call, table: Table, token: str) -> Seated:
    holder = Caller(address=call.caller.address, token=digest(token))
    view = Call(holder, call.request, call.code).view(arrivals.seen(table, holder))
    assert view["you"] is not None
    return {"seat": view["you"], "token": token, "view": view}


def _admit(call: Call, player: str | None, *texts: str) -> None:
    signals.admitting.send(Table, player=player, address=call.caller.address, texts=texts)


def _credited(call: Call, kind: str) -> str | None:
    """The browser's player, or the agent whose key this is."""
    caller, table = call.caller, call.table
    if caller.token is None or presence.keys_of(table, caller):
        return caller.player
    agent = callers.player_of(caller)
    if agent is None:
        raise unauthorized("A claim needs no token, and this one is neither an agent key nor of this room")
    if kind != "agent":
        raise bad_request("An agent key claims a seat with kind agent")
    return agent


def claim(call: Call, body: NewClaim) -> Seated:
    """Take an open seat. The token is shown once. With `claimId`, a lost reply is safe to ask for again."""
    player = _credited(call, body.kind)
    _admit(call, player, body.name, body.label or "")
    token = new_token("seat")
    wanted = seating.Claim(
        kind=body.kind,
        name=body.name,
        label=body.label or None,
        seat=body.seat,
        claim_id=digest(body.claim_id) if body.claim_id else None,
        token=digest(token),
        player=player or call.enrol().player,
    )
    return _seated(call, call.write(seating.claim(call.caller, wanted)), token)


@frozen_dataclass
class Readiness:
    ready: bool = True


def ready(call: Call, body: Readiness) -> table_json.ViewJson:
    """Say that your seat is ready, or that it is not."""
    table = call.arrive(fresh=False)
    if body.ready and table.status == "waiting":  # A rematch's seats were never claimed, so ask here too.
        _admit(call, table.seats[access.require_seat(table, call.caller)].player)
    return call.view(call.write(seating.ready(call.caller, body.ready)))


@frozen_dataclass
class NewName:
    name: Name


def rename(call: Call, body: NewName) -> table_json.ViewJson:
    """Change your seat's name, before the start."""
    player = call.table.seats[access.require_seat(call.table, call.caller)].player
    _admit(call, player, body.name)
    return call.view(call.write(seating.rename(call.caller, body.name)))


def leave(call: Call) -> table_json.ViewJson:
    """Give up your seat before the start. Its token stops working."""
    table = call.write(seating.leave(call.caller))
    return table_json.view(table, access.SPECTATOR, presence.now_at(table))


@frozen_dataclass
class Auto:
    auto: bool


def auto(call: Call, body: Auto) -> table_json.ViewJson:
    """Let the timeout defaults play your seat, or take it back."""
    return call.view(call.write(seat_control.auto(call.caller, body.auto)))


@frozen_dataclass
class Absentee:
    seat: int


def away(call: Call, body: Absentee) -> table_json.ViewJson:
    """Put a seat that has been offline for 60 seconds on auto. Its next action takes it back."""
    return call.view(call.write(seat_control.away(call.caller, body.seat)))


def who_is_online(call: Call) -> table_json.PresenceJson:
    """Who is online, how long each seat has been offline, and who is on auto."""
    table = call.look()
    return table_json.who_is_online(table, presence.now_at(table))


@frozen_dataclass
class NewReclaim:
    seat: int
    key: Key
    host_key: Key | None = None


class ReclaimStatus(TypedDict):
    ok: Literal[True]
    status: Literal["pending", "denied", "allowed"]
    seat: int


def _status(table: Table, caller: Caller) -> ReclaimStatus:
    status, seat = reclaims.status(table, caller, presence.now_at(table))
    return {"ok": True, "status": status, "seat": seat}


def reclaim(call: Call, body: NewReclaim) -> ReclaimStatus:
    """Ask for a guest's seat that has been offline for 60 seconds. Once that is allowed, `key` is its token.

    An account's seat goes to nobody else. With its cookie or its agent key, this gives it back at once.
    """
    asker = callers.player_of(call.caller)
    _admit(call, asker)
    key, host_key = digest(body.key), digest(body.host_key) if body.host_key else None
    known = owners.at(call.table)
    table = call.write(reclaims.request(call.enrol(), asker, body.seat, key, host_key, known))
    return _status(table, Caller(address=call.caller.address, token=key))


def reclaim_status(call: Call) -> ReclaimStatus:
    """How your request for a seat stands. Send its `key` as the bearer token."""
    return _status(call.table, call.caller)


@frozen_dataclass
class Verdict:
    seat: int | None = None
    id: LowercaseStr | None = None
    allow: bool = True


def approve(call: Call, body: Verdict) -> table_json.ViewJson:
    """Answer a request in `view.room.reclaims`.

    It takes the host or two other players. In a game with secrets and other players, it takes two of them.
    """
    answer = reclaims.answer(call.caller, body.seat, body.id, body.allow, owners.at(call.table))
    return call.view(call.write(answer))


def restore(call: Call) -> table_json.ViewJson:
    """Take a reclaimed seat back with its old token."""
    return call.view(arrivals.seen(call.write(handovers.restore(call.caller)), call.caller))


class WayBack(TypedDict):
    seat: int
    way: reclaims.Way


class WaysBack(TypedDict):
    seats: list[WayBack]


def ways_back(call: Call) -> WaysBack:
    """How you could get each player's seat back, if it is yours."""
    table, asker = call.table, callers.player_of(call.caller)
    known = owners.at(table)
    held = (number for number, seat in enumerate(table.seats) if seat.player)
    return {"seats": [{"seat": n, "way": reclaims.way_back(table, n, known, asker)} for n in held]}


class SeatLink(TypedDict):
    key: str
    url: str


def _link(call: Call, key: str) -> SeatLink:
    return {"key": key, "url": f"{callers.site_url(call.request)}/r/{call.code}#move={key}"}


def recovery_link(call: Call) -> SeatLink:
    """A guest's private link to their own seat, good until the game ends. `move/accept` takes its key."""
    return _link(call, handovers.recovery_key(call.table, call.caller, owners.at(call.table)))


class Handover(SeatLink):
    expiresIn: int


def move(call: Call) -> Handover:
    """A single-use key that moves your seat to another device."""
    key = new_token("move")
    call.write(handovers.offer(call.caller, digest(key)))
    return {**_link(call, key), "expiresIn": handovers.KEY_LIFE}


@frozen_dataclass
class HandoverKey:
    key: Key


def accept_move(call: Call, body: HandoverKey) -> Seated:
    """Use such a key, or that of a recovery link. The old device loses the seat."""
    _admit(call, call.caller.player)
    token = new_token("seat")
    accept = handovers.accept(call.enrol(), body.key, digest(token), owners.at(call.table))
    return _seated(call, call.write(accept), token)
