"""Who a caller is at a table, and what they may do there."""

from typing import NamedTuple

from accounts import identity
from accounts.identity import SignIn
from arcade.tables.changes import Change, ChangeResult
from arcade.tables.refusal import forbidden, unauthorized
from arcade.tables.table import Table
from arcade.tables.values.credentials import Credentials
from arcade.tables.values.time_and_presence import Now
from games.codec import frozen_dataclass
from games.phrases import phrase

HOST_HANDOVER = 20
"""Seconds offline. With the 10 for which a closed page still counts as online, that is half a minute."""


@frozen_dataclass
class Caller:
    """A bearer token's hash, or else a browser and its player, or else nobody."""

    address: str
    token: str | None = None
    player: str | None = None
    browser: bool = False
    sign_in: SignIn | None = None

    def holds(self, credentials: Credentials | None) -> bool:
        if credentials is None:
            return False
        return (
            self.token == credentials.token
            if self.token
            else bool(self.player) and self.player == credentials.browser
        )


class Viewer(NamedTuple):
    seat: int | None
    host: bool
    stand_in: bool = False
    """They hold the host's rights only while the creator is away."""


SPECTATOR = Viewer(None, False)


def seat_held(table: Table, caller: Caller) -> int | None:
    """The number of the seat that the caller's token or cookie opens."""
    for number, seat in enumerate(table.seats):
        if caller.holds(seat.credentials.current) and not seat.left:
            return number
    return None


def is_creator(table: Table, caller: Caller) -> bool:
    """Whether the caller holds the host's own credentials. A stand-in host does not."""
    return caller.holds(table.host) or (caller.token is not None and caller.token == table.host.second_token)


def acting_host(table: Table, now: Now) -> int | None:
    """The seated person who holds the host's rights while the creator's browser is gone."""
    if table.options.turn_days or not table.host.browser or now.host_offline_for < HOST_HANDOVER:
        return None
    people = (n for n, seat in enumerate(table.seats) if seat.kind == "human" and not seat.left)
    return next((n for n in people if now.is_online(table.seats[n])), None)


def viewer_of(table: Table, caller: Caller, now: Now) -> Viewer:
    """The caller's seat and rights. A caller who has neither is a spectator."""
    seat = seat_held(table, caller)
    if is_creator(table, caller):
        return Viewer(seat, True)
    stand_in = seat is not None and seat == acting_host(table, now)
    return Viewer(seat, stand_in, stand_in)


def identify(table: Table, caller: Caller, now: Now) -> Viewer:
    """A token that means nothing here is refused, so that its owner never mistakes watching for playing."""
    viewer = viewer_of(table, caller, now)
    if caller.token and viewer == SPECTATOR:
        raise unauthorized(phrase("That token is not valid in this room"))
    return viewer


def require_seat(table: Table, caller: Caller) -> int:
    """The number of the caller's seat, or a refusal."""
    seat = seat_held(table, caller)
    if seat is None:
        raise unauthorized(phrase("This needs a seat token of this room, as 'Authorization: Bearer <token>'"))
    return seat


def require_host(table: Table, caller: Caller, now: Now) -> None:
    """Refuse anyone but the creator or the stand-in host."""
    if viewer_of(table, caller, now).host:
        return
    if caller.token or caller.player:
        raise forbidden(phrase("Only the host can do that"))
    raise unauthorized(phrase("This needs the host token, as 'Authorization: Bearer <hostToken>'"))


def as_host(caller: Caller, change: Change) -> Change:
    """The same change, which is refused unless the caller is the host."""

    def checked(table: Table, now: Now) -> ChangeResult | Table:
        require_host(table, caller, now)
        return change(table, now)

    return checked


def player_of(caller: Caller) -> str | None:
    """The browser's player, or the agent whose key the caller sent. Looking up a key reads the database."""
    if caller.token is None:
        return caller.player
    agent = identity.agent_with_key(caller.token)
    return str(agent.pk) if agent else None
