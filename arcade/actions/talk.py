"""Talking and signalling at a table, and the host's moderation of its talk."""

from arcade.people import sanction_guards, sanctions
from arcade.tables import access, chat_edits, chat_store, presence, writer
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChatLine, in_order
from arcade.tables.refusal import forbidden
from arcade.tables.seating import seat_at
from arcade.tables.table import Table
from arcade.talk import chat, chat_moderation, player_signals
from games.phrases import phrase


def _unmuted_first(table: Table, number: int, change: Change) -> Change:
    """The guards have found no sanction on this seat's player, so a staff mute on the seat has run out."""
    if table.seats[number].voice.muted_by_sanction:
        return in_order(chat_moderation.end_staff_mute(number), change)
    return change


def post_line(actor: Caller, table: Table, text: str) -> ChatLine:
    number = chat.require_speaker(table, actor, presence.now_at(table))
    sanction_guards.require_may_talk(table.seats[number].player, actor.address, text)
    return writer.write(table.code, _unmuted_first(table, number, chat.post(actor, text))).lines[0]


def send_signal(actor: Caller, table: Table, signal: player_signals.Sent) -> Table:
    number = access.require_seat(table, actor)
    sanction_guards.require_may_talk(table.seats[number].player, actor.address)
    return writer.write(table.code, _unmuted_first(table, number, player_signals.send(actor, signal))).table


def mute_seat(actor: Caller, table: Table, number: int, muted: bool) -> Table:
    access.require_host(table, actor, presence.now_at(table))
    sanction_guards.require_may_host(actor, table)
    if not muted and sanctions.on(seat_at(table, number).player):
        raise forbidden(phrase("A moderator has muted this player, so the host cannot unmute them"))
    return writer.write(table.code, access.as_host(actor, chat_moderation.mute(number, muted))).table


def remove_line(actor: Caller, table: Table, line_id: int) -> Table:
    sanction_guards.require_may_host(actor, table)
    return chat_edits.write(
        table.code,
        read=lambda table: chat_store.numbered(table, [line_id]),
        edit=lambda found: access.as_host(actor, chat_moderation.remove([line_id], found)),
    ).table


def set_talk_policy(actor: Caller, table: Table, wanted: chat_moderation.PolicyChange) -> Table:
    sanction_guards.require_may_host(actor, table)
    return writer.write(table.code, access.as_host(actor, chat_moderation.set_policy(wanted))).table
