from random import Random

import pytest

from games.hex_island.geometry import EDGE_CORNERS, mask
from games.hex_island.road_network import road_length
from tests.games.hex_island.island import MIDDLE, NORTH, SOUTH, Table, trail

PLENTY = {"wood": 5, "brick": 5, "sheep": 5, "wheat": 5, "ore": 5}
RING = (0, 4, 8, 12, 7, 3, 0)


@pytest.mark.parametrize(
    ("kind", "fields", "cost"),
    [
        ("buildRoad", {"edge": "1-5"}, {"wood": 1, "brick": 1}),
        ("buildSettlement", {"corner": 1}, {"wood": 1, "brick": 1, "sheep": 1, "wheat": 1}),
        ("buildCity", {"corner": 0}, {"wheat": 2, "ore": 3}),
        ("buyCard", {"draws": [0]}, {"sheep": 1, "wheat": 1, "ore": 1}),
    ],
)
def test_each_purchase_needs_its_whole_cost_which_goes_back_to_the_bank(kind, fields, cost):
    table = Table().place(0, [0], roads=trail(0, 4, 1))
    for resource in cost:
        table.deal(0, **{**cost, resource: cost[resource] - 1})
        assert kind not in table.view().legal.actions
        assert table.refusal(0, kind, **fields) == "NOT_ENOUGH_RESOURCES"
    assert kind in table.deal(0, **cost).view().legal.actions
    table.act(0, kind, **fields)
    assert set(table.seen.bank.values()) == {19}


def test_nothing_is_built_or_traded_before_the_roll():
    table = Table(phase="roll").place(0, [0]).deal(0, **PLENTY)
    assert table.view().legal.actions == ("roll",)
    assert table.refusal(0, "buildRoad", edge="0-3") == "WRONG_PHASE"
    assert table.refusal(0, "bankTrade", give={"wood": 4}, get={"ore": 1}) == "WRONG_PHASE"
    assert table.refusal(0, "endTurn") == "WRONG_PHASE"


def test_a_road_joins_your_own_pieces_on_a_free_edge():
    table = Table().place(0, [0], roads=trail(0, 4)).place(1, roads=trail(4, 8)).deal(0, **PLENTY)
    assert table.view().legal.roads == ("0-3", "1-4")
    assert table.refusal(0, "buildRoad", edge="4-8") == "OCCUPIED"
    assert table.refusal(0, "buildRoad", edge="8-12") == "NOT_CONNECTED"


def test_no_road_goes_through_a_rivals_building():
    table = Table().place(0, [0], roads=trail(0, 4, 8)).place(1, [8]).deal(0, **PLENTY)
    assert table.refusal(0, "buildRoad", edge="8-12") == "NOT_CONNECTED"


def test_a_settlement_touches_your_road_and_no_building_not_even_your_own():
    table = Table().place(0, [0], roads=trail(0, 4, 8, 12)).place(1, [17]).deal(0, **PLENTY)
    assert table.view().legal.settlements == (8,)
    refusals = [table.refusal(0, "buildSettlement", corner=corner) for corner in (0, 4, 12, 30)]
    assert refusals == ["OCCUPIED", "TOO_CLOSE", "TOO_CLOSE", "NOT_CONNECTED"]


def test_a_city_replaces_your_own_settlement_and_is_worth_two():
    table = Table().place(0, [0], [12]).place(1, [30]).deal(0, **PLENTY)
    assert {table.refusal(0, "buildCity", corner=at) for at in (12, 30, 45)} == {"NOT_YOUR_SETTLEMENT"}
    table.act(0, "buildCity", corner=0)
    player = table.seen.players[0]
    assert (player.settlements, player.cities, player.points) == ((), (0, 12), 4)


def test_there_are_15_roads_and_4_cities_each():
    table = Table().place(0, [0], [1, 2, 10, 20], roads=trail(*NORTH)).deal(0, **PLENTY)
    assert table.refusal(0, "buildRoad", edge="4-8") == "NO_PIECES_LEFT"
    assert table.refusal(0, "buildCity", corner=0) == "NO_PIECES_LEFT"
    assert not {"buildRoad", "buildCity"} & set(table.view().legal.actions)


def test_there_are_5_settlements_each_and_a_city_gives_one_back():
    table = Table().place(0, [0, 1, 2, 10, 20], roads=trail(*NORTH)).deal(0, **PLENTY)
    assert table.refusal(0, "buildSettlement", corner=32) == "NO_PIECES_LEFT"
    table.act(0, "buildCity", corner=0)
    table.act(0, "buildSettlement", corner=32)
    assert len(table.seen.players[0].settlements) == 5


