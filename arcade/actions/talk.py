"""Talking and signalling at a table, and the host's moderation of its talk."""

from arcade.people import guards
from arcade.tables import access, chat_edits, chat_store, presence, writer
from arcade.tables.access import Caller
from arcade.tables.changes import ChatLine
from arcade.tables.table import Table
from arcade.talk import chat, chat_moderation, player_signals


def post_line(actor: Caller, table: Table, text: str) -> ChatLine:
    speaker = table.seats[chat.require_speaker(table, actor, presence.now_at(table))]
    guards.require_may_talk(speaker.player, actor.address, text)
    return writer.write(table.code, chat.post(actor, text)).lines[0]


def send_signal(actor: Caller, table: Table, signal: player_signals.Sent) -> Table:
    guards.require_may_talk(table.seats[access.require_seat(table, actor)].player, actor.address)
    return writer.write(table.code, player_signals.send(actor, signal)).table


def mute_seat(actor: Caller, table: Table, number: int, muted: bool) -> Table:
    return writer.write(table.code, access.as_host(actor, chat_moderation.mute(number, muted))).table


def remove_line(actor: Caller, table: Table, line_id: int) -> Table:
    return chat_edits.write(
        table.code,
        read=lambda table: chat_store.numbered(table, [line_id]),
        edit=lambda found: access.as_host(actor, chat_moderation.remove([line_id], found)),
    ).table


def set_talk_policy(actor: Caller, table: Table, wanted: chat_moderation.PolicyChange) -> Table:
    return writer.write(table.code, access.as_host(actor, chat_moderation.set_policy(wanted))).table
