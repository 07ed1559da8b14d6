"""The review on a match's summary, and the forms that ask for it and that try the match again."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from accounts import identity
from arcade.actions import retries
from arcade.api import callers
from arcade.api.replies import PendingResponse
from arcade.api.reviews import Retry
from arcade.background import threads
from arcade.matches import reviews
from arcade.matches.models import Match, StoredReview
from arcade.matches.review_jobs import Overview, ToldMoment
from arcade.tables.refusal import Refusal, bad_request
from arcade.web.refusal_pages import refusal_page, showing_refusals
from arcade.web.results import chance_chart
from arcade.web.results.display_names import Figure
from arcade.web.results.match_pages import match_page, prepare_to_render_later
from arcade.web.translations import language
from arcade.web.visitor import usual_name
from games.codec import Codec
from games.phrases import LANGUAGES, with_names
from games.review.results import Moment, Translated

_RETRY: Codec[Retry] = Codec(Retry)


class MomentCard(NamedTuple):
    moment: Moment
    letter: str
    """What the chart calls it."""
    position: int
    sentence: str
    told: str
    better_move: str
    reason: str


def _card(told: ToldMoment, letter: str, figures: list[Figure]) -> MomentCard:
    def worded(text: Translated | None) -> str:
        template = text.get(language(), text[LANGUAGES[0]]) if text else ""
        return with_names(template, lambda seat: figures[seat].name, count_from=1)

    return MomentCard(
        moment=told.moment,
        letter=letter,
        position=told.position,
        sentence=worded(told.moment.text),
        told=worded(told.advice.played if told.advice else told.told),
        better_move=worded(told.advice.move if told.advice else None),
        reason=worded(told.advice.reason if told.advice else None),
    )


def sides(match: Match) -> list[list[int]]:
    """The groups of seats that win together, and so share one winning chance."""
    by_team: dict[str | int, list[int]] = {}
    for seat in match.placings.all():
        by_team.setdefault(seat.sheet["team"] or seat.seat, []).append(seat.seat)
    return list(by_team.values())


def _finished(match: Match, overview: Overview, figures: list[Figure]) -> dict[str, object]:
    cards = [_card(told, letter, figures) for told, letter in zip(overview.moments, "ABC", strict=False)]
    return {
        "chart": chance_chart.draw(
            overview.chart, sides(match), {card.letter: card.moment.seq for card in cards}
        ),
        "seats": [(figures[seat.seat], seat, round(100 * seat.luck)) for seat in overview.seats],
        "has_luck": any(round(100 * seat.luck) for seat in overview.seats),
        "cards": cards,
    }


def section(match: Match, figures: list[Figure]) -> dict[str, object]:
    """What `results/review.html` shows. Looking at a summary does not ask for its review."""
    stored = reviews.stored(match)
    if overview := reviews.overview(stored):
        return {"status": StoredReview.Status.DONE, **_finished(match, overview, figures)}
    return {"status": stored.status, "per_cent": round(100 * stored.progress)} if stored else {"status": ""}


@require_POST
@match_page
def ask(request: HttpRequest, match: Match, replayable: bool) -> HttpResponse:
    reviews.request(match, callers.address(request))
    return redirect(reverse("match", args=[match.pk], fragment="review"))


@require_POST
@showing_refusals
def try_again(request: HttpRequest, match_id: str) -> HttpResponse:
    """Open the game and go to it. A form that is sent twice opens one game."""
    try:
        wanted = _RETRY.load({field: request.POST.get(field) for field in ("seq", "seat")})
    except ValidationError:
        raise bad_request("Malformed request: seq and seat must be whole numbers") from None
    form_key = request.POST.get("csrfmiddlewaretoken")
    player = identity.ensure_player_id(request, form_key)
    request_id = f"{form_key} {player} {match_id} {wanted}" if form_key else None
    caller, name = callers.browser(request), usual_name(request) or _("Guest")
    in_language = translation.override(language())
    prepare_to_render_later(request)

    async def opened() -> HttpResponse:
        try:
            table, _ = await retries.try_again(caller, match_id, wanted.seq, wanted.seat, name, request_id)
        except Refusal as refusal:
            return await threads.run_for_page(in_language(refusal_page), request, refusal)
        return redirect("room", table.code)

    return PendingResponse(opened())
