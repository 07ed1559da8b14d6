import re
from collections import Counter
from hashlib import sha256
from itertools import combinations, count

import pytest

from games.dice import Dice
from games.hex_island.game import GAME
from games.hex_island.state import IslandOptions
from games.selfplay import seed_from
from tests.games.hex_island.island import LAYOUT, Table

SHAPE = GAME.resources["games/catan/board"]()
RINGS = {hex_["id"]: set(hex_["corners"]) for hex_ in SHAPE["hexes"]}


def opening(seats=4, seed=0):
    return Table(state=GAME.setup(IslandOptions(), seats, Dice(seed_from(seed))).state)


def test_the_island_has_19_hexes_54_corners_and_72_edges_that_agree_with_each_other():
    assert [len(SHAPE[part]) for part in ("hexes", "corners", "edges")] == [19, 54, 72]
    links = {f"{c['id']}-{far}" for c in SHAPE["corners"] for far in c["neighbors"] if c["id"] < far}
    assert links == set(SHAPE["edges"])
    assert Counter(len(corner["hexes"]) for corner in SHAPE["corners"]) == {1: 18, 2: 12, 3: 24}


def test_the_ports_lie_on_the_coast_and_share_no_corner():
    ends = [set(map(int, edge.split("-"))) for edge in SHAPE["portEdges"]]
    assert len(set().union(*ends)) == 18
    assert all(sum(port <= ring for ring in RINGS.values()) == 1 for port in ends)


def test_every_island_has_the_same_terrain_numbers_and_ports_and_no_red_numbers_side_by_side():
    for seed in range(60):
        seen = opening(seed=seed).seen
        assert Counter(seen.terrain.values()) == {
            "wood": 4,
            "sheep": 4,
            "wheat": 4,
            "brick": 3,
            "ore": 3,
            "desert": 1,
        }
        assert Counter(seen.numbers.values()) == {2: 1, 12: 1} | dict.fromkeys([3, 4, 5, 6, 8, 9, 10, 11], 2)
        assert sorted(seen.ports.values()) == [*["any"] * 4, "brick", "ore", "sheep", "wheat", "wood"]
        assert seen.terrain[seen.robber] == "desert"
        assert seen.robber not in seen.numbers
        red = [RINGS[name] for name, number in seen.numbers.items() if number in (6, 8)]
        assert not any(one & other for one, other in combinations(red, 2))


def test_the_bank_starts_with_19_of_each_resource_and_25_development_cards():
    table = opening()
    assert set(table.seen.bank.values()) == {19}
    assert (table.seen.deck_count, table.state.deck) == (25, (14, 5, 2, 2, 2))


@pytest.mark.parametrize("seed", range(3))
def test_the_island_follows_from_the_seed_as_the_rules_page_says(seed):
    key = bytes.fromhex(seed_from(seed))
    draws = (int.from_bytes(sha256(key + n.to_bytes(4)).digest()[:4]) for n in count())

    def below(bound):
        return next(draw for draw in draws if draw < 2**32 // bound * bound) % bound

    def shuffled(items):
        for last in reversed(range(1, len(items))):
            other = below(last + 1)
            items[last], items[other] = items[other], items[last]
        return items

    tiles = ["wood"] * 4 + ["brick"] * 3 + ["sheep"] * 4 + ["wheat"] * 4 + ["ore"] * 3 + ["desert"]
    terrain = dict(zip(RINGS, shuffled(tiles), strict=True))
    while True:
        tokens = shuffled(sorted([2, 12, *[3, 4, 5, 6, 8, 9, 10, 11] * 2]))
        numbers = dict(zip([name for name in RINGS if terrain[name] != "desert"], tokens, strict=True))
        if not any(
            RINGS[a] & RINGS[b] for a, b in combinations([n for n in numbers if numbers[n] in (6, 8)], 2)
        ):
            break
    kinds = shuffled(["wood", "brick", "sheep", "wheat", "ore", *["any"] * 4])
    ports = dict(zip(SHAPE["portEdges"], kinds, strict=True))
    seen = opening(seed=seed).seen
    assert (seen.terrain, seen.numbers, seen.ports, seen.turn) == (terrain, numbers, ports, below(4))


@pytest.mark.parametrize("seats", [3, 4])
def test_set_up_goes_out_and_back_and_then_the_first_seat_rolls(seats):
    table, order = opening(seats), []
    while table.seen.turn_number == 0:
        order.append(table.seen.turn)
        table.time_out(order[-1])
    out = [(order[0] + step) % seats for step in range(seats)]
    assert order == out + out[::-1]
    assert (table.seen.phase, table.seen.turn, table.seen.turn_number) == ("roll", order[0], 1)
    assert {(len(player.settlements), len(player.roads)) for player in table.seen.players} == {(2, 2)}


def test_only_the_second_settlement_yields_and_the_desert_adds_nothing():
    table = opening(3).board(layout=LAYOUT)
    first = table.seen.turn
    for step, (corner, edge) in enumerate([(0, "0-3"), (2, "2-5"), (53, "49-53")]):
        table.act((first + step) % 3, "buildSettlement", corner=corner)
        table.act((first + step) % 3, "buildRoad", edge=edge)
    assert [player.hand_count for player in table.seen.players] == [0, 0, 0]
    last = table.seen.turn
    table.act(last, "buildSettlement", corner=23)
    assert table.hand(last) == {"wheat": 1, "ore": 1}


def test_an_opening_settlement_keeps_its_distance_and_its_road_touches_it():
    table = opening()
    seat = table.seen.turn
    assert table.refusal(seat, "buildRoad", edge="0-3") == "WRONG_PHASE"
    table.act(seat, "buildSettlement", corner=12)
    assert table.view(seat).legal.roads == ("7-12", "8-12", "12-17")
    assert table.refusal(seat, "buildRoad", edge="0-3") == "NOT_CONNECTED"
    table.act(seat, "buildRoad", edge="12-17")
    assert table.refusal(table.seen.turn, "buildSettlement", corner=12) == "OCCUPIED"
    assert table.refusal(table.seen.turn, "buildSettlement", corner=7) == "TOO_CLOSE"


def test_the_second_road_cannot_go_to_the_first_settlement():
    table = opening(3)
    for _ in range(3):
        table.time_out(table.seen.turn)
    seat = table.seen.turn
    (home,) = table.seen.players[seat].settlements
    table.act(seat, "buildSettlement", corner=0)
    far = SHAPE["corners"][home]["neighbors"][-1]
    assert table.refusal(seat, "buildRoad", edge=f"{home}-{far}") == "NOT_CONNECTED"


def test_the_picture_numbers_seats_as_actions_do():
    picture = GAME.picture(GAME.view(opening().state, None))
    assert re.findall(r">(#\d)</text>", picture) == ["#0", "#1", "#2", "#3"]
