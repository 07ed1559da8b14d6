from collections import Counter
from dataclasses import replace

import pytest

from games import play
from games.hex_island.cards import NOTHING
from games.hex_island.game import GAME
from tests.games.hex_island.island import NORTH, Table, trail

PRICE = {"sheep": 1, "wheat": 1, "ore": 1}


def test_the_deck_is_14_knights_5_points_and_2_of_each_other_card():
    drawn = Counter(Table().deal(0, **PRICE).act(0, "buyCard", draws=[draw])[0]["card"] for draw in range(25))
    assert drawn == {"knight": 14, "point": 5, "roadBuilding": 2, "plenty": 2, "monopoly": 2}


def test_an_empty_deck_sells_nothing():
    table = Table().deal(0, **PRICE)
    table.state = replace(table.state, deck=NOTHING)
    assert "buyCard" not in table.view().legal.actions
    assert table.refusal(0, "buyCard") == "DECK_EMPTY"


def test_a_point_card_counts_at_once_and_stays_hidden():
    table = Table().place(0, [0]).deal(0, **PRICE)
    table.act(0, "buyCard", draws=[14])
    assert (table.view().state.mine.points, table.seen.players[0].points) == (2, 1)
    assert [play.visible_events(GAME, table.happened, seat, False)[0].card for seat in (0, 1)] == [
        "point",
        None,
    ]


def test_a_card_waits_until_the_turn_after_it_was_bought():
    table = Table(seats=3).deal(0, **PRICE)
    table.act(0, "buyCard", draws=[0])
    assert "playKnight" not in table.view().legal.actions
    assert table.refusal(0, "playKnight") == "CARD_TOO_NEW"
    table.act(0, "endTurn")
    for seat in (1, 2):
        table.time_out(seat, draws=[0, 0])
    assert table.view().legal.actions == ("roll", "playKnight")


def test_an_older_card_of_the_same_kind_can_be_played():
    table = Table().deal(0, **PRICE).hold(0, knight=1)
    table.act(0, "buyCard", draws=[0])
    table.act(0, "playKnight")
    assert table.view().state.mine.development == {"knight": 1}


def test_one_card_a_turn_counts_one_played_before_the_roll():
    table = Table(phase="roll").hold(0, knight=2, monopoly=1)
    table.act(0, "playKnight")
    table.act(0, "moveRobber", hex="a")
    assert table.view().legal.actions == ("roll",)
    table.roll(2)
    assert table.refusal(0, "playMonopoly", resource="ore") == "CARD_ALREADY_PLAYED"


def test_a_card_is_played_only_by_its_holder_on_their_own_turn():
    table = Table().hold(1, knight=1)
    assert table.refusal(0, "playKnight") == "NO_SUCH_CARD"
    assert table.refusal(1, "playKnight") == "NOT_YOUR_TURN"


def test_a_knight_makes_nobody_discard():
    table = Table().hold(0, knight=1).deal(1, wood=9)
    table.act(0, "playKnight")
    assert (table.seen.phase, list(table.asked)) == ("robber", [0])


@pytest.mark.parametrize(
    ("played", "rivals", "holder", "after"), [(1, 0, None, None), (2, 2, None, 0), (2, 3, 1, 1), (3, 3, 1, 0)]
)
def test_the_largest_army_needs_three_and_the_holder_keeps_a_tie(played, rivals, holder, after):
    table = Table().place(0, knights=played).place(1, knights=rivals).board(largest_army=holder)
    table.hold(0, knight=1).act(0, "playKnight")
    assert table.seen.largest_army == after
    assert [player.points for player in table.seen.players] == [2 * (seat == after) for seat in range(4)]


@pytest.mark.parametrize("phase", ["roll", "main"])
def test_road_building_places_two_roads_with_no_resources(phase):
    table = Table(phase=phase).place(0, [0]).hold(0, roadBuilding=1)
    table.act(0, "playRoadBuilding")
    table.act(0, "buildRoad", edge="0-4")
    table.act(0, "buildRoad", edge="4-8")
    assert (table.seen.phase, table.seen.players[0].roads) == (phase, ("0-4", "4-8"))


def test_road_building_stops_at_the_piece_limit():
    table = Table().place(0, roads=trail(*NORTH[:15])).hold(0, roadBuilding=1)
    table.act(0, "playRoadBuilding")
    assert table.seen.free_roads == 1
    table.act(0, "buildRoad", edge="4-8")
    assert (table.seen.phase, len(table.seen.players[0].roads)) == ("main", 15)


def test_road_building_stops_when_no_edge_is_free():
    table = Table().place(0, [0]).place(1, roads=trail(0, 4) | trail(3, 7)).hold(0, roadBuilding=1)
    table.act(0, "playRoadBuilding")
    table.act(0, "buildRoad", edge="0-3")
    assert table.seen.phase == "main"


def test_road_building_is_kept_when_it_could_place_nothing():
    table = Table().place(0, [0]).place(1, roads=trail(3, 0, 4)).hold(0, roadBuilding=1)
    assert "playRoadBuilding" not in table.view().legal.actions
    assert table.refusal(0, "playRoadBuilding") == "NO_ROAD_POSSIBLE"


def test_plenty_takes_two_cards_that_the_bank_has():
    table = Table().hold(0, plenty=1).deal(1, ore=18)
    assert table.refusal(0, "playPlenty", cards={"ore": 2}) == "BANK_SHORT"
    assert table.refusal(0, "playPlenty", cards={"wood": 3}) == "WRONG_COUNT"
    assert table.refusal(0, "playPlenty", cards={"wood": 1}) == "WRONG_COUNT"
    table.act(0, "playPlenty", cards={"wood": 1, "ore": 1})
    assert table.hand(0) == {"wood": 1, "ore": 1}


def test_plenty_takes_the_banks_last_card_and_is_kept_when_there_is_none():
    nearly_all = {"wood": 19, "brick": 19, "sheep": 19, "wheat": 19, "ore": 18}
    table = Table().hold(0, plenty=1).deal(1, **nearly_all).deal(2, ore=1)
    assert "playPlenty" not in table.view().legal.actions
    assert table.refusal(0, "playPlenty", cards={}) == "BANK_SHORT"
    table.deal(2).act(0, "playPlenty", cards={"ore": 1})
    assert table.hand(0) == {"ore": 1}


def test_monopoly_takes_one_resource_from_every_other_hand():
    table = Table().hold(0, monopoly=1).deal(0, ore=1).deal(1, ore=2, wood=1).deal(3, ore=4)
    assert table.act(0, "playMonopoly", resource="Ore")[-1]["taken"] == [0, 2, 0, 4]
    assert [table.hand(seat) for seat in range(4)] == [{"ore": 7}, {"wood": 1}, {}, {}]
