"""Asking for a match's review, and reading it. `review_queue` works out those that have been asked for."""

import asyncio
from functools import partial

from django.db.models import QuerySet

from arcade.background import cpu_jobs, threads
from arcade.background.cpu_jobs import Work
from arcade.background.job_cache import JobCache, TooManyJobs
from arcade.matches import replays, review_jobs
from arcade.matches.models import Match, StoredReview
from arcade.matches.review_jobs import OVERVIEW, Overview
from arcade.tables import wall_time
from arcade.tables.refusal import Refusal, bad_request, rate_limited, unavailable
from games.phrases import phrase
from games.record import BadRecord

MOST_WAITING_PER_ADDRESS = 40
"""A class behind one address can all ask at once. Addresses take turns, so that delays nobody else much."""
MOST_WAITING = 1000
FAILURE_KEPT_SECONDS = 600
"""A review that has failed can be asked for again after this long."""
_RETRY_SECONDS = 30

_pictures: JobCache[str] = JobCache(size=24, most_unfinished=24)


def waiting() -> QuerySet[StoredReview]:
    return StoredReview.objects.filter(status=StoredReview.Status.WAITING)


def stored(match: Match) -> StoredReview | None:
    """The match's review in whatever state it is, if anyone has asked for it."""
    return StoredReview.objects.defer("content").filter(match=match).first()


def is_waiting_or_done(review: StoredReview | None) -> bool:
    return review is not None and review.status in (StoredReview.Status.WAITING, StoredReview.Status.DONE)


def request(match: Match, address: str) -> StoredReview:
    """The match's review, which is done or waiting. The first request puts it in the queue."""
    review, now = stored(match), wall_time.now()
    if not match.game_is_installed and not (review and review.status == StoredReview.Status.DONE):
        raise replays.cannot_be_replayed(match)
    if review and is_waiting_or_done(review):
        return review
    if review and now < review.due_at:
        if review.status == StoredReview.Status.UNREPLAYABLE:
            raise replays.cannot_be_replayed(match)
        reason = phrase("The review could not be worked out. Ask again in ten minutes.")
        raise Refusal(503, "INTERNAL", reason, review.due_at - now)
    if waiting().filter(address=address).count() >= MOST_WAITING_PER_ADDRESS:
        raise rate_limited(phrase("Your address has many reviews waiting already."), _RETRY_SECONDS)
    if waiting().count() >= MOST_WAITING:
        raise rate_limited(phrase("The server has many reviews waiting already."), _RETRY_SECONDS)
    if review:
        StoredReview.objects.filter(match=match, status=review.status).delete()
    return StoredReview.objects.get_or_create({"address": address, "asked_at": now}, match=match)[0]


def overview(review: StoredReview | None) -> Overview | None:
    """What the summary shows of a review, once it is done."""
    return OVERVIEW.load(review.overview) if review and review.overview else None


async def moment_picture(match: Match, seq: int, language: str) -> str:
    """The SVG picture of one of the review's deciding moments."""
    found = overview(await threads.run_for_page(stored, match))
    shown = next((told for told in found.moments if told.moment.seq == seq), None) if found else None
    if shown is None:
        raise bad_request("Malformed request: seq: expected the step of one of the review's moments")
    packed = await threads.run_for_page(replays.packed_record, match.pk)
    start = partial(cpu_jobs.submit, Work.REPLAY_FOR_A_PAGE, review_jobs.picture, packed, shown, language)
    try:
        job = _pictures.get_or_start((match.pk, seq, language), start)
        return await asyncio.shield(asyncio.wrap_future(job))
    except TooManyJobs:
        raise unavailable(phrase("The server is very busy.")) from None
    except BadRecord:
        raise replays.cannot_be_replayed(match) from None
