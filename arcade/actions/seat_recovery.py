"""Moving a seat to another device, and getting back one whose token was lost."""

from accounts.tokens import digest, new_token
from arcade.actions.seats import TakenSeat
from arcade.people import sanction_guards
from arcade.tables import access, handovers, reclaims, request_effects, seat_accounts, writer
from arcade.tables.access import Caller
from arcade.tables.table import Table


def request_seat(actor: Caller, table: Table, number: int, key: str, host_key: str | None) -> Table:
    """Ask for a seat. Once that is allowed, `key` is its token. An account gets its own seat at once."""
    asker = access.player_of(actor)
    sanction_guards.require_may_play(asker, actor.address)
    host_digest = digest(host_key) if host_key else None
    request = reclaims.request(actor, asker, number, digest(key), host_digest, seat_accounts.load(table))
    return writer.write(table.code, request).table


def answer_request(
    actor: Caller, table: Table, number: int | None, request_id: str | None, allow: bool
) -> Table:
    """Allow or refuse the request that has that id, or the only one for that seat."""
    return writer.write(
        table.code, reclaims.answer(actor, number, request_id, allow, seat_accounts.load(table))
    ).table


def restore_seat(actor: Caller, table: Table) -> Table:
    """Take back a seat that someone else has reclaimed from the actor."""
    return request_effects.seen(writer.write(table.code, handovers.restore(actor)).table, actor)


def offer_handover(actor: Caller, table: Table) -> str:
    """Return a single-use key that moves the actor's seat to another device."""
    key = new_token("move")
    writer.write(table.code, handovers.offer(actor, digest(key)))
    return key


def accept_handover(actor: Caller, table: Table, key: str) -> TakenSeat:
    """Take a seat with such a key, or with the key of a recovery link."""
    sanction_guards.require_may_play(actor.player, actor.address)
    token = new_token("seat")
    holder = Caller(address=actor.address, token=digest(token))
    table = writer.write(
        table.code, handovers.accept(actor, key, digest(token), seat_accounts.load(table))
    ).table
    return TakenSeat(request_effects.seen(table, holder), token, holder)
