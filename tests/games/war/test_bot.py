from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from games.phrases import translate
from games.selfplay import house_bot, random_player
from games.war.events import Tie
from games.war.game import GAME
from games.war.state import Side, State
from tests.bench.strength.series import series

STATE = State(
    mode="tactical",
    max_rounds=50,
    sides=(Side(hand=("3S", "9S", "KS"), pile=()), Side(hand=("4H",), pile=())),
)


@pytest.mark.parametrize(
    ("changes", "card", "reason"),
    [
        ({}, "9S", "keep K♠ for a war"),
        ({"ties": (Tie(cards=("7S", "7H"), down=((), ())),)}, "KS", "play your best card"),
        ({"round": 50}, "KS", "nearly over"),
    ],
)
def test_hard_saves_its_best_card_for_a_war_or_the_finish_and_says_so(changes, card, reason):
    view = GAME.view(replace(STATE, **changes), 0)
    move = GAME.bot(view, "high", Random(1))
    assert move.card == card
    assert reason in translate(GAME.explain(view, move), GAME.translations("en"))


def test_hard_scores_well_over_58_percent_against_random_play():
    assert fmean(series("Hard", GAME, house_bot(GAME, "high"), random_player(GAME), 100)) > 0.68
