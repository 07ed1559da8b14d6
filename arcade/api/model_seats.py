"""A table's model seats: what they have used, what their host can do for them, and why they moved."""

from collections import Counter
from typing import Annotated

from django.db.models import Count, Sum
from pydantic import Field
from typing_extensions import TypedDict

from arcade.actions import model_seats
from arcade.api.endpoints import Call, RunsOn, route
from arcade.background import threads
from arcade.hosted import models, seat_offers, spend_caps, sponsors
from arcade.hosted.llm import money, settings
from arcade.matches import summaries
from arcade.tables import access, presence, wall_time
from arcade.tables.models import Entry
from arcade.tables.table import Table
from games.codec import frozen_dataclass


class SeatUsage(TypedDict):
    seat: int
    provider: str
    model: str
    effort: str
    free: bool
    budgetUsd: float | None
    spentUsd: float | None
    inputTokens: int | None
    outputTokens: int | None
    calls: int
    replies: dict[str, int]
    modelMoves: int
    houseMoves: int
    fill: spend_caps.Fill | None
    retryAt: str | None


class Usage(TypedDict):
    seats: list[SeatUsage]
    mayTopUp: bool


def _model_seats(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat_offers.is_model(seat)]


def _seat_usage(table: Table, number: int) -> SeatUsage:
    seat, playing = table.seats[number], table.status == "playing"
    assert seat.hosted
    row = models.ModelSeat.objects.filter(match_id=table.match.id or "", number=number).first()
    calls = row.calls.all() if row else models.Call.objects.none()
    sums = calls.aggregate(
        spent=Sum("cost", default=0),
        read=Sum("input_tokens", default=0),
        written=Sum("output_tokens", default=0),
    )
    steps_by = Entry.objects.filter(room_id=table.code, seat=number).values_list("by").annotate(Count("seq"))
    moves, replies = Counter(dict(steps_by)), dict(calls.values_list("outcome").annotate(Count("pk")))
    free = not seat_offers.is_paid(seat) and not sums["spent"]
    # The length of a prompt says something of the hand in it.
    hidden = playing and table.game.table_rules.secrets
    standing_in = row if row and playing and row.fill else None
    return {
        "seat": number,
        "provider": seat.hosted.provider,
        "model": seat.hosted.model,
        "effort": seat.hosted.effort,
        "free": free,
        "budgetUsd": None if free else money.dollars(row.credit if row else settings.limits().seat),
        "spentUsd": None if hidden else money.dollars(sums["spent"]),
        "inputTokens": None if hidden else sums["read"],
        "outputTokens": None if hidden else sums["written"],
        "calls": sum(replies.values()),
        "replies": replies,
        "modelMoves": moves["model"],
        "houseMoves": moves["standIn"],
        "fill": standing_in.fill if standing_in else None,  # type: ignore[typeddict-item]
        "retryAt": wall_time.iso(standing_in.retry_at) if standing_in and standing_in.retry_at else None,
    }


def usage(call: Call) -> Usage:
    """Each model seat's calls, cost and `houseMoves`, and while the house bot stands in, why (`fill`).

    While a game with secrets is on, its costs and token counts are null.
    """
    table = call.table
    access.identify(table, call.caller, presence.now_at(table))
    return {
        "seats": [_seat_usage(table, number) for number in _model_seats(table)],
        "mayTopUp": table.status == "playing" and sponsors.is_opener(table, call.caller),
    }


@frozen_dataclass
class TopUp:
    seat: int | None = None
    usd: Annotated[float, Field(ge=0.01, le=10_000)] | None = None
    action_id: Annotated[str, Field(min_length=1, max_length=128, pattern=r"^\P{C}+$")] | None = None


def topup(call: Call, body: TopUp) -> Usage:
    """Whoever opened the room adds credit to a paid seat during the game: by default, one seat budget.

    A retry with the same `actionId` never adds twice.
    """
    model_seats.top_up(call.caller, call.table, body.seat, body.usd, body.action_id)
    return usage(call)


@frozen_dataclass
class Resume:
    seat: int | None = None


def resume(call: Call, body: Resume) -> Usage:
    """The host asks a model, or without `seat` every model, to try again on its next decision."""
    model_seats.resume_models(call.caller, call.table, body.seat)
    return usage(call)


class Reason(TypedDict):
    seq: int
    seat: int
    text: str


class Reasons(TypedDict):
    reasons: list[Reason]


async def reasons(call: Call, match: str) -> Reasons:
    """What the models of a finished match said of their moves. `seq` is the step that the move made."""
    found = await summaries.find(match)
    given = models.Call.objects.filter(seat__match_id=found.pk).exclude(reason="").order_by("seq")
    rows = await threads.run_for_page(lambda: list(given.values_list("seq", "seat__number", "reason")))
    return {"reasons": [{"seq": seq or 0, "seat": seat, "text": text} for seq, seat, text in rows]}


urlpatterns = [
    route("api/rooms/<str:code>/usage", get=usage),
    route("api/rooms/<str:code>/topup", post=topup),
    route("api/rooms/<str:code>/resume", post=resume),
    route("api/matches/<str:match>/reasons", get=reasons, runs_on=RunsOn.PAGE_POOL),
]
