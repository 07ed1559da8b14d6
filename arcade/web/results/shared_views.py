"""What these pages' views have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import translation

from accounts import identity
from accounts.models import Player
from arcade.api.replies import PendingResponse
from arcade.background import threads
from arcade.matches import profiles, replays, summaries
from arcade.matches.models import Match
from arcade.tables.refusal import Refusal
from arcade.web.translations import language

P = ParamSpec("P")


def viewer_of(request: HttpRequest) -> Player | None:
    return profiles.with_id(identity.player_id(request))


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if refusal.status == 404:
        raise Http404 from None
    context = {"refusal": refusal, "reason": refusal.message_in(language())}
    return render(request, "results/refused.html", context, status=refusal.status)


def showing_refusals(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """What the API would refuse becomes an error page."""

    @wraps(view)
    def page(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            return refusal_page(request, refusal)

    return page


def prepare_to_render_later(request: HttpRequest) -> None:
    """A pending page is rendered after the middleware has finished, which must be told now of these two."""
    get_token(request)
    str(request.csp_nonce)  # type: ignore[attr-defined]


def match_page(
    view: Callable[[HttpRequest, Match, bool], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Give a view the match that its address names, and whether that match can be replayed.

    Finding that out may need a child process. The page then waits for it with no thread.
    """

    def page(request: HttpRequest, match_id: str) -> HttpResponse:
        match = summaries.stored(match_id)
        if match and replays.has_todays_rules(match):
            return showing_refusals(view)(request, match, True)
        prepare_to_render_later(request)
        return PendingResponse(when_ready(request, match_id, translation.override(language())))

    async def when_ready(
        request: HttpRequest, match_id: str, in_language: translation.override
    ) -> HttpResponse:
        try:
            match = await summaries.find(match_id)
            replayable = await replays.is_replayable(match)
            return await threads.run_for_page(in_language(view), request, match, replayable)
        except Refusal as refusal:
            return await threads.run_for_page(in_language(refusal_page), request, refusal)

    return page
