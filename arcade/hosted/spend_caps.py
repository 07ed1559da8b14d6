"""Seat budgets and spend caps. A call's whole possible cost is reserved before it is made."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from django.db import transaction
from django.db.models import F, QuerySet, Sum

from arcade.hosted import seat_offers
from arcade.hosted.llm import money, settings
from arcade.hosted.llm.decisions import Bill
from arcade.hosted.llm.money import Micros
from arcade.hosted.models import Call, ModelSeat, Permit, Sponsor, TotalSpend
from arcade.tables import wall_time
from arcade.tables.table import Table

Fill: TypeAlias = Literal[
    "budget",
    "hourlyCap",
    "dailyCap",
    "totalCap",
    "accountCap",
    "refused",
    "context",
    "failing",
    "unusable",
    "unavailable",
]
"""Why the house bot is playing a model's seat."""

HOUR = 3600
DAY = 24 * HOUR


class Declined(Exception):
    def __init__(self, fill: Fill) -> None:
        self.fill = fill


class NotNeeded(Exception):
    """Another task has reserved this call, or its decision has closed."""


def sponsor_of(table: Table) -> int | None:
    return Sponsor.objects.filter(host=table.host.token or "").values_list("account", flat=True).first()


def permit_of(account: int | None) -> Permit | None:
    return Permit.objects.filter(account=account, account__is_active=True).first() if account else None


def seat_of(table: Table, number: int) -> ModelSeat:
    """The seat's budget in this match, opened on first use."""
    defaults = {
        "game": table.game_id,
        "model": seat_offers.reference(table.seats[number]),
        "account_id": lambda: sponsor_of(table),
        "credit": settings.limits().seat,
    }
    return ModelSeat.objects.get_or_create(defaults, match_id=table.match.id, number=number)[0]


def total(calls: QuerySet[Call]) -> Micros:
    spent: Micros = calls.aggregate(spent=Sum("cost", default=0))["spent"]
    return spent


def _within(seconds: float, now: float) -> QuerySet[Call]:
    return Call.objects.filter(at__gt=wall_time.moment(now - seconds))


def daily_cap(permit: Permit) -> Micros:
    return settings.limits().account if permit.daily_usd is None else money.micros(permit.daily_usd)


def left_today(permit: Permit, now: float) -> Micros:
    return daily_cap(permit) - total(_within(DAY, now).filter(seat__account=permit.account_id))


def site_spending(now: float) -> dict[Fill, Micros]:
    """What counts against each of the site's caps."""
    return {
        "totalCap": TotalSpend.objects.values_list("spent", flat=True).first() or 0,
        "dailyCap": total(_within(DAY, now)),
        "hourlyCap": total(_within(HOUR, now)),
    }


@contextmanager
def locked() -> Iterator[None]:
    """A transaction that every other change to spending, in any process, waits for."""
    with transaction.atomic():
        TotalSpend.objects.select_for_update().get_or_create(pk=1)
        yield


def _require_room(seat: ModelSeat, most: Micros, now: float) -> None:
    permit = permit_of(seat.account_id)
    if permit is None:
        raise Declined("unavailable")
    if total(seat.calls.all()) + most > seat.credit:
        raise Declined("budget")
    for cap, spent in site_spending(now).items():
        if spent + most > settings.limits().caps[cap]:
            raise Declined(cap)
    if most > left_today(permit, now):
        raise Declined("accountCap")


def reserve(seat: ModelSeat, decision: int, attempt: int, most: Micros) -> Call:
    """Raises `NotNeeded` or `Declined`. If the process dies, what it reserved stays spent."""
    with locked():
        now = wall_time.now()
        if seat.calls.filter(decision=decision, attempt=attempt).exists():
            raise NotNeeded
        seat.refresh_from_db()
        if most:
            _require_room(seat, most, now)
            TotalSpend.objects.update(spent=F("spent") + most)
        if seat.fill:
            seat.fill, seat.retry_at, seat.back_at = "", None, now
            seat.save()
        return seat.calls.create(decision=decision, attempt=attempt, at=wall_time.moment(now), cost=most)


def settle(call: Call, bill: Bill) -> None:
    """Replace the call's reservation with its true cost. It is safe to repeat."""
    with locked():
        call.refresh_from_db(fields=["cost"])
        TotalSpend.objects.update(spent=F("spent") + bill.cost - call.cost)
        call.cost, call.outcome, call.seconds = bill.cost, bill.outcome, bill.seconds
        call.input_tokens, call.output_tokens = bill.tokens.input, bill.tokens.output
        call.save()
