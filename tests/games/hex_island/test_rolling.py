import pytest

from games import play
from games.hex_island.game import GAME
from games.hex_island.geometry import HEX_NAMED
from tests.games.hex_island.island import Table


def test_a_roll_yields_one_card_for_a_settlement_and_two_for_a_city_to_everyone():
    table = Table(phase="roll").place(0, [12]).place(1, [26], [13]).place(2, [0])
    table.roll(8)
    assert [table.hand(seat) for seat in range(3)] == [{"ore": 1}, {"wood": 1, "ore": 2}, {}]
    assert table.refusal(0, "roll") == "WRONG_PHASE"


def test_if_the_bank_cannot_pay_everyone_nobody_gets_that_resource_but_others_are_paid():
    table = Table(phase="roll").place(0, [12]).place(1, [26], [13]).deal(3, ore=17)
    assert {"type": "shortage", "resource": "ore"} in table.roll(8)
    assert [table.hand(0), table.hand(1)] == [{}, {"wood": 1}]


def test_the_bank_pays_out_its_very_last_cards():
    table = Table(phase="roll").place(0, [12]).place(1, cities=[13]).deal(3, ore=16)
    table.roll(8)
    assert [table.hand(0), table.hand(1), table.seen.bank["ore"]] == [{"ore": 1}, {"ore": 2}, 0]


def test_one_player_who_is_owed_more_than_the_bank_has_takes_what_is_left():
    table = Table(phase="roll").place(1, [12], [13]).deal(3, ore=17)
    table.roll(8)
    assert table.hand(1) == {"ore": 2}


@pytest.mark.parametrize(("total", "hand"), [(8, {"wood": 1}), (5, {"wood": 1}), (3, {"wheat": 1})])
def test_the_robber_blocks_only_its_own_hex(total, hand):
    table = Table(phase="roll").place(0, [12, 26]).board(robber=HEX_NAMED["e"])
    assert ({"type": "blocked", "hex": "e"} in table.roll(total)) == (total == 8)
    assert table.hand(0) == hand


def after_a_seven():
    table = Table(phase="roll").deal(0, wood=8).deal(1, sheep=7).deal(2, ore=6, wheat=3).hold(1, knight=3)
    table.roll(7)
    return table


def test_on_a_seven_hands_over_seven_discard_half_rounded_down_all_at_once():
    table = after_a_seven()
    assert (set(table.asked), table.seen.discards) == ({0, 2}, (4, 0, 4, 0))
    waiting = table.asked[0]
    table.act(2, "discard", cards={"ore": 3, "wheat": 1})
    assert table.asked == {0: waiting}
    table.act(0, "discard", cards={"wood": 4})
    assert (table.seen.phase, table.hand(2)) == ("robber", {"wheat": 2, "ore": 3})


def test_a_discard_is_exactly_what_is_due_out_of_your_own_hand():
    table = after_a_seven()
    assert table.refusal(2, "discard", cards={"ore": 3}) == "WRONG_COUNT"
    assert table.refusal(2, "discard", cards={"ore": 5}) == "WRONG_COUNT"
    assert table.refusal(2, "discard", cards={"wheat": 4}) == "NOT_ENOUGH_RESOURCES"
    assert table.refusal(2, "discard", cards={"ore": 5, "wood": -1}) == "INVALID_COUNT"
    assert table.refusal(2, "discard", cards={"stone": 4}) == "UNKNOWN_RESOURCE"
    assert table.refusal(1, "discard", cards={"sheep": 3}) == "NOT_YOUR_TURN"


def test_a_big_hand_is_halved_only_once():
    table = Table(phase="roll").deal(1, wood=18)
    table.roll(7)
    table.act(1, "discard", cards={" Wood ": 9})
    assert (table.seen.phase, table.hand(1)) == ("robber", {"wood": 9})


def robbing():
    table = Table(phase="robber").place(0, [17]).place(1, [8]).place(2, cities=[18]).place(3, [53])
    return table.deal(0, brick=1).deal(1, wood=2, ore=1).deal(2, sheep=1)


def test_the_robber_must_move_before_the_turn_goes_on():
    table = robbing()
    assert len(table.view().legal.robber) == 18
    assert table.refusal(0, "moveRobber", hex="j") == "ROBBER_MUST_MOVE"
    assert table.refusal(0, "moveRobber", hex="z") == "UNKNOWN_HEX"
    assert table.refusal(0, "endTurn") == "WRONG_PHASE"


@pytest.mark.parametrize(("draw", "resource"), [(0, "wood"), (1, "wood"), (2, "ore")])
def test_each_card_of_the_victim_is_as_likely_to_be_stolen(draw, resource):
    table = robbing()
    table.act(0, "moveRobber", hex=" E ", victim=1, draws=[draw])
    assert table.hand(0) == {"brick": 1, resource: 1}
    assert (table.seen.players[1].hand_count, table.seen.robber, table.seen.phase) == (2, "e", "main")


@pytest.mark.parametrize("victim", [None, 0, 3, 9])
def test_the_victim_is_a_rival_on_that_hex_and_is_named_where_there_are_several(victim):
    assert robbing().refusal(0, "moveRobber", hex="e", victim=victim) == "INVALID_VICTIM"


def test_the_only_victim_need_not_be_named():
    assert robbing().act(0, "moveRobber", hex="a", draws=[0])[-1]["victim"] == 1


def test_robbing_an_empty_hand_takes_nothing_and_play_goes_on():
    table = robbing()
    assert [event["type"] for event in table.act(0, "moveRobber", hex="s")] == ["robberMoved"]
    assert table.seen.phase == "main"


def test_only_the_thief_and_the_victim_see_the_stolen_card_until_the_end():
    table = robbing()
    table.act(0, "moveRobber", hex="e", victim=2, draws=[0])
    seen = [
        play.visible_events(GAME, table.happened, viewer, False)[-1].resource for viewer in (0, 1, 2, None)
    ]
    assert seen == ["sheep", None, "sheep", None]
    assert play.visible_events(GAME, table.happened, None, True)[-1].resource == "sheep"
