"""Taking a seat, keeping it, and getting it back."""

import json
from typing import Any, Literal

from typing_extensions import TypedDict

from accounts.tokens import digest
from arcade.actions import seat_recovery, seats
from arcade.api import callers, parsing
from arcade.api.endpoints import Call
from arcade.api.fields import ClaimId, Key, Label, Name
from arcade.tables import (
    access,
    handovers,
    presence,
    reclaims,
    seat_accounts,
    table_json,
)
from arcade.tables.access import Caller
from arcade.tables.table import Table
from games.codec import LowercaseStr, frozen_dataclass


@frozen_dataclass
class NewClaim:
    kind: Literal["human", "agent"]
    name: Name
    label: Label | None = None
    seat: int | None = None
    claim_id: ClaimId | None = None
    play_forced: bool = False


class Seated(TypedDict):
    seat: int
    token: str
    view: table_json.ViewJson


def _seated(taken: seats.TakenSeat) -> Seated:
    now = presence.now_at(taken.table)
    viewer = access.identify(taken.table, taken.holder, now)
    assert viewer.seat is not None
    return {"seat": viewer.seat, "token": taken.token, "view": table_json.view(taken.table, viewer, now)}


def claim(call: Call, body: NewClaim) -> Seated:
    """Take an open seat. The token is shown once. With `claimId`, a lost reply is safe to ask for again."""
    table = call.table  # A browser becomes a guest only if the room exists.
    taken = seats.claim_seat(
        call.enrol(),
        table,
        body.kind,
        body.name,
        label=body.label,
        number=body.seat,
        claim_id=body.claim_id,
        play_forced=body.play_forced,
    )
    return _seated(taken)


@frozen_dataclass
class Readiness:
    ready: bool = True


def ready(call: Call, body: Readiness) -> table_json.ViewJson:
    """Say that your seat is ready, or that it is not."""
    return call.view(seats.set_ready(call.caller, call.arrive(fresh=False), body.ready))


@frozen_dataclass
class NewName:
    name: Name


def rename(call: Call, body: NewName) -> table_json.ViewJson:
    """Change your seat's name, before the start."""
    return call.view(seats.rename_seat(call.caller, call.table, body.name))


def leave(call: Call) -> table_json.ViewJson:
    """Give up your seat. Before the start it is opened again, and its token stops working.

    During play, you resign a game of two seats. In a larger game you take a loss, the house bot plays your
    seat for good, and your token stops working. Resigning a game from a seek before your first move
    aborts it, and makes you a no-show.
    """
    table = seats.leave_seat(call.caller, call.table)
    now = presence.now_at(table)
    return table_json.view(table, access.viewer_of(table, call.caller, now), now)


@frozen_dataclass
class DrawOffer:
    offer: bool


def draw(call: Call, body: DrawOffer) -> table_json.ViewJson:
    """In a game of two seats, offer a draw or accept one. With `false`, withdraw or decline it.

    An offer lapses when the other seat moves. A seat can offer three times a game, and bots decline.
    """
    return call.view(seats.set_draw_offer(call.caller, call.table, body.offer))


@frozen_dataclass
class Auto:
    auto: bool


def auto(call: Call, body: Auto) -> table_json.ViewJson:
    """Let the timeout defaults play your seat, or take it back."""
    return call.view(seats.set_auto(call.caller, call.table, body.auto))


@frozen_dataclass
class Declining:
    decline: bool


def decline_offers(call: Call, body: Declining) -> table_json.ViewJson:
    """Decline every trade offer in advance, so that nobody waits for your answer, or be asked again."""
    return call.view(seats.set_declining(call.caller, call.table, body.decline))


@frozen_dataclass
class PlayForced:
    play_forced: bool


def play_forced(call: Call, body: PlayForced) -> table_json.ViewJson:
    """Have the server play your decisions that have one legal move, or be asked for them again.

    You are not asked for such a move: `legal` stays null, and a wait goes on. In a game with secrets it is
    played after a pause like your own, and your own moves take at least a quarter of a second to a second.
    """
    return call.view(seats.set_playing_forced(call.caller, call.table, body.play_forced))


@frozen_dataclass
class Draft:
    action: dict[str, Any]


def draft(call: Call, body: Draft) -> table_json.ViewJson:
    """Name the action to play, in place of the game's default, if the time for your decision runs out."""
    action = parsing.body(call.table.game.action_codec, json.dumps(body.action))
    return call.view(seats.save_draft(call.caller, call.table, action))


@frozen_dataclass
class Absentee:
    seat: int


def away(call: Call, body: Absentee) -> table_json.ViewJson:
    """Put a seat that has been offline for 60 seconds, or has timed out twice running, on auto.

    Its next action takes it back.
    """
    return call.view(seats.mark_away(call.caller, call.table, body.seat))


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
    table = call.table
    table = seat_recovery.request_seat(call.enrol(), table, body.seat, body.key, body.host_key)
    return _status(table, Caller(address=call.caller.address, token=digest(body.key)))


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
    return call.view(seat_recovery.answer_request(call.caller, call.table, body.seat, body.id, body.allow))


def restore(call: Call) -> table_json.ViewJson:
    """Take a reclaimed seat back with its old token."""
    return call.view(seat_recovery.restore_seat(call.caller, call.table))


class WayBack(TypedDict):
    seat: int
    way: reclaims.Way


class WaysBack(TypedDict):
    seats: list[WayBack]


def ways_back(call: Call) -> WaysBack:
    """How you could get each player's seat back, if it is yours."""
    table, asker = call.table, access.player_of(call.caller)
    known = seat_accounts.load(table)
    held = (number for number, seat in enumerate(table.seats) if seat.player and not seat.left)
    return {"seats": [{"seat": n, "way": reclaims.way_back(table, n, known, asker)} for n in held]}


class SeatLink(TypedDict):
    key: str
    url: str


def _link(call: Call, key: str) -> SeatLink:
    return {"key": key, "url": f"{callers.site_url(call.request)}/r/{call.code}#move={key}"}


def recovery_link(call: Call) -> SeatLink:
    """A guest's private link to their own seat, good until the game ends. `move/accept` takes its key."""
    return _link(call, handovers.recovery_key(call.table, call.caller, seat_accounts.load(call.table)))


class Handover(SeatLink):
    expiresIn: int


def move(call: Call) -> Handover:
    """A single-use key that moves your seat to another device."""
    key = seat_recovery.offer_handover(call.caller, call.table)
    return {**_link(call, key), "expiresIn": handovers.KEY_LIFE}


@frozen_dataclass
class HandoverKey:
    key: Key


def accept_move(call: Call, body: HandoverKey) -> Seated:
    """Use such a key, or that of a recovery link. The old device loses the seat."""
    table = call.table
    return _seated(seat_recovery.accept_handover(call.enrol(), table, body.key))
