"""Posting a line of talk."""

from dataclasses import replace
from typing import Literal

from django.conf import settings
from django.utils.crypto import salted_hmac

from arcade.tables import access
from arcade.tables.access import Caller
from arcade.tables.changes import MAX_LINES, Change, ChangeResult, next_line
from arcade.tables.refusal import forbidden, rate_limited
from arcade.tables.table import Table
from arcade.tables.values.chat import ChatPolicy
from arcade.tables.values.seat import Seat
from arcade.tables.values.time_and_presence import Now
from arcade.talk import text_rules
from games.phrases import phrase

_GAP = 3
_WINDOW = 30
_LINES_A_WINDOW = 5


def policy_of(table: Table) -> ChatPolicy:
    """The host's policy, within what the operator and the game allow."""
    return (
        table.chat.policy
        if settings.ARCADE_TALK and table.game.table_rules.talk
        else replace(table.chat.policy, talk="off")
    )


def _require_voice(table: Table, seat: Seat) -> None:
    talk = policy_of(table).talk
    if talk == "off":
        raise forbidden(phrase("Talk is off at this table"))
    if talk == "people" and seat.kind != "human":
        raise forbidden(phrase("Only people can talk at this table"))
    if seat.voice.muted:
        raise forbidden(phrase("This seat is muted"))
    if table.chat.last_line >= MAX_LINES:
        raise forbidden(phrase("This table's talk is full: it holds {most} lines", most=MAX_LINES))


def _paced(seat: Seat, text: str, now: float) -> Seat:
    """The seat, remembering this line; or a refusal with the longest wait that applies."""
    mark = salted_hmac("talk", text.casefold()).hexdigest()[:8]
    recent = [(at, said) for at, said in seat.voice.recent_lines if now - at < _WINDOW]
    waits = [(at + _WINDOW - now, phrase("You just said that.")) for at, said in recent if said == mark]
    if len(recent) >= _LINES_A_WINDOW:
        waits.append(
            (
                recent[0][0] + _WINDOW - now,
                phrase("At most {lines} lines in {seconds} seconds.", lines=_LINES_A_WINDOW, seconds=_WINDOW),
            )
        )
    if recent and now - recent[-1][0] < _GAP:
        waits.append((recent[-1][0] + _GAP - now, phrase("One line every {seconds} seconds.", seconds=_GAP)))
    if waits:
        seconds, reason = max(waits, key=lambda wait: wait[0])
        raise rate_limited(reason, seconds)
    return replace(seat, voice=replace(seat.voice, recent_lines=(*recent, (now, mark))))


def add_line(table: Table, number: int, typed: str, kind: Literal["talk", "say"], now: Now) -> ChangeResult:
    """A seat's line, under every rule of talk."""
    seat = table.seats[number]
    _require_voice(table, seat)
    text = text_rules.clean_line(table, typed)
    line = replace(
        next_line(table, now),
        kind=kind,
        seat=number,
        name=seat.name or "",
        author_kind=seat.kind,
        model=seat.hosted.model if seat.hosted else None,
        player=seat.player,
        text=text,
    )
    table = replace(
        table.with_seat(number, _paced(seat, text, now.time)), chat=replace(table.chat, last_line=line.id)
    )
    return ChangeResult(table=table, lines=(line,))


def require_speaker(table: Table, caller: Caller, now: Now) -> int:
    """The number of the caller's seat. A spectator is refused."""
    seat = access.identify(table, caller, now).seat
    if seat is None:
        raise forbidden(phrase("Only a seat can talk; spectators can read"))
    return seat


def post(caller: Caller, typed: str) -> Change:
    """The change that adds a line from the caller's seat."""
    return lambda table, now: add_line(table, require_speaker(table, caller, now), typed, "talk", now)
