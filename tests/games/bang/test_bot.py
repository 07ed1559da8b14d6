from random import Random

import pytest

from games.bang.actions import Answer, EndTurn, Play, TakeHit
from games.bang.bot.role_odds import role_odds
from games.bang.game import GAME
from games.options import LEVELS
from games.phrases import translate
from games.selfplay import house_bot, playout
from tests.bench.bang_soak import TABLES, soak
from tests.games.bang.scene import DEAD, _, seat

SHOT = "shot:2d"
GUNMAN = seat(hand=SHOT, front="long-rifle")


def moves(table, level="high"):
    return {GAME.bot(table.view(table.asked[1]), level, Random(seed)) for seed in range(20)}


@pytest.mark.parametrize("seed", range(3))
def test_random_and_bot_games_in_every_mode_and_size_end_with_80_cards_at_every_step(seed):
    endings = {soak(mode, seats, cast, f"ci:{seed}:{mode}:{seats}")[0] for mode, seats, cast in TABLES}
    assert {"law", "raiders"} <= endings <= set(GAME.endings) - {"rounds"}


def test_a_raider_shoots_the_marshal(scene):
    assert moves(scene(_, _, GUNMAN, turn=2)) == {Play(card=SHOT, target=0)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("turn", [1, 4])
def test_no_deputy_or_loner_shoots_the_marshal_while_raiders_live(scene, level, turn):
    table = scene(_, GUNMAN, _, _, seat(hand="shot:3d"), turn=turn)
    assert all(getattr(move, "target", None) != 0 for move in moves(table, level))


def test_the_marshal_shoots_whoever_shot_at_him(scene):
    assert moves(scene(GUNMAN, _, _, seat(attacked=(1, 0, 0, 0, 0)))) == {Play(card=SHOT, target=3)}


def test_whoever_fights_a_revealed_raider_or_heals_the_marshal_is_likelier_a_deputy(scene):
    table = scene(_, seat(attacked=(0, 0, 0, 2, 0, 0, 0)), seat(helped=(1, 0, 0, 0, 0, 0, 0)), DEAD, seats=7)
    odds = role_odds(table.view(0).state, 0, trust=1)
    assert min(odds[1]["deputy"], odds[2]["deputy"]) > odds[4]["deputy"]


def test_a_marshal_told_of_two_deputies_doubts_both_until_one_shows_his_colours(scene):
    odds = role_odds(scene(mode="double-agent").view(0).state, 0, trust=1)
    assert odds[1] == odds[4] == pytest.approx({"deputy": 0.5, "double-agent": 0.5})
    assert role_odds(scene(_, DEAD, mode="double-agent").view(0).state, 0, trust=1)[4] == pytest.approx(
        {"double-agent": 1}
    )


def test_the_loner_holds_back_buckshot_that_could_kill_the_marshal(scene):
    assert moves(scene(seat(hearts=1), _, _, _, seat(hand="buckshot"), turn=4)) == {EndTurn()}


def test_the_loner_turns_on_the_marshal_when_they_are_alone(scene):
    assert moves(scene(_, DEAD, DEAD, DEAD, GUNMAN, turn=4)) == {Play(card=SHOT, target=0)}


def test_hard_keeps_a_lone_ricochet_that_cannot_stop_double_barrel(scene):
    assert moves(scene(seat("double-barrel", "shot"), seat(hand="ricochet")).play("shot", 1)) == {TakeHit()}


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_dies_with_an_answer_in_hand(scene, level):
    table = scene(GUNMAN, seat(hand="ricochet:2s", hearts=1)).play("shot", 1)
    assert moves(table, level) == {Answer(card="ricochet:2s")}


def test_easy_sometimes_forgets_a_good_card_and_hard_never_does(scene):
    table = scene(seat(hand="caravan"))
    assert (moves(table, "low"), moves(table)) == (
        {Play(card="caravan:3h"), EndTurn()},
        {Play(card="caravan:3h")},
    )


def test_the_coach_names_the_targets_likeliest_role(scene):
    view = scene(GUNMAN, _, _, seat(attacked=(2, 0, 0, 0, 0))).view(0)
    advice = translate(GAME.explain(view, GAME.bot(view, "high", Random(0))), GAME.translations("en"))
    assert "Likeliest role of {3}: Raider" in advice


def test_the_report_adds_up_and_names_each_seats_role_character_and_team():
    steps = [turn.step for turn in playout(GAME, [house_bot(GAME, "high")] * 8, "report")]
    report, last = GAME.report(steps), steps[-1].state
    assert [(s.facets["role"], s.facets["character"]) for s in report.seats] == [
        (role, player.character) for role, player in zip(last.roles, last.players, strict=True)
    ]
    assert len({seat.team for seat in report.seats}) == 4
    assert len({report.seats[winner].team for winner in last.result.winners}) == 1
    for seat_report, first, final in zip(report.seats, steps[0].state.players, last.players, strict=True):
        gained = seat_report.stats["healed"] + final.upgrades.count("toughness")
        assert first.hearts + gained - seat_report.stats["wounds"] == final.hearts
    assert report.chart[-1] == tuple(player.hearts for player in last.players)
