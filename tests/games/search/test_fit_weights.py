"""The tool that fits the evaluations, on a very short course."""

from games.reversi.patterns import DISC
from games.search.alpha_beta import estimator
from tests.games.reversi.endings import ending, final_lead
from tools.fit_weights import COURSES, fit


def test_a_little_self_play_learns_to_predict_reversis_endings():
    course = COURSES["reversi"]._replace(rounds=((1, 3_000),))
    weights, estimate = fit(course).tolist(), estimator(course.tree)
    errors = errors_of_guessing_a_draw = 0
    for state in filter(None, (ending(5, seed) for seed in range(60))):
        mine, theirs = state.discs[state.turn], state.discs[1 - state.turn]
        lead = final_lead(mine, theirs, -64, 64)
        errors += abs(estimate(mine, theirs, 0, {}, 0, weights) / DISC - lead)
        errors_of_guessing_a_draw += abs(lead)
    assert errors < 0.75 * errors_of_guessing_a_draw
