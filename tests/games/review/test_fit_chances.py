from math import exp
from random import Random

import pytest

from games.review.chance_model import ChanceModel, two_sides
from tools.fit_chances import Position, fit


def test_fitting_finds_the_weight_that_the_outcomes_were_drawn_with():
    random = Random(1)
    leads = [random.gauss(0, 1) for _ in range(4000)]
    wins = [random.random() < 1 / (1 + exp(-1.5 * lead)) for lead in leads]
    model = ChanceModel(__file__, lambda lead: two_sides(0, {"lead": lead, "noise": random.random() - 0.5}))
    weights = fit(model, [Position(lead, [won, 1 - won]) for lead, won in zip(leads, wins, strict=True)])
    assert weights == pytest.approx({"lead": 1.5, "noise": 0}, abs=0.25)
