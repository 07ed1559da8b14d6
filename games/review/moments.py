"""The two or three steps that did most to decide a match, each with a sentence."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import Literal, NamedTuple

from games.contract import AnyGame
from games.phrases import Phrase, phrase, who
from games.review.results import Advice, Moment, StepReview, Translated
from games.review.steps import ERRORS, translated

MOST_MOMENTS = 3
_LEAST_CHANGE = 0.01
_MOVE_WEIGHT = 0.5
"""A sound move mostly collects what was won earlier, so an error or luck of the same size is told first."""


class _Candidate(NamedTuple):
    weight: float
    seq: int
    seat: int
    kind: Literal["error", "luck", "move"]
    change: float


def deciding_moments(
    game: AnyGame, opening_chances: Sequence[float], steps: Sequence[StepReview]
) -> tuple[Moment, ...]:
    """The largest changes that led towards the result. Where there are few, others make up the number."""
    chances = [opening_chances, *(step.chances for step in steps)]

    def importance(candidate: _Candidate) -> tuple[bool, float, int]:
        overall = chances[-1][candidate.seat] - opening_chances[candidate.seat]
        return candidate.change * overall >= 0, candidate.weight, candidate.seq

    of_each_step = (
        max(_candidates(step, before), key=importance, default=None)
        for step, before in zip(steps, chances, strict=False)
    )
    chosen = nlargest(MOST_MOMENTS, filter(None, of_each_step), key=importance)
    return tuple(
        Moment(
            seq=one.seq,
            seat=one.seat,
            kind=one.kind,
            change=round(one.change, 4),
            text=_text(game, one, steps[one.seq - 1].advice),
        )
        for one in sorted(chosen, key=lambda one: one.seq)
    )


def _candidates(step: StepReview, before: Sequence[float]) -> Iterator[_Candidate]:
    if step.seat is None:
        return
    if step.verdict in ERRORS:
        yield _Candidate(step.loss, step.seq, step.seat, "error", -step.loss)
        return
    for seat, luck in enumerate(step.luck):
        if abs(luck) >= _LEAST_CHANGE and luck * (step.chances[seat] - before[seat]) > 0:
            yield _Candidate(abs(luck), step.seq, seat, "luck", luck)
    gain = step.chances[step.seat] - before[step.seat] - max(0, step.luck[step.seat])
    if gain >= _LEAST_CHANGE:
        yield _Candidate(_MOVE_WEIGHT * gain, step.seq, step.seat, "move", gain)


def _text(game: AnyGame, moment: _Candidate, advice: Advice | None) -> Translated:
    if advice is None or advice.effect is None:
        return translated(game, _sentence(moment))
    start = translated(game, phrase("{who} had a better move here.", who=who(moment.seat)))
    return {language: f"{start[language]} {effect}" for language, effect in advice.effect.items()}


def _sentence(moment: _Candidate) -> Phrase:
    name, size = who(moment.seat), min(100, round(100 * abs(moment.change)))
    if moment.kind == "error":
        return phrase("{who} had a better move here. Winning chances: −{size}%.", who=name, size=size)
    if moment.kind == "move":
        return phrase("{who} gained ground with this move. Winning chances: +{size}%.", who=name, size=size)
    if moment.change > 0:
        return phrase("{who} was lucky here. Winning chances: +{size}%.", who=name, size=size)
    return phrase("{who} was unlucky here. Winning chances: −{size}%.", who=name, size=size)
