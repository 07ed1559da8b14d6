"""Reporting to the moderators, blocking other players, and hearing what the moderators have done."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from arcade.actions import blocking, reporting
from arcade.api.endpoints import Call, route
from arcade.api.fields import Count
from arcade.people import blocks, reports, sanctions
from arcade.tables import access, wall_time
from games.codec import frozen_dataclass


@frozen_dataclass
class NewReport:
    line: Count | None = None
    seat: Count | None = None
    reason: Annotated[str, Field(max_length=280)] = ""


class Reported(TypedDict):
    ok: Literal[True]


def report(call: Call, body: NewReport) -> Reported:
    """Report a line, or a seat's name, to the moderators. Spectators can too."""
    table = call.look()
    reporting.report_at_table(call.enrol(), table, body.line, body.seat, body.reason)
    return {"ok": True}


class SanctionJson(TypedDict):
    kind: str
    until: str | None
    reason: str


class OwnStatus(TypedDict):
    sanctions: list[SanctionJson]
    blockedSeats: list[int]
    reportsOpen: int
    reportsClosed: int


def own_status(call: Call) -> OwnStatus:
    """The sanctions on you, the seats whose players you have blocked, and your reports from this table."""
    table = call.look()
    player = blocks.player_at(table, call.caller)
    blocked = blocks.blocked_by(player)
    are_open = list(reports.receipts_of(player).filter(report__room=table.code).values_list("report__open"))
    return {
        "sanctions": [
            {
                "kind": sanction.kind,
                "until": wall_time.iso(sanction.until.timestamp()) if sanction.until else None,
                "reason": sanction.shown_reason,
            }
            for sanction in sanctions.on(player, call.caller.address)
        ],
        "blockedSeats": [number for number, seat in enumerate(table.seats) if seat.player in blocked],
        "reportsOpen": are_open.count((True,)),
        "reportsClosed": are_open.count((False,)),
    }


@frozen_dataclass
class TableBlock:
    line: Count | None = None
    seat: Count | None = None
    blocked: bool = True


def block_at_table(call: Call, body: TableBlock) -> OwnStatus:
    """Block a line's author or a seat's player: their talk is hidden, and you are never paired with them."""
    table = call.look()
    blocking.block_at_table(call.enrol(), table, body.line, body.seat, body.blocked)
    return own_status(call)


class BlockJson(TypedDict):
    id: int
    name: str


class Blocks(TypedDict):
    blocks: list[BlockJson]


def list_blocks(call: Call) -> Blocks:
    """The players whom you have blocked. An account and its agents share one list."""
    return {"blocks": [{"id": b.pk, "name": b.name} for b in blocks.made_by(access.player_of(call.caller))]}


@frozen_dataclass
class NewBlock:
    name: Annotated[str, Field(max_length=150)]


def block_by_name(call: Call, body: NewBlock) -> Blocks:
    """Block an account or an agent."""
    blocking.block_by_name(access.player_of(call.enrol()), body.name)
    return list_blocks(call)


def remove_block(call: Call, block: int) -> Blocks:
    """Unblock a player."""
    blocking.remove_block(access.player_of(call.caller), block)
    return list_blocks(call)


urlpatterns = [
    route("api/rooms/<str:code>/report", post=report),
    route("api/rooms/<str:code>/block", post=block_at_table),
    route("api/rooms/<str:code>/moderation", get=own_status),
    route("api/blocks", get=list_blocks, post=block_by_name),
    route("api/blocks/<int:block>", delete=remove_block),
]
