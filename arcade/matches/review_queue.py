"""The periodic job that works out the waiting reviews, one piece at a time, in the CPU's spare time.

A worker leases a review for one piece, and stores that piece only if no other worker has stored it. So a
killed worker loses one piece at most, and every review is stored once.
"""

import logging
from collections.abc import Callable
from concurrent import futures
from typing import TypeVar

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet

from arcade.background import cpu_jobs, scheduler
from arcade.background.cpu_jobs import Work
from arcade.matches import replays, review_jobs, reviews, running_totals
from arcade.matches.models import Placing, StoredReview
from arcade.tables import wall_time
from games.record import BadRecord
from games.registry import GAMES

T = TypeVar("T")

LEASE_SECONDS = 15
_RENEW_EVERY = 5
_MOST_FAILURES = 3

_log = logging.getLogger(__name__)


@scheduler.every(0.5, roles=["matches"])
def work_out_reviews() -> None:
    while work_on_next_piece():
        pass


def work_on_next_piece() -> bool:
    """Returns whether any review was due."""
    review = _lease_next()
    if review is None:
        return False
    try:
        if review.pieces_done < review.piece_count:
            _add_piece(review)
        else:
            _finish(review)
    except (OperationalError, InterfaceError):
        raise
    except BadRecord:
        _give_up(review, StoredReview.Status.UNREPLAYABLE)
    except Exception:
        _log.exception("A piece of the review of match %s failed", review.pk)
        if review.failures + 1 < _MOST_FAILURES:  # It is tried again when its lease runs out.
            _if_unchanged(review).update(failures=review.failures + 1)
        else:
            _give_up(review, StoredReview.Status.FAILED)
    return True


def _lease_next() -> StoredReview | None:
    """Each address's oldest request is in the running, and the one that has been due for longest wins."""
    now = wall_time.now()
    due = reviews.waiting().filter(due_at__lte=now)
    # The review of a game that is not installed waits until the game is back.
    playable = due.filter(match__game__in=GAMES).order_by("asked_at")
    oldest: dict[str, tuple[float, str]] = {}
    for address, due_at, match_id in playable.values_list("address", "due_at", "match_id"):
        oldest.setdefault(address, (due_at, match_id))
    for _, match_id in sorted(oldest.values()):
        if due.filter(pk=match_id).update(due_at=now + LEASE_SECONDS):
            return reviews.waiting().filter(pk=match_id).first()
    return None


def _if_unchanged(review: StoredReview) -> QuerySet[StoredReview]:
    """The review's row, unless another worker has taken it further."""
    return reviews.waiting().filter(pk=review.pk, pieces_done=review.pieces_done)


def _run(review: StoredReview, function: Callable[..., T], argument: object) -> T:
    """Run a job on the match's record. On a busy machine it is slow, so the lease is renewed meanwhile."""
    job = cpu_jobs.submit(Work.SPARE_TIME, function, replays.packed_record(review.pk), argument)
    while not futures.wait([job], _RENEW_EVERY).done:
        _if_unchanged(review).update(due_at=wall_time.now() + LEASE_SECONDS)
    return job.result()


def _add_piece(review: StoredReview) -> None:
    piece = _run(review, review_jobs.review_piece, review.pieces_done)
    _if_unchanged(review).update(
        content=bytes(review.content) + piece.steps,
        pieces_done=review.pieces_done + 1,
        piece_count=piece.piece_count,
        failures=0,
        due_at=wall_time.now(),
    )


def _finish(review: StoredReview) -> None:
    content, overview = _run(review, review_jobs.finish, bytes(review.content))
    done = {"content": content, "overview": review_jobs.OVERVIEW.dump(overview), "address": ""}
    with running_totals.locked():
        if _if_unchanged(review).update(status=StoredReview.Status.DONE, **done):
            for seat in overview.seats:
                Placing.objects.filter(match_id=review.pk, seat=seat.seat).update(accuracy=seat.accuracy)


def _give_up(review: StoredReview, status: StoredReview.Status) -> None:
    ask_again_at = wall_time.now() + reviews.FAILURE_KEPT_SECONDS
    _if_unchanged(review).update(status=status, due_at=ask_again_at, content=b"", address="")
