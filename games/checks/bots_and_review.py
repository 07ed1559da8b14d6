"""Checks of a game's bot, its judge, and "Try again from here"."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games import play
from games.checks.playing import record_of
from games.checks.sample import Sample, expect, probe_dice
from games.contract import RuleError
from games.options import LEVELS
from games.phrases import translate
from games.record import RECORD, origin_at, replay
from games.review.match_review import review_steps
from games.review.results import STEPS
from games.review.steps import ERRORS, StepReviewer
from games.selfplay import Turn, house_bot


def _decisions(turns: Sequence[Turn], count: int) -> list[tuple[int, Any, int]]:
    """About `count` steps, each as its number, the state before it and the seat that moved."""
    chosen = range(1, len(turns), len(turns) // count + 1)
    return [(seq, turns[seq - 1].step.state, turns[seq].seat or 0) for seq in chosen]


def bots_make_legal_moves_that_a_seed_repeats_and_the_coach_can_explain(sample: Sample) -> None:
    game = sample.game
    game.warm_up()
    for _, state in sample.positions(4, matches=2):
        for seat in play.prompts(game, state):
            view = game.view(state, seat)
            for level in LEVELS:
                action = game.bot(view, level, Random(3))
                expect(
                    game.bot(view, level, Random(3)) == action,
                    f"At the level {level}, `bot` is not repeatable. Draw only from the `Random` that it is "
                    "handed, and limit a search by a count rather than by time.",
                )
                if isinstance(after := sample.attempt(state, seat, action), RuleError):
                    raise sample.refusal_of(view, action, after)
                expect(
                    translate(game.explain(view, action), game.translations("en")), "`explain` says nothing."
                )


def a_new_deal_is_lawful_and_changes_only_what_the_seat_cannot_see(sample: Sample) -> None:
    game, differed = sample.game, False
    for match in sample.matches[::2]:
        for seq, state, _ in _decisions(match.turns, 12):
            for seat in (seat for seat in match.seats if not game.is_out(state, seat)):
                dealt = game.redeal(state, seat, probe_dice(seq))
                sample.laws.check(dealt)
                expect(
                    game.view(dealt, seat) == game.view(state, seat),
                    f"`imagine` or `redeal` changed what seat {seat} sees. It must keep that as it is, "
                    "or `view` shows a secret.",
                )
                expect(
                    game.redeal(dealt, seat, probe_dice(seq)) == dealt,
                    "A new deal must depend only on the seat's view and the dice. Sort the hidden cards "
                    "before you shuffle them.",
                )
                differed |= dealt != state
    expect(
        differed == game.table_rules.secrets,
        "`imagine` or `redeal` must deal the secrets anew, and change nothing in a game without secrets.",
    )


def what_a_player_could_not_see_does_not_change_the_judges_opinion(sample: Sample) -> None:
    game, laws, match, random = sample.game, sample.laws, sample.matches[1], Random(3)
    reviewer = StepReviewer(game, len(match.seats))
    for seq, state, seat in _decisions(match.turns, 20 if game.table_rules.secrets else 2):
        twins = [game.redeal(state, seat, probe_dice(seq))]
        if laws.disguise and laws.can_play_disguised(state):
            twins.append(laws.disguise(state, seat, random))
        action = random.choice(game.moves(game.view(state, seat)))
        opinion = reviewer.assess(state, seat, action, seq)
        expect(
            all(reviewer.assess(twin, seat, action, seq) == opinion for twin in twins),
            "The judge's `assess` must use only the decision that it is given, and that decision's `random`.",
        )


def a_step_is_reviewed_with_a_legal_better_move_and_chances(sample: Sample) -> None:
    game, (variant, seed, turns) = sample.game, sample.matches[1]
    record, first = record_of(game, variant, turns, seed), len(turns) // 2
    steps = review_steps(record, range(first, first + 4))
    expect(STEPS.decode(STEPS.encode(steps)) == steps, "The judge must give plain numbers, and no NaN.")
    expect(review_steps(record, range(first + 1, first + 2)) == steps[1:2], "The judge is not repeatable.")
    for step in steps:
        best = sample.attempt(
            turns[step.seq - 1].step.state, step.seat or 0, play.load_action(game, step.best)
        )
        expect(not isinstance(best, RuleError), f"The judge advises an illegal move: {step.best}")
        expect(0 <= step.loss <= step.stake <= 1, f"The judge must keep 0 <= loss <= stake <= 1: {step}")
        expect(
            len(step.chances) == variant[0]
            and all(0 <= chance <= 1 for chance in step.chances)
            and sum(step.chances) > 0.999,
            f"The judge must give each seat a chance from 0 to 1, and at least 1 in all: {step.chances}",
        )
        expect((step.advice is not None) == (step.verdict in ERRORS), f"Only an error gets advice: {step}")
        expect(
            step.verdict not in ("best", "forced") or step.best == step.played,
            f"Where nothing was lost, the judge's best move must be the played one: {step}",
        )


def a_retry_starts_from_what_the_seat_saw_and_its_record_verifies(sample: Sample) -> None:
    """The second round tries the first retry again."""
    game, (variant, seed, turns) = sample.game, sample.matches[1]
    record = record_of(game, variant, turns, seed)
    for seed in (5, 6):
        seq = len(record.log) // 2
        origin = origin_at(record, f"match-before-{seed}", seq, record.log[seq].seat or 0)
        retried = sample.play(variant, house_bot(game, "low"), seed, origin)
        expect(
            game.view(retried[0].step.state, origin.seat) == game.view(turns[seq].step.state, origin.seat),
            "A match that is tried again must start from what the seat saw. Correct `imagine` or `redeal`.",
        )
        turns, record = retried, RECORD.parse(RECORD.encode(record_of(game, variant, retried, seed, origin)))
        steps = list(replay(record))
        expect(steps[-1].state == turns[-1].step.state, "`imagine` or `redeal` must draw only from its dice.")
        game.report(steps)


CHECKS = (
    bots_make_legal_moves_that_a_seed_repeats_and_the_coach_can_explain,
    a_new_deal_is_lawful_and_changes_only_what_the_seat_cannot_see,
    what_a_player_could_not_see_does_not_change_the_judges_opinion,
    a_step_is_reviewed_with_a_legal_better_move_and_chances,
    a_retry_starts_from_what_the_seat_saw_and_its_record_verifies,
)
