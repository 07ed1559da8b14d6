from random import Random
from statistics import fmean

import pytest

from games.battleship import odds
from games.battleship.fleet import NUMBERS, random_fleet
from games.battleship.game import GAME
from games.battleship.rules import Fire, Sea
from games.phrases import translate
from games.selfplay import house_bot, random_player
from tests.games.battleship.seas import fleet, salvo, shots_needed, target

SHIPS = fleet("c5> a10> j1v a1v h8v")


def mean_shots(player, count):
    return fmean(shots_needed(player, Random(seed)) for seed in range(count))


def test_random_fire_needs_the_known_95_4_shots():
    assert mean_shots(random_player(GAME), 200) == pytest.approx(95.4, abs=1)


def test_each_level_needs_fewer_shots_than_the_one_below():
    easy, medium, hard = (mean_shots(house_bot(GAME, level), 80) for level in ("low", "medium", "high"))
    assert hard + 4 < medium < easy - 4
    # Published: 44.8 for probability density, and 61 for hunting with parity. 80 games are good to 2 shots.
    assert hard == pytest.approx(44.8, abs=2)
    assert medium < 61


def test_random_fleets_lie_across_and_down_alike_and_reach_every_cell():
    random = Random(1)
    ships = [ship for _ in range(600) for ship in random_fleet(random.choice)]
    assert fmean(ship.direction == "down" for ship in ships) == pytest.approx(0.5, abs=0.03)
    assert {ship.at for ship in ships} == set(NUMBERS) - {"j10"}


def test_the_chances_of_an_untouched_sea_add_up_to_the_fleets_17_cells():
    assert sum(odds.chances(Sea())) == pytest.approx(17)


@pytest.mark.parametrize("level", ["medium", "high"])
def test_a_line_of_hits_is_followed_to_its_open_end(level):
    view = GAME.view(salvo(target(SHIPS), ["c5", "d5", "b5"]), 0)
    assert {GAME.bot(view, level, Random(seed)) for seed in range(10)} == {Fire(cell="e5")}
    assert "E5 continues your line" in translate(GAME.explain(view, Fire(cell="e5")), GAME.translations("en"))


def test_a_gap_too_small_for_any_ship_has_no_chance():
    sea = salvo(target(SHIPS), ["i10", "j9"]).seas[1]
    assert odds.chances(sea)[NUMBERS["j10"]] == 0


def test_hard_can_take_over_a_sea_of_scattered_hits():
    state, random = salvo(target(SHIPS), ["c5", "e5", "g5", "b10", "j2", "a2", "h8"]), Random(1)
    for _ in range(30):
        if not state.result:
            state = salvo(state, [GAME.bot(GAME.view(state, 0), "high", random).cell])
    assert state.result
