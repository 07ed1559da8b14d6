"""Taking a seat, and what its player does with it."""

from typing import Any, Literal, NamedTuple

from accounts.tokens import digest, new_token
from arcade.people import related_players, renaming, sanction_guards
from arcade.tables import (
    access,
    advance_declines,
    drafts,
    draw_offers,
    forced_moves,
    gameplay,
    leaving,
    over_days,
    presence,
    request_effects,
    seat_control,
    seating,
    writer,
)
from arcade.tables.access import Caller
from arcade.tables.changes import Change, in_order
from arcade.tables.refusal import bad_request, unauthorized
from arcade.tables.table import Table
from games.phrases import phrase


class TakenSeat(NamedTuple):
    table: Table
    token: str
    """The seat's new token, which is shown once."""
    holder: Caller
    """The actor as it is known when it sends that token."""


def claim_seat(
    actor: Caller,
    table: Table,
    kind: Literal["human", "agent"],
    name: str,
    *,
    label: str | None = None,
    number: int | None = None,
    claim_id: str | None = None,
    ready: bool = False,
    play_forced: bool = False,
) -> TakenSeat:
    """Take an open seat. A retry with the same `claim_id` gets a new token, if the first was never used."""
    player = _player_to_credit(actor, table, kind)
    sanction_guards.require_may_play(player, actor.address, [name, label or ""])
    if fixed_name := renaming.fixed_seat_name(player):
        name, label = fixed_name, None
    if table.options.turn_days and (player or kind == "human"):  # An invited program needs only its token.
        over_days.require_may_join(player, besides=table.code)
    token = new_token("seat")
    holder = Caller(address=actor.address, token=digest(token))
    wanted = seating.Claim(
        kind=kind,
        name=name,
        label=label or None,
        seat=number,
        claim_id=digest(claim_id) if claim_id else None,
        token=digest(token),
        player=player,
        same_person=related_players.ids_of(player),
    )
    change = seating.claim(actor, wanted)
    if play_forced:
        change = in_order(change, forced_moves.set_playing(holder, True))
    if ready:
        change = in_order(change, seating.ready(holder, True), *_start_without_host(table))
    return TakenSeat(request_effects.seen(writer.write(table.code, change).table, holder), token, holder)


def _player_to_credit(actor: Caller, table: Table, kind: str) -> str | None:
    """The browser's player, or the agent whose key the actor sent."""
    if actor.token is None or presence.keys_of(table, actor):
        return actor.player
    agent = access.player_of(actor)
    if agent is None:
        raise unauthorized(
            phrase("A claim needs no token, and this one is neither an agent key nor of this room")
        )
    if kind != "agent":
        raise bad_request(phrase("An agent key claims a seat with kind agent"))
    return agent


def _start_without_host(table: Table) -> list[Change]:
    """Nobody can start a table that has no host, such as a paired game's rematch, so it starts by itself."""
    return [] if table.has_host else [gameplay.start_if_all_ready()]


def set_ready(actor: Caller, table: Table, ready: bool) -> Table:
    if ready and table.status == "waiting":  # A rematch's seats were never claimed, so bans apply here too.
        sanction_guards.require_may_play(table.seats[access.require_seat(table, actor)].player, actor.address)
    return writer.write(table.code, in_order(seating.ready(actor, ready), *_start_without_host(table))).table


def rename_seat(actor: Caller, table: Table, name: str) -> Table:
    player = table.seats[access.require_seat(table, actor)].player
    sanction_guards.require_may_play(player, actor.address, [name])
    sanction_guards.require_may_rename(player, actor.address)
    return writer.write(table.code, seating.rename(actor, name)).table


def leave_seat(actor: Caller, table: Table) -> Table:
    """Give up the seat. During play that resigns a two-seat game, and leaves a larger one to a bot."""
    return writer.write(table.code, leaving.leave(actor)).table


def set_draw_offer(actor: Caller, table: Table, offer: bool) -> Table:
    """Offer or accept a draw; or withdraw or decline one."""
    return writer.write(table.code, draw_offers.set_offer(actor, offer)).table


def set_auto(actor: Caller, table: Table, on: bool) -> Table:
    """Let the timeout defaults play the actor's seat, or take it back."""
    return writer.write(table.code, seat_control.auto(actor, on)).table


def set_declining(actor: Caller, table: Table, on: bool) -> Table:
    """Decline every offer to the actor's seat in advance, or be asked again."""
    return writer.write(table.code, advance_declines.set_declining(actor, on)).table


def set_playing_forced(actor: Caller, table: Table, on: bool) -> Table:
    """Have the actor's decisions with one legal move played for it, or be asked for them again."""
    return writer.write(table.code, forced_moves.set_playing(actor, on)).table


def save_draft(actor: Caller, table: Table, action: Any) -> Table:
    """Have that action played for the actor's seat if its time runs out."""
    return writer.write(table.code, drafts.save(actor, action)).table


def mark_away(actor: Caller, table: Table, number: int) -> Table:
    """Let the timeout defaults play for a rival who has been offline for long, or keeps timing out."""
    return writer.write(table.code, seat_control.away(actor, number)).table
