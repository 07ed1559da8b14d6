from statistics import fmean, pstdev

from games.conquest.game import GAME
from games.contract import Step
from games.selfplay import house_bot, playout
from tests.games.conquest.positions import END_TURN, attack, position, send


def report_of(state, *moves):
    steps = [Step(state, ())]
    for action, faces in moves:
        steps.append(send(steps[-1].state, action, faces))
    return GAME.report(steps)


def earned(seat, won=False):
    return {one.key for one in GAME.awards.achievements if one.progress(seat, won)}


def test_the_report_counts_a_turn_of_battles():
    report = report_of(
        position(wolfden=5),
        (attack("wolfden", "reedwick", 3), [1, 1, 1, 6]),
        (attack("wolfden", "reedwick", 3), [6, 6, 6, 1]),
        (attack("reedwick", "gullhaven", 2), [6, 6, 1]),
        (END_TURN, []),
    )
    attacker, defender = report.seats
    assert [attacker.stats[key] for key in ("captures", "streak", "defeated", "lost")] == [2, 2, 2, 1]
    assert [defender.stats[key] for key in ("captures", "repelled", "defeated", "lost")] == [0, 1, 1, 2]
    assert report.chart == ((1, 29), (3, 27))
    assert attacker.luck == -defender.luck > 0
    assert earned(attacker, won=True) == {"sixes", "raider", "castaway"}
    assert earned(defender) == set()


def test_a_lone_army_makes_a_last_stand_by_repelling_four_in_a_row():
    repelled = (attack("wolfden", "frostgate", 1), [1, 6])
    assert earned(report_of(position(wolfden=9), *[repelled] * 3).seats[1]) == set()
    assert earned(report_of(position(wolfden=9), *[repelled] * 4).seats[1]) == {"last-stand"}


def test_luck_is_measured_in_standard_deviations():
    games = (
        [turn.step for turn in playout(GAME, [house_bot(GAME, "medium")] * 2, seed)] for seed in range(40)
    )
    luck = [GAME.report(steps).seats[0].luck for steps in games]
    assert abs(fmean(luck)) < 0.5
    assert 0.7 < pstdev(luck) < 1.5
