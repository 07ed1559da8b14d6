"""Who a caller is at a table, and what they may do there."""

from typing import NamedTuple

from accounts.identity import SignIn
from arcade.tables import presence
from arcade.tables.refusal import forbidden, unauthorized
from arcade.tables.table import Access, Table
from games.codec import frozen_dataclass
from games.phrases import phrase

HOST_HANDOVER = 30


@frozen_dataclass
class Caller:
    """A bearer token's hash, or else a browser and its player, or else nobody."""

    address: str
    token: str | None = None
    player: str | None = None
    browser: bool = False
    sign_in: SignIn | None = None

    def holds(self, access: Access | None) -> bool:
        if access is None:
            return False
        return (
            self.token == access.token if self.token else bool(self.player) and self.player == access.browser
        )


class Viewer(NamedTuple):
    seat: int | None
    host: bool
    stand_in: bool = False
    """They hold the host's rights only while the creator is away."""


SPECTATOR = Viewer(None, False)


def seat_held(table: Table, caller: Caller) -> int | None:
    for number, seat in enumerate(table.seats):
        if caller.holds(seat.access):
            return number
    return None


def is_creator(table: Table, caller: Caller) -> bool:
    return caller.holds(table.host) or (caller.token is not None and caller.token == table.host_key)


def acting_host(table: Table, now: float) -> int | None:
    """The seated person who holds the host's rights while the creator's browser is gone."""
    if (
        not table.host.browser
        or presence.host_offline_for(table, now) < HOST_HANDOVER - presence.AFTER_STREAM
    ):
        return None
    people = (n for n, seat in enumerate(table.seats) if seat.kind == "human")
    return next((n for n in people if presence.connected(table, n, now)), None)


def viewer_of(table: Table, caller: Caller, now: float) -> Viewer:
    seat = seat_held(table, caller)
    if is_creator(table, caller):
        return Viewer(seat, True)
    stand_in = seat is not None and seat == acting_host(table, now)
    return Viewer(seat, stand_in, stand_in)


def identify(table: Table, caller: Caller, now: float) -> Viewer:
    """A token that means nothing here is refused, so that its owner never mistakes watching for playing."""
    viewer = viewer_of(table, caller, now)
    if caller.token and viewer == SPECTATOR:
        raise unauthorized(phrase("That token is not valid in this room"))
    return viewer


def require_seat(table: Table, caller: Caller) -> int:
    seat = seat_held(table, caller)
    if seat is None:
        raise unauthorized(phrase("This needs a seat token of this room, as 'Authorization: Bearer <token>'"))
    return seat


def require_host(table: Table, caller: Caller, now: float) -> None:
    if viewer_of(table, caller, now).host:
        return
    if caller.token or caller.player:
        raise forbidden(phrase("Only the host can do that"))
    raise unauthorized(phrase("This needs the host token, as 'Authorization: Bearer <hostToken>'"))


def presence_keys(table: Table, caller: Caller) -> list[presence.Key]:
    seat = seat_held(table, caller)
    player = None if seat is None else table.seats[seat].player
    keys = [(table.code, player)] if player else []
    return [*keys, (table.code, presence.HOST)] if is_creator(table, caller) else keys
