"""The changes that keep talk civil. Who may make them is for the caller to decide."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from arcade.tables.changes import Change, ChangeResult, ChatLine, announce
from arcade.tables.refusal import bad_request
from arcade.tables.seating import seat_at
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from games.codec import frozen_dataclass
from games.phrases import phrase, who

_NOTICES = {
    ("talk", "all"): phrase("Everyone at the table can talk."),
    ("talk", "people"): phrase("Only people can talk now."),
    ("talk", "off"): phrase("Talk is off now."),
    ("models_read_talk", True): phrase("Models can read the talk."),
    ("models_read_talk", False): phrase("Models can no longer read the talk."),
    ("links", True): phrase("Links are allowed now."),
    ("links", False): phrase("Links are no longer allowed."),
    ("coach_live", True): phrase("The coach is on."),
    ("coach_live", False): phrase("The coach is off."),
}


@frozen_dataclass
class PolicyChange:
    talk: Literal["all", "people", "off"] | None = None
    models_read_talk: bool | None = None
    links: bool | None = None
    coach_live: bool | None = None


def set_policy(wanted: PolicyChange) -> Change:
    """Change the settings that are given, and announce each one that differs."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        changed = {
            name: value
            for name, value in _NOTICES
            if getattr(wanted, name) == value != getattr(table.chat.policy, name)
        }
        if not changed:
            return table
        policy = replace(table.chat.policy, **changed)  # type: ignore[arg-type]
        table = replace(table, chat=replace(table.chat, policy=policy))
        return announce(table, now, *(_NOTICES[setting] for setting in changed.items()))

    return change


def mute(number: int, muted: bool) -> Change:
    """Mute or unmute a seat. From then on, lifting a sanction leaves that as it is."""

    def change(table: Table, now: Now) -> ChangeResult | Table:
        seat = seat_at(table, number)
        after = replace(seat, voice=replace(seat.voice, muted=muted, muted_by_sanction=False))
        if seat.voice.muted == muted:
            return table if after == seat else table.with_seat(number, after)
        notice = (
            phrase("{who} is muted.", who=who(number))
            if muted
            else phrase("{who} can talk again.", who=who(number))
        )
        return announce(table.with_seat(number, after), now, notice)

    return change


def end_staff_mute(number: int) -> Change:
    """Let a seat talk again because the sanction that muted it has run out. A host's mute stays."""

    def change(table: Table, now: Now) -> Table:
        seat = seat_at(table, number)
        voice = replace(seat.voice, muted=False, muted_by_sanction=False)
        return table.with_seat(number, replace(seat, voice=voice)) if seat.voice.muted_by_sanction else table

    return change


def remove(line_ids: Collection[int], found: Sequence[ChatLine]) -> Change:
    """Blank out these lines. `found` are the stored lines with those ids, as `chat_edits` has read them."""

    def change(table: Table, now: Now) -> ChangeResult:
        if len(found) != len(set(line_ids)):
            raise bad_request(phrase("There is no such line"))
        if any(line.kind == "system" for line in found):
            raise bad_request(phrase("The table's own lines cannot be removed"))
        return ChangeResult(
            table=table, lines=tuple(replace(x, text="", removed=True) for x in found if not x.removed)
        )

    return change
