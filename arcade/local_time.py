"""Dates and times as a page shows them. `local-time.js` rewrites each in the visitor's own time zone."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Literal

from django.contrib import admin
from django.utils import dateformat
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _


def local_time(moment: datetime, parts: Literal["both", "date", "time"] = "both") -> SafeString:
    """A `<time>` element, which says that it is in UTC until the script has rewritten it."""
    moment = moment.astimezone(UTC)
    date, time = dateformat.format(moment, _("j M Y")), f"{moment:%H:%M}"
    text = {"both": f"{date}, {time}", "date": date, "time": time}[parts]
    stamp = moment.isoformat(timespec="seconds")
    return format_html('<time datetime="{}" data-local="{}">{} UTC</time>', stamp, parts, text)


def time_column(field: str, heading: str) -> Callable[[object], str]:
    """The same for a `DateTimeField` in the admin's `list_display` or `readonly_fields`."""

    def column(row: object) -> str:
        moment = getattr(row, field)
        return local_time(moment) if moment else "-"

    column.__name__ = f"local_{field}"
    return admin.display(column, description=heading, ordering=field)
