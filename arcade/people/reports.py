"""Reports of lines and names."""

from django.db import transaction
from django.db.models import F, QuerySet

from arcade.people.models import Report
from arcade.tables import chat_store, rate_limit
from arcade.tables.refusal import bad_request, rate_limited
from arcade.tables.seating import seat_at
from arcade.tables.table import Table
from games.phrases import phrase

_OPEN_FROM_AN_ADDRESS = 20
_COST = 10


def queue() -> QuerySet[Report]:
    """The open reports, oldest first."""
    return Report.objects.filter(open=True).order_by("created_at")


def _about(table: Table, line_id: int | None, number: int | None) -> Report:
    if (line_id is None) == (number is None):
        raise bad_request(phrase("Give either the id of a line, or a seat whose name it is about"))
    if line_id is None:
        seat = seat_at(table, number or 0)
        if not seat.player:
            raise bad_request(phrase("No person or agent holds that seat"))
        return Report(room=table.code, player_id=seat.player, name=seat.name or "", text=seat.label or "")
    found = [
        line for line in chat_store.numbered(table, [line_id]) if line.kind != "system" and not line.removed
    ]
    if not found:
        raise bad_request(phrase("There is no such line, or it has been removed"))
    return Report(
        room=table.code, line=line_id, player_id=found[0].player, name=found[0].name, text=found[0].text
    )


def add(table: Table, address: str, line_id: int | None, seat: int | None, reason: str) -> None:
    """Report a line or a seat's name. A second report of the same thing raises the first one's count."""
    report = _about(table, line_id, seat)
    rate_limit.charge(address, _COST)
    with transaction.atomic():
        same = queue().filter(room=report.room, line=report.line, player=report.player_id, name=report.name)
        if same.exists():
            same.exclude(address=address).update(times=F("times") + 1)
        elif queue().filter(address=address).count() >= _OPEN_FROM_AN_ADDRESS:
            raise rate_limited(phrase("Many reports from your address are waiting for a moderator."), 3600)
        else:
            report.address, report.reason = address, reason
            report.save()


def close(reports: QuerySet[Report]) -> None:
    """Close the reports, and erase the text and addresses that they hold."""
    reports.update(open=False, name="", text="", reason="", address="")
