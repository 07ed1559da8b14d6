"""Moving a seat on its own player's word: by a key, a recovery link, an account or an old token."""

from dataclasses import replace

from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.tokens import PREFIX, digest
from arcade.tables import access, seat_control, seating
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.refusal import forbidden, game_over, unauthorized
from arcade.tables.seat_accounts import SeatAccounts
from arcade.tables.table import Table
from arcade.tables.values.credentials import Credentials, Handover
from arcade.tables.values.seat import Seat
from arcade.tables.values.time_and_presence import Now
from games.phrases import phrase, who

KEY_LIFE = 5 * 60
SIGN_IN = phrase("That seat belongs to an account: sign in to get it back")


def offer(caller: Caller, key: str) -> Change:
    """Store the hash of a single-use key that moves the caller's seat to another device."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        handover = Handover(key=key, expires=now.time + KEY_LIFE)
        return table.with_credentials(number, replace(table.seats[number].credentials, handover=handover))

    return change


def _recovery_key(table: Table, seat: Seat, reclaim_id: str | None) -> str:
    """The key is derived and not stored, so the menu always shows the link that its player saved."""
    holder = f"{table.code} {seat.player} {seat.since} {reclaim_id}"
    return f"{PREFIX}_recovery_{salted_hmac('seat recovery', holder, algorithm='sha256').hexdigest()[:32]}"


def recovery_key(table: Table, caller: Caller, owners: SeatAccounts) -> str:
    """A guest's key to their own seat. It works any number of times, until the game ends."""
    seat = table.seats[access.require_seat(table, caller)]
    if table.status == "finished":
        raise game_over()
    if not owners.is_guest(seat):
        raise forbidden(SIGN_IN)
    return _recovery_key(table, seat, seat.credentials.reclaim_id)


def _restored(table: Table, number: int) -> Table:
    """The table as it was before the seat was reclaimed, if it was."""
    seat = table.seats[number]
    if seat.credentials.former is None:
        return table
    if seat.credentials.former.browser and seat.credentials.former.browser == table.host.browser:
        table = replace(table, host=replace(table.host, second_token=None))
    restored = replace(
        seat.credentials, current=seat.credentials.former, former=None, reclaim_id=None, handover=None
    )
    return table.with_credentials(number, restored)


def _moved(table: Table, number: int, to: Credentials, now: Now) -> ChangeResult:
    """The host's rights go with the seat from one browser to the next."""
    seat = table.seats[number]
    seating.require_not_left(seat)
    if (
        to.browser
        and seat.credentials.current.browser
        and seat.credentials.current.browser == table.host.browser
    ):
        table = replace(table, host=replace(table.host, browser=to.browser))
    table = table.with_credentials(
        number, replace(seat.credentials, current=to, handover=None, token_unused=False)
    )
    if seat.control in ("away", "bot"):
        table = seat_control.with_control(table, number, "self", now)
    if to.browser and to.browser == seat.credentials.current.browser:
        return ChangeResult(table=table)
    return announce(table, now, phrase("{who} moved to another device.", who=who(number)))


def to_owner(table: Table, number: int, to: Credentials, now: Now) -> ChangeResult:
    """Gives the seat to a caller who has shown that it is theirs, whoever holds it now."""
    return _moved(_restored(table, number), number, to, now)


def accept(caller: Caller, key: str, token: str, owners: SeatAccounts) -> Change:
    """Takes a single-use key or a recovery key, both as they were typed."""
    granted = Credentials(token=token, browser=caller.player)

    def change(table: Table, now: Now) -> ChangeResult:
        for number, seat in enumerate(table.seats):
            recoverable = table.status != "finished" and seat.player is not None
            # The first player's link outranks a reclaim, as their old token does.
            first_link = recoverable and constant_time_compare(key, _recovery_key(table, seat, None))
            link = first_link or (
                recoverable
                and constant_time_compare(key, _recovery_key(table, seat, seat.credentials.reclaim_id))
            )
            offered = seat.credentials.handover
            if link or (offered and offered.key == digest(key) and offered.expires > now.time):
                if access.seat_held(table, caller) not in (None, number):
                    raise forbidden(phrase("You already hold a seat at this table"))
                if link and not owners.is_guest(seat):
                    raise forbidden(SIGN_IN)
                return (to_owner if first_link else _moved)(table, number, granted, now)
        raise unauthorized(phrase("That key has been used, or has expired"))

    return change


def restore(caller: Caller) -> Change:
    """A seat's first player takes it back, with the token or cookie that they had before the reclaim."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        for number, seat in enumerate(table.seats):
            if seat.credentials.former and caller.holds(seat.credentials.former):
                seating.require_not_left(seat)
                table = seat_control.with_control(_restored(table, number), number, "self", now)
                notice = phrase("{who} took their seat back with the old key.", who=who(number))
                return announce(table, now, notice)
        access.require_seat(table, caller)
        return table

    return change
