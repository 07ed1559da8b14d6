"""Finding the match that a page is about, which can mean waiting for a child process."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import translation

from arcade.api.replies import PendingResponse
from arcade.background import threads
from arcade.matches import replays, summaries
from arcade.matches.models import Match
from arcade.tables.refusal import Refusal
from arcade.web.refusal_pages import refusal_page, showing_refusals
from arcade.web.translations import language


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
