"""The review of one step. It does not depend on the review of any other."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from statistics import fmean
from typing import Any

from games import play
from games.contract import AnyGame, AnyView, Resign
from games.phrases import LANGUAGES, Phrase, translate
from games.record import LogEntry
from games.review.judge import Assessment, Decision
from games.review.results import Advice, StepReview, Translated, Verdict
from games.review.rollouts import new_dice, plain_judge, with_final_chances

ERRORS: dict[Verdict, float] = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.04}
"""The least loss that earns each verdict, after the judge's doubt has been taken off."""

_LUCK_TRIALS, _TRIALS_TO_RULE_OUT_LUCK = 16, 4
_NEGLIGIBLE = 0.002


def verdict_of(assessment: Assessment) -> Verdict:
    sure_loss = assessment.loss - assessment.doubt
    fine: Verdict = "good" if assessment.loss else "best"
    return next((verdict for verdict, least in ERRORS.items() if sure_loss >= least), fine)


def translated(game: AnyGame, sentence: Phrase) -> Translated:
    return {language: translate(sentence, game.translations(language)) for language in LANGUAGES}


def rounded(chances: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(chance, 4) for chance in chances)


class StepReviewer:
    """Reviews the steps of matches of one game and number of seats."""

    def __init__(self, game: AnyGame, seat_count: int) -> None:
        self.game, self.seat_count = game, seat_count
        self.judge = game.judge or plain_judge(game, seat_count)
        self.chances = with_final_chances(self.judge.chances, seat_count)

    def review(self, entry: LogEntry, before: Any, after: Any, drew_dice: bool) -> StepReview:
        game, seat, action = self.game, entry.seat, play.load_action(self.game, entry.action)
        assessment, advice, luck = None, None, [0.0] * self.seat_count
        if seat is not None and not isinstance(action, Resign | play.End):
            assessment = self.assess(before, seat, action, entry.seq)
            if drew_dice or game.table_rules.secrets:
                luck = self._luck(before, seat, action, after, Random(f"luck:{entry.seq}"))
        verdict = verdict_of(assessment) if assessment else "forced"
        assessment = assessment or Assessment(action)
        if verdict in ERRORS:
            advice = self._advice(game.view(before, seat), action, assessment)
        was_stopped = isinstance(action, play.End) and not after.result.standings
        return StepReview(
            seq=entry.seq,
            seat=seat,
            by=entry.by,
            played=entry.action,
            best=entry.action if assessment.best == action else play.dump_action(game, assessment.best),
            loss=round(assessment.loss, 4),
            stake=round(assessment.stake, 4),
            verdict=verdict,
            chances=rounded(self.chances(before if was_stopped else after)),
            luck=rounded(luck),
            advice=advice,
        )

    def assess(self, state: Any, seat: int, action: Any, seq: int) -> Assessment | None:
        """The judge's opinion of an action, or None if the player did not choose it."""
        game, view, random = self.game, self.game.view(state, seat), Random(seq)
        if isinstance(action, play.Timeout) or list(game.moves(view)) == [action]:
            return None
        dice = new_dice(random)
        decision = Decision(
            game=game,
            seat=seat,
            view=view,
            played=action,
            random=random,
            imagine=lambda: game.redeal(state, seat, dice),
        )
        return self.judge.assess(decision)

    def _advice(self, view: AnyView, played: Any, assessment: Assessment) -> Advice:
        best = assessment.best
        return Advice(
            played=translated(self.game, self.game.describe(view, played)),
            move=translated(self.game, self.game.describe(view, best)),
            reason=translated(self.game, self.game.explain(view, best)),
            marks=tuple(self.game.marks(view, best)),
            effect=translated(self.game, assessment.effect) if assessment.effect else None,
        )

    def _luck(self, before: Any, seat: int, action: Any, after: Any, random: Random) -> list[float]:
        """The real change in the chances, less the mean change with other dice and other hidden cards."""
        real, dice = self._change(before, after), new_dice(random)
        gaps: list[list[float]] = []
        for trial in range(_LUCK_TRIALS):
            if trial == _TRIALS_TO_RULE_OUT_LUCK and max(map(abs, chain(real, *gaps))) < _NEGLIGIBLE:
                return [0.0] * self.seat_count
            imagined = self.game.redeal(before, seat, dice)
            change = self._change(imagined, play.step(self.game, imagined, seat, action, dice).state)
            gaps.append([was - might_be for was, might_be in zip(real, change, strict=True)])
        return [fmean(of_seat) for of_seat in zip(*gaps, strict=True)]

    def _change(self, before: Any, after: Any) -> list[float]:
        return [new - old for old, new in zip(self.chances(before), self.chances(after), strict=True)]
