"""The long poll that keeps a browser's notices current. Only one of a browser's tabs makes it."""

import asyncio
from typing import Annotated

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from pydantic import AfterValidator, Field

from accounts.models import Player
from arcade.api import callers, parsing
from arcade.api.errors import refusal_for
from arcade.api.replies import PendingResponse
from arcade.background import threads
from arcade.matchmaking import inbox_polls
from arcade.tables.refusal import Refusal
from arcade.web.finding import notices
from arcade.web.refusal_pages import showing_refusals
from arcade.web.translations import language
from arcade.web.visitor import viewer_of
from games.codec import Codec, frozen_dataclass

_WAIT_SECONDS = 25


@frozen_dataclass
class _Query:
    after: Annotated[int, Field(ge=0, lt=2**63)] | None = None
    """Left out, the reply comes at once, and the player does not count as online."""
    room: Annotated[str, AfterValidator(str.upper)] = ""
    """The code of the table that the tab shows."""


_QUERY: Codec[_Query] = Codec(_Query)


def as_json(request: HttpRequest, found: notices.Notices) -> dict[str, object]:
    """What `notices.js` draws."""
    context = {"notices": found}
    return {
        "upTo": found.up_to,
        "expectsNews": found.expects_news,
        "isWaiting": bool(found.live_seek) or any(offer.pace == "live" for offer in found.sent),
        "title": found.title,
        "badge": render_to_string("finding/notice_badge.html", context),
        "cards": render_to_string("finding/notice_cards.html", context, request),
    }


@require_safe
@never_cache
@showing_refusals
def next_notices(request: HttpRequest) -> HttpResponse:
    player, query = viewer_of(request), parsing.query(_QUERY, request.GET.dict())
    if player is None:
        return JsonResponse({"upTo": 0, "expectsNews": False, "title": "", "badge": "", "cards": ""})
    waiting = _after_news(request, player, query, language())
    return PendingResponse(waiting, caller=callers.browser(request), handle_exception=_cut_short)


def _cut_short(error: Exception) -> HttpResponse:
    """A sign-out or a restart ends the wait. Neither is a fault, and the tab simply asks again."""
    return HttpResponse(status=204 if isinstance(error, Refusal) else refusal_for(error).status)


async def _after_news(request: HttpRequest, player: Player, query: _Query, in_language: str) -> HttpResponse:
    """Turns at the table that the player is looking at do not end the wait, so a move costs no request."""
    clock, after = asyncio.get_running_loop().time, query.after
    deadline = clock() + _WAIT_SECONDS
    while after is not None and clock() < deadline:
        page = await inbox_polls.next_page(str(player.pk), after, max(0, deadline - clock()))
        if any(event.type != "yourTurn" or event.data["code"] != query.room for event in page.events):
            break
        after = page.up_to

    def reply() -> HttpResponse:
        with translation.override(in_language):
            return JsonResponse(as_json(request, notices.for_player(player, query.room)))

    return await threads.run_for_page(reply)
