"""Preset signals between people, in games that have them. Agents, bots and models never see one."""

from dataclasses import replace
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator
from typing_extensions import TypedDict

from arcade.tables import access, gameplay
from arcade.tables.access import Caller
from arcade.tables.changes import Change
from arcade.tables.refusal import bad_request, forbidden, not_started, rate_limited
from arcade.tables.seating import seat_at
from arcade.tables.table import Table
from arcade.tables.values.player_signals import Reaction, RoleMark, Signals
from arcade.tables.values.time_and_presence import Now
from games.codec import LowercaseStr, frozen_dataclass
from games.phrases import phrase

_GAP = 1.2
_A_MATCH = 60
_REACTIONS_KEPT = 8


@frozen_dataclass
class ClaimSignal:
    type: Literal["claim"] = "claim"
    role: LowercaseStr | None


@frozen_dataclass
class MarkSignal:
    type: Literal["mark"] = "mark"
    seat: int
    role: LowercaseStr | None


@frozen_dataclass
class ReactionSignal:
    type: Literal["reaction"] = "reaction"
    reaction: Literal["nice", "funny", "angry", "scared", "deal", "suspicious", "gg"]


Sent: TypeAlias = Annotated[ClaimSignal | MarkSignal | ReactionSignal, Discriminator("type")]


class SignalsJson(TypedDict):
    claims: dict[str, str]
    marks: list[RoleMark]
    reactions: list[Reaction]


def can_see(table: Table, caller: Caller) -> bool:
    """A spectator must be a browser, or an agent would only have to leave its token out."""
    seat = access.seat_held(table, caller)
    is_person = caller.browser if seat is None else table.seats[seat].kind == "human"
    return is_person and bool(table.game.table_rules.claims)


def require_sight(table: Table, caller: Caller) -> None:
    """Refuse a caller who may not see the table's signals."""
    if not can_see(table, caller):
        raise forbidden(
            phrase("Signals are for people")
            if table.game.table_rules.claims
            else phrase("This game has no signals")
        )


def shown(table: Table) -> SignalsJson:
    """The signals as they are sent to people."""
    signals = table.signals
    claims = {str(seat): role for seat, role in signals.claims.items()}
    return {"claims": claims, "marks": list(signals.marks), "reactions": list(signals.reactions)}


def send(caller: Caller, signal: Sent) -> Change:
    """The caller sends a claim, a mark or a reaction, within the seat's limits."""

    def change(table: Table, now: Now) -> Table:
        number = access.require_seat(table, caller)
        require_sight(table, caller)
        if table.status == "waiting":
            raise not_started()
        if table.seats[number].voice.muted:
            raise forbidden(phrase("This seat is muted"))
        signals = _with(table, number, signal)
        count, last = signals.sent.get(number, (0, 0))
        if count >= _A_MATCH:
            raise rate_limited(phrase("A seat sends at most {most} signals in a match.", most=_A_MATCH), 3600)
        if now.time - last < _GAP:
            raise rate_limited(
                phrase("One signal every {seconds} seconds.", seconds=str(_GAP)), last + _GAP - now.time
            )
        return replace(table, signals=replace(signals, sent={**signals.sent, number: (count + 1, now.time)}))

    return change


def _with(table: Table, number: int, signal: Sent) -> Signals:
    signals = table.signals
    if isinstance(signal, ReactionSignal):
        last_id = signals.reactions[-1].id if signals.reactions else 0
        reaction = Reaction(id=last_id + 1, seat=number, reaction=signal.reaction)
        return replace(signals, reactions=(*signals.reactions, reaction)[-_REACTIONS_KEPT:])
    gameplay.require_playing(table)
    if table.game.is_out(table.state, number):
        raise forbidden(phrase("A player who is out can only react"))
    roles = table.game.table_rules.claims
    if signal.role is not None and signal.role not in roles:
        raise bad_request(f"Malformed request: role: expected one of {', '.join(roles)}")
    if isinstance(signal, ClaimSignal):
        claims = {**signals.claims, number: signal.role}
        return replace(signals, claims={seat: role for seat, role in claims.items() if role})
    seat_at(table, signal.seat)
    if signal.seat == number:
        raise bad_request(phrase("Mark another seat; for your own, make a claim"))
    others = tuple(mark for mark in signals.marks if (mark.by, mark.seat) != (number, signal.seat))
    added = (RoleMark(by=number, seat=signal.seat, role=signal.role),) if signal.role else ()
    return replace(signals, marks=others + added)
