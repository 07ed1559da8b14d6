"""Reporting to the moderators."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from arcade.api.endpoints import Call, route
from arcade.api.fields import Count
from arcade.people import reports
from arcade.tables import user_text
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
    reports.add(call.look(), call.caller.address, body.line, body.seat, user_text.plain(body.reason))
    return {"ok": True}


urlpatterns = [route("api/rooms/<str:code>/report", post=report)]
