"""`{% load moderation %}`: what any page tells its visitor about sanctions and reports."""

from django import template
from django.http import HttpRequest

from accounts import identity
from arcade.people import reports, sanctions, staff
from arcade.tables import rate_limit

register = template.Library()


def _request(context: template.Context) -> HttpRequest | None:
    """The page for a failure has no request, and must not read the database."""
    request = context.get("request")
    return request if hasattr(request, "user") and not context.get("outage") else None


@register.inclusion_tag("moderation/notices.html", takes_context=True)
def moderation_notices(context: template.Context) -> dict[str, object]:
    """The visitor's sanctions and, once, the news that a report of theirs has been dealt with."""
    request = _request(context)
    player = request and identity.player_id(request)
    if not (request and player):
        return {}
    found = sanctions.on(player, rate_limit.address_of(request.META["REMOTE_ADDR"]))
    return {"sanction": found[0] if found else None, "reports_closed": reports.take_closed_count(player)}


@register.inclusion_tag("moderation/open_reports.html", takes_context=True)
def open_reports(context: template.Context) -> dict[str, object]:
    """For staff, a link to the queue with the number of reports in it."""
    request = _request(context)
    moderates = request is not None and staff.moderates(request)
    return {"moderates": moderates, "count": reports.queue().count() if moderates else 0}
