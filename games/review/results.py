"""A review, as it is stored and sent. `docs/review.md` explains the numbers."""

from typing import Literal, TypeAlias

from games.codec import Codec, Json, frozen_dataclass
from games.move_marks import Mark
from games.record import By

Verdict: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

Translated: TypeAlias = dict[str, str]
"""A sentence in each language, as `phrases.translate` writes it. `phrases.with_names` finishes it."""


@frozen_dataclass
class Advice:
    """The better move in words, the coach's reason for it, and where it is on the board."""

    played: Translated
    """The move that was made, in the same kind of words."""
    move: Translated
    reason: Translated
    marks: tuple[Mark, ...]
    effect: Translated | None = None
    """In a solved game: what the error did to the result, such as turning a win into a draw."""


@frozen_dataclass
class StepReview:
    seq: int
    seat: int | None
    by: By
    played: Json
    best: Json
    loss: float
    """The winning chance that the move gave away."""
    stake: float
    """The winning chance that the worst move would have given away."""
    verdict: Verdict
    chances: tuple[float, ...]
    """Each seat's winning chance after the step."""
    luck: tuple[float, ...]
    """For each seat, how much better the dice and hidden cards made this step than the mover could expect."""
    advice: Advice | None = None
    """Given for an inaccuracy, a mistake or a blunder."""


@frozen_dataclass
class SeatReview:
    """One seat's totals. Moves that a stand-in or the clock made for it are left out."""

    seat: int
    accuracy: float | None
    """From 0 to 100. Null if the seat never had a choice."""
    decisions: int
    inaccuracies: int
    mistakes: int
    blunders: int
    luck: float


@frozen_dataclass
class Moment:
    """A step that did much to decide the match."""

    seq: int
    seat: int
    kind: Literal["error", "luck", "move"]
    change: float
    """What the step did to that seat's winning chance."""
    text: Translated


@frozen_dataclass
class Review:
    seats: tuple[SeatReview, ...]
    opening_chances: tuple[float, ...]
    steps: tuple[StepReview, ...]
    moments: tuple[Moment, ...]
    """At most three, in the order of play."""


REVIEW: Codec[Review] = Codec(Review)
STEPS: Codec[list[StepReview]] = Codec(list[StepReview])
