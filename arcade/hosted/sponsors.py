"""Who pays for a table's paid models: the account that opened the room, and nobody else."""

import re
from collections.abc import Iterable

from accounts import identity
from accounts.models import Player
from arcade.hosted import seat_offers, spend_caps
from arcade.hosted.models import Permit, Sponsor
from arcade.tables import access, presence, wall_time
from arcade.tables.access import Caller
from arcade.tables.models import Room
from arcade.tables.refusal import forbidden, rate_limited
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from games.phrases import phrase

_RETRY = 3600
_TOKEN_DIGEST = re.compile("[0-9a-f]{64}")
_DELETED_AT_ONCE = 100


def _account(caller: Caller) -> int | None:
    """The account of a signed-in browser, or the one that owns an agent key. None if all models are free."""
    if all(model.free for model in seat_offers.available().values()):
        return None
    if caller.token:
        player = identity.agent_with_key(caller.token)
    else:
        player = Player.objects.filter(pk=caller.player).first() if caller.player else None
    return player.owner_id if player else None


def may_pay(caller: Caller) -> bool:
    return spend_caps.permit_of(_account(caller)) is not None


def _require_permit(account: int | None) -> Permit:
    permit = spend_caps.permit_of(account)
    if permit is None:
        raise forbidden(
            phrase("A paid model needs a room opened by an account that the staff allow to seat one")
        )
    if spend_caps.left_today(permit, wall_time.now()) <= 0:
        raise rate_limited(phrase("Your account has reached its daily cap for paid models."), _RETRY)
    return permit


def require_may_open(caller: Caller, seats: Iterable[Seat]) -> None:
    """Refuse a new room with a paid seat, unless the caller's account may pay for it."""
    if any(map(seat_offers.is_paid, seats)):
        _require_permit(_account(caller))


def record(caller: Caller, host_token: str) -> None:
    """Note whose account a new room would spend from, if that account has a permit."""
    if permit := spend_caps.permit_of(_account(caller)):
        Sponsor.objects.create(host=host_token, account_id=permit.account_id, created=wall_time.now())


def is_opener(table: Table, caller: Caller) -> bool:
    """Whether the caller opened the room. A stand-in host did not, nor did one who reclaimed the seat."""
    return caller.holds(table.host)


def require_may_pay(table: Table, caller: Caller, seats: Iterable[Seat]) -> Permit | None:
    """Refuse to seat, start or top up a paid seat, unless the caller opened the room and may pay."""
    if not any(map(seat_offers.is_paid, seats)):
        return None
    access.require_host(table, caller, presence.now_at(table))
    if not is_opener(table, caller):
        raise forbidden(phrase("Only whoever opened the room can seat a paid model or start a game with one"))
    return _require_permit(spend_caps.sponsor_of(table) or _record_late(table))


def _record_late(table: Table) -> int | None:
    """Note the sponsor of a room whose opener got a permit, or signed in, only after opening it."""
    if table.host.opened_by is None or table.host.token is None:
        return None
    opener = Player.objects.filter(pk=table.host.opened_by).select_related("successor").first()
    permit = spend_caps.permit_of((opener.successor or opener).owner_id) if opener else None
    if permit is None:
        return None
    fields = {"account_id": permit.account_id, "created": wall_time.now()}
    return Sponsor.objects.get_or_create(fields, host=table.host.token)[0].account_id


def delete_unused() -> None:
    """Delete the sponsors whose host token no room has any more, counting rematches.

    The snapshots are searched as text, so that a room which cannot be read today keeps its sponsor.
    """
    # A new sponsor is nearly always in use, and leaving it out often saves reading the rooms at all.
    unused = set(
        Sponsor.objects.filter(created__lt=wall_time.now() - spend_caps.HOUR).values_list("host", flat=True)
    )
    if not unused:
        return
    for snapshot in Room.objects.values_list("snapshot", flat=True).iterator():
        unused.difference_update(_TOKEN_DIGEST.findall(snapshot))
    hosts = list(unused)
    for first in range(0, len(hosts), _DELETED_AT_ONCE):
        Sponsor.objects.filter(host__in=hosts[first : first + _DELETED_AT_ONCE]).delete()