@pytest.mark.parametrize("typed", ["0-3", "3-0", " 3 - 0 "])
def test_an_edge_is_read_in_either_order_and_with_spaces(typed):
    table = Table().place(0, [0]).deal(0, **PLENTY)
    assert table.act(0, "buildRoad", edge=typed) == [{"type": "roadBuilt", "seat": 0, "edge": "0-3"}]


def test_a_place_that_does_not_exist_is_refused_by_name():
    table = Table().deal(0, **PLENTY)
    assert table.refusal(0, "buildRoad", edge="0-1") == "UNKNOWN_EDGE"
    for corner in (-1, 54, 10**30):
        assert table.refusal(0, "buildSettlement", corner=corner) == "UNKNOWN_CORNER"
        assert table.refusal(0, "buildCity", corner=corner) == "UNKNOWN_CORNER"


def test_nine_roads_with_rival_settlements_at_both_ends_count_nine():
    table = Table().place(0, roads=trail(*NORTH[:10])).place(1, [NORTH[0], NORTH[9]])
    assert table.seen.players[0].road_length == 9


@pytest.mark.parametrize(
    ("roads", "length"),
    [
        (trail(*RING), 6),
        (trail(*RING) | trail(4, 1), 7),
        (trail(*RING) | trail(4, 1, 5, 9, 13, 8), 11),
        (trail(3, 0, 4, 1, 5) | trail(4, 8), 4),
        (trail(*RING) | trail(*SOUTH[:3]), 6),
    ],
    ids=["a ring", "a ring with a tail", "two rings", "a branch", "a ring apart from a line"],
)
def test_a_road_is_its_longest_trail(roads, length):
    assert Table().place(0, roads=roads).seen.players[0].road_length == length


def test_road_length_agrees_with_trying_every_trail():
    def longest(corner, edges, barriers):
        steps = ((edge, sum(EDGE_CORNERS[edge]) - corner) for edge in edges if corner in EDGE_CORNERS[edge])
        return max(
            (1 + (far not in barriers and longest(far, edges - {e}, barriers)) for e, far in steps), default=0
        )

    random = Random(1)
    for _ in range(300):
        edges, barriers = (
            set(random.sample(range(24), 15)),
            set(random.sample(range(20), random.randrange(3))),
        )
        assert road_length(mask(edges), mask(barriers)) == max(
            longest(at, edges, barriers) for at in range(26)
        )


def test_the_longest_road_needs_five_and_is_worth_two():
    table = Table().place(0, roads=trail(*NORTH[:4])).deal(0, **PLENTY)
    table.act(0, "buildRoad", edge="1-5")
    assert table.seen.longest_road is None
    assert table.act(0, "buildRoad", edge="2-5")[-1] == {"type": "awarded", "award": "longestRoad", "seat": 0}
    assert table.seen.players[0].points == 2


def test_the_holder_keeps_the_longest_road_in_a_tie():
    table = Table().place(0, roads=trail(*NORTH[:5])).place(1, roads=trail(*SOUTH[:6])).board(longest_road=1)
    table.deal(0, **PLENTY).act(0, "buildRoad", edge="2-5")
    assert table.seen.longest_road == 1
    table.act(0, "buildRoad", edge="2-6")
    assert [player.points for player in table.seen.players] == [2, 0, 0, 0]


def cut(holder_roads, south=0, middle=0):
    """Seat 0 settles on the fourth joint of the holder's road."""
    table = Table().place(0, roads=trail(5, 9)).place(1, roads=trail(*NORTH[: holder_roads + 1]))
    table.place(2, roads=trail(*SOUTH[: south + 1])).place(3, roads=trail(*MIDDLE[: middle + 1]))
    table.board(longest_road=1).deal(0, **PLENTY).act(0, "buildSettlement", corner=5)
    return table.seen


def test_a_seven_cut_into_four_and_three_loses_the_award():
    seen = cut(7)
    assert (seen.players[1].road_length, seen.longest_road) == (4, None)


def test_after_a_cut_the_award_goes_to_the_one_longest_road():
    assert cut(7, south=6, middle=5).longest_road == 2


def test_if_a_cut_leaves_only_others_tied_nobody_holds_the_award():
    assert cut(7, south=5, middle=5).longest_road is None


def test_if_a_cut_leaves_the_holder_tied_the_holder_keeps_the_award():
    assert cut(9, south=5).longest_road == 1


def test_your_own_settlement_does_not_cut_your_road():
    table = Table().place(0, roads=trail(*NORTH[:8])).board(longest_road=0).deal(0, **PLENTY)
    table.act(0, "buildSettlement", corner=5)
    assert (table.seen.players[0].road_length, table.seen.longest_road) == (7, 0)
