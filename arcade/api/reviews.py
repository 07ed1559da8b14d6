"""The review of a finished match, and trying it again from one of its positions."""

from collections.abc import Awaitable
from typing import Annotated

from django.http import HttpResponse
from typing_extensions import TypedDict

from arcade.actions import retries
from arcade.api import callers, replies
from arcade.api.endpoints import Call, MediaType, RunsOn, route
from arcade.api.fields import Count, Language, Name
from arcade.api.matches import gzipped
from arcade.background import threads
from arcade.matches import replays, reviews, summaries
from arcade.matches.models import Match, StoredReview
from arcade.tables import rate_limit
from arcade.tables.access import Caller
from games.codec import frozen_dataclass
from games.review.results import Review


class ReviewProgress(TypedDict):
    progress: float
    """From 0 to 1."""


def _review_reply(call: Call, match: Match) -> HttpResponse:
    found = reviews.request(match, call.caller.address)
    if found.status == StoredReview.Status.DONE:
        return gzipped(call, bytes(found.content))
    response = replies.as_json(ReviewProgress(progress=found.progress), 202)
    response["Retry-After"] = 1
    return response


async def review(
    call: Call, match: str
) -> (
    Annotated[HttpResponse, MediaType("application/json", Review)]
    | Annotated[HttpResponse, MediaType("application/json", ReviewProgress, status=202)]
):
    """Each seat's accuracy, and for every step a verdict, the best action and the winning chances.

    The first request starts the work. The reply is 202 until it is done: ask again every second or so.
    """
    return await threads.run_for_page(_review_reply, call, await summaries.find(match))


@frozen_dataclass
class MomentQuery:
    seq: Count
    lang: Language = "en"


async def moment_svg(
    call: Call, match: str, query: MomentQuery
) -> Annotated[HttpResponse, MediaType("image/svg+xml")]:
    """The position at one of the review's `moments`, with the better or the played move marked."""
    found = await summaries.find(match)
    picture = await reviews.moment_picture(found, query.seq, query.lang)
    rate_limit.charge(call.caller.address, replays.cost_in_requests(found))
    response = replies.reply(picture, "image/svg+xml")
    response["Cache-Control"] = "max-age=3600"
    return response


@frozen_dataclass
class Retry:
    seq: Count
    seat: Count
    name: Name | None = None


class Retried(TypedDict):
    code: str
    token: str
    """It holds the seat, and is the room's host token too."""
    url: str


def retry(call: Call, match: str, body: Retry) -> Awaitable[Retried]:
    """Play on from the position after step `seq`, in that seat, against bots. The game is running at once.

    It is unrated. The dice are new, and all that the seat could not see is dealt anew.
    """

    async def opened(caller: Caller) -> Retried:
        table, token = await retries.try_again(caller, match, body.seq, body.seat, body.name or "")
        return {"code": table.code, "token": token, "url": f"{callers.site_url(call.request)}/r/{table.code}"}

    # A browser becomes a guest here, because a coroutine cannot change the session.
    return opened(call.enrol())


urlpatterns = [
    route("api/matches/<str:match>/review", get=review, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>/review/moment.svg", get=moment_svg, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>/retry", post=retry, created=True),
]
