"""The review of a whole record, at once or piece by piece. Each function may raise `BadRecord`.

steps = [step for piece in pieces(record) for step in review_steps(record, piece)]
assert finish(record, steps) == review(record)
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from math import ceil, sqrt

from games.dice import Dice
from games.record import Record, game_of, replay
from games.review.moments import deciding_moments
from games.review.results import Review, SeatReview, StepReview
from games.review.steps import StepReviewer, rounded

MOST_PIECES = 20
"""Each piece replays the match up to its own steps, so a longer match gets longer pieces and not more."""
_SHORTEST_PIECE = 4
_OWN_CHOICES = ("player", "house", "model")


def review(record: Record) -> Review:
    return finish(record, review_steps(record, range(1, len(record.log) + 1)))


def pieces(record: Record) -> list[range]:
    """The numbers of the record's steps, in runs that can be reviewed in any order or in other processes."""
    seqs = range(1, len(record.log) + 1)
    size = max(_SHORTEST_PIECE, ceil(len(seqs) / MOST_PIECES))
    return [seqs[start : start + size] for start in range(0, len(seqs), size)]


def review_steps(record: Record, seqs: range) -> list[StepReview]:
    """The reviews of the steps with those numbers. The last piece also checks the record's result."""
    reviewer, dice = StepReviewer(game_of(record), len(record.seats)), Dice(record.seed)
    steps = replay(record, dice)
    before, cursor = next(steps).state, dice.cursor
    reviews = []
    for seq, step in enumerate(
        islice(steps, seqs.stop - 1 if seqs.stop <= len(record.log) else None), start=1
    ):
        if seq in seqs:
            reviews.append(reviewer.review(record.log[seq - 1], before, step.state, dice.cursor != cursor))
        before, cursor = step.state, dice.cursor
    return reviews


def finish(record: Record, steps: Sequence[StepReview]) -> Review:
    """Put the reviews of all the record's steps together. They may come in any order."""
    game, seat_count = game_of(record), len(record.seats)
    steps = tuple(sorted(steps, key=lambda step: step.seq))
    opening = rounded(StepReviewer(game, seat_count).chances(next(replay(record)).state))
    return Review(
        seats=tuple(_seat_review(seat, steps) for seat in range(seat_count)),
        opening_chances=opening,
        steps=steps,
        moments=deciding_moments(game, opening, steps),
    )


def _seat_review(seat: int, steps: Sequence[StepReview]) -> SeatReview:
    chosen = [step for step in steps if step.seat == seat and step.by in _OWN_CHOICES]
    decisions = [step for step in chosen if step.verdict != "forced"]
    verdicts = Counter(step.verdict for step in decisions)
    return SeatReview(
        seat=seat,
        accuracy=_accuracy(decisions) if decisions else None,
        decisions=len(decisions),
        inaccuracies=verdicts["inaccuracy"],
        mistakes=verdicts["mistake"],
        blunders=verdicts["blunder"],
        luck=round(sum(step.luck[seat] for step in steps), 4),
    )


def _accuracy(decisions: Sequence[StepReview]) -> float:
    """The mean share of the stake that was kept: 100 for the best move, and 0 for the worst.

    A decision is weighted by the square root of its stake. Moves in a game that is already decided then
    count for little, and one large decision does not hide all the others.
    """
    weighted = [(sqrt(step.stake), step.loss / step.stake) for step in decisions if step.stake]
    given_away = sum(weight * share for weight, share in weighted)
    return round(100 * (1 - given_away / (sum(weight for weight, _ in weighted) or 1)), 1)
