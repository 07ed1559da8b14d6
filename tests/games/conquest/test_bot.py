from itertools import pairwise
from random import Random

import numpy as np
import pytest

from games.conquest import odds, world_map
from games.conquest.actions import Attack
from games.conquest.bot import rollouts
from games.conquest.game import GAME
from games.phrases import LANGUAGES, translate
from games.selfplay import house_bot, playout, random_player
from tests.games.conquest.positions import position

NORTH = {"ironpine": 1, "cairnmoor": 1, "rimefell": 1}


def advice(state):
    view = GAME.view(state, 0)
    action = GAME.bot(view, "high", Random(1))
    return action, translate(GAME.explain(view, action), GAME.translations("en"))


def three_sided(**land):
    """Seats 1 and 2 hold alternate territories, so neither has a region."""
    rivals = {territory: (1 + index % 2, 2) for index, territory in enumerate(world_map.IDS)}
    return position(order=(0, 1, 2), **rivals | land)


def test_the_odds_of_whole_battles_are_the_known_ones():
    assert odds.capture_chance(2, 1) == pytest.approx(15 / 36)
    assert [round(odds.capture_chance(count + 1, count), 3) for count in (2, 3, 10)] == [0.363, 0.470, 0.568]
    assert odds.capture_chance(900, 100) > 0.999 > 0.001 > odds.capture_chance(100, 900)


def test_trial_games_roll_the_same_odds_as_the_rules():
    # Fourteen territories against sixteen: a capture levels the score at a half.
    land = dict.fromkeys(world_map.IDS[17:], 1) | {"reedwick": 4, "wolfden": (1, 2)}
    owners, armies = (np.array(numbers) for numbers in (position(**land).owners, position(**land).armies))

    def mean(plan):
        seeds = np.random.PCG64(1).random_raw(20_000)
        return rollouts.score(owners, armies, plan, np.array([0]), True, seeds) / len(seeds)

    lost = mean(rollouts.Plan(fortifies=False))
    fought = mean(rollouts.Plan(world_map.INDEX["reedwick"], world_map.INDEX["wolfden"], fortifies=False))
    # One roll of three against two; then, after a loss each, two against one and one against one.
    captures = 2890 / 7776 + 2611 / 7776 * odds.capture_chance(3, 1)
    assert (fought - lost) / (0.5 - lost) == pytest.approx(captures, abs=0.015)


def test_hard_completes_a_region_and_the_coach_says_so():
    action, why = advice(three_sided(wolfden=9, reedwick=(2, 9), **NORTH))
    assert action == Attack(from_="wolfden", to="frostgate", dice=3)
    assert why.startswith("Your chance of taking Frostgate is 98 in 100")
    assert why.endswith("It completes Northreach: +3 a turn.")


def test_hard_brings_an_idle_army_to_the_front():
    action, why = advice(three_sided(**NORTH | {"frostgate": 1, "wolfden": 1, "rimefell": 12}))
    assert (action.type, action.from_, action.armies) == ("fortify", "rimefell", 11)
    assert why.startswith("Rimefell borders no enemy")


def test_hard_finishes_a_won_game_at_once():
    assert advice(position(rest=(0, 30), frostgate=(1, 1)))[0].type == "attack"


def test_hard_takes_a_long_shot_on_the_last_turn_when_nothing_else_can_win():
    south = dict.fromkeys(world_map.IDS[15:], 1) | {"reedwick": 2, "wolfden": (1, 2)}
    action, why = advice(position(number=100, rest=(1, 3), **south))
    assert action == Attack(from_="reedwick", to="wolfden", dice=1)
    assert "last turn" in why


def test_hard_beats_random_players_and_the_coach_explains_every_move():
    players = [house_bot(GAME, "high"), *[random_player(GAME)] * 3]
    turns = list(playout(GAME, players, seed=1))
    assert turns[-1].step.state.result.winners == (0,)
    for before, turn in pairwise(turns):
        if turn.seat == 0:
            why = GAME.explain(GAME.view(before.step.state, 0), turn.action)
            assert all("{" not in translate(why, GAME.translations(language)) for language in LANGUAGES)


def test_medium_beats_easy():
    players = [house_bot(GAME, "medium"), house_bot(GAME, "low")]
    winners = [list(playout(GAME, players, seed))[-1].step.state.result.winners for seed in range(20)]
    assert winners.count((0,)) >= 14
