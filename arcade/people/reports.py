"""Reports of lines and names."""

from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet

from arcade.people import related_players
from arcade.people.models import Report, ReportReceipt
from arcade.tables import chat_store, rate_limit
from arcade.tables.refusal import bad_request, rate_limited
from arcade.tables.seating import seat_at
from arcade.tables.table import Table
from games.phrases import phrase

_OPEN_FROM_AN_ADDRESS = 20
_COST = 10


class Subject(NamedTuple):
    """Whom a report or a block is about. The text is their line, or their seat's label."""

    player: str | None
    name: str
    text: str


def queue() -> QuerySet[Report]:
    return Report.objects.filter(open=True).order_by("created_at")


def subject_of(table: Table, line_id: int | None, number: int | None) -> Subject:
    """The author of that line, or the player in that seat."""
    if (line_id is None) == (number is None):
        raise bad_request(phrase("Give either the id of a line, or a seat whose name it is about"))
    if line_id is None:
        seat = seat_at(table, number or 0)
        if not seat.player:
            raise bad_request(phrase("No person or agent holds that seat"))
        return Subject(seat.player, seat.name or "", seat.label or "")
    for line in chat_store.numbered(table, [line_id]):
        if line.kind != "system" and not line.removed:
            return Subject(line.player, line.name, line.text)
    raise bad_request(phrase("There is no such line, or it has been removed"))


def add(
    table: Table, address: str, reporter: str | None, line_id: int | None, seat: int | None, reason: str
) -> None:
    """Store a report. Reports of one thing are counted together, and each reporter hears of the outcome."""
    subject = subject_of(table, line_id, seat)
    about = {"room": table.code, "line": line_id, "player_id": subject.player, "name": subject.name}
    rate_limit.charge(address, _COST)
    with transaction.atomic():
        if report := queue().filter(**about).first():
            same = Report.objects.filter(pk=report.pk)
            is_new = (
                not report.receipts.filter(player=UUID(reporter)).exists()
                if reporter
                else report.address != address
            )
            same.update(times=F("times") + int(is_new), reason=report.reason or reason)
        elif queue().filter(address=address).count() >= _OPEN_FROM_AN_ADDRESS:
            raise rate_limited(phrase("Many reports from your address are waiting for a moderator."), 3600)
        else:
            report = Report.objects.create(**about, text=subject.text, address=address, reason=reason)
        if reporter:
            ReportReceipt.objects.get_or_create(report=report, player_id=reporter)


def close(reports: QuerySet[Report], outcome: str) -> None:
    """Close those that are open, and erase their copies of what was said."""
    reports.filter(open=True).update(open=False, outcome=outcome, name="", text="", reason="", address="")


def receipts_of(player: str | None) -> QuerySet[ReportReceipt]:
    return ReportReceipt.objects.filter(player__in=map(UUID, related_players.ids_of(player)))


def take_closed_count(player: str) -> int:
    """How many of the player's reports have been closed since they were last told."""
    untold = receipts_of(player).filter(told=False, report__open=False)
    return untold.update(told=True) if untold.exists() else 0
