"""The map in the rules, and that the chart shows exactly that map."""

import json
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

from games.conquest.game import GAME
from games.conquest.picture import CHART_FILE
from tests.games.conquest.positions import opening
from tools import conquest_map

MAP = GAME.resources["map"]()
NEIGHBOURS = {territory["id"]: set(territory["neighbors"]) for territory in MAP["territories"]}
CHART = json.loads(CHART_FILE.read_bytes())


def points(data):
    numbers = [int(number) for number in re.findall(r"-?\d+", data)]
    return np.array(numbers[::2]) + 1j * np.array(numbers[1::2])


def edges(outline):
    return {frozenset(edge) for edge in pairwise([*outline.tolist(), outline[0]])}


def traced(outline):
    """Points all along an outline."""
    return np.linspace(outline, np.roll(outline, 1), 5).ravel()


def inside(point, outline):
    return abs(np.angle((outline - point) / (np.roll(outline, 1) - point)).sum()) > np.pi


@pytest.fixture(scope="module")
def drawn():
    """Each territory's outline and each sea lane's course, read back from the picture."""
    paths = list(ElementTree.fromstring(GAME.picture(GAME.view(opening(), None))).iterfind(".//{*}path"))
    outlines = {path.get("id"): points(path.get("d")).cumsum() for path in paths if path.get("id")}
    lanes = next(path.get("d") for path in paths if "Q" in path.get("d"))
    t = np.linspace(0, 1, 20)
    curves = points(lanes).reshape(-1, 3)
    return outlines, [
        (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for start, bend, end in curves
    ]


def test_there_are_thirty_territories_in_six_regions_of_five_with_their_bonuses():
    assert MAP["id"] == "sundered-isles@1"
    assert len(NEIGHBOURS) == 30
    assert [(region["name"], region["bonus"]) for region in MAP["regions"]] == [
        ("Northreach", 3),
        ("Highspire", 4),
        ("Emberwild", 2),
        ("Saltmarsh", 3),
        ("Duskvale", 4),
        ("Sunfold", 2),
    ]
    for region in MAP["regions"]:
        listed = [territory["id"] for territory in MAP["territories"] if territory["region"] == region["id"]]
        assert len(listed) == 5
        assert listed == region["territories"] == CHART["regions"][region["id"]]["territories"]
        assert CHART["regions"][region["id"]]["bonus"] == region["bonus"]


def test_ids_are_lowercase_names_and_include_those_in_the_examples():
    assert all(territory["id"] == territory["name"].lower() for territory in MAP["territories"])
    assert {"frostgate", "coralcove", "wolfden", "ironpine", "cairnmoor"} <= set(NEIGHBOURS)
    assert "frostgate" in NEIGHBOURS["wolfden"]


def test_adjacency_is_symmetric_and_the_map_is_connected():
    assert all(one in NEIGHBOURS[other] and one != other for one in NEIGHBOURS for other in NEIGHBOURS[one])
    reached = ["frostgate"]
    for territory in reached:
        reached += NEIGHBOURS[territory] - set(reached)
    assert len(reached) == 30


def test_a_region_has_as_many_border_territories_as_its_bonus():
    for region in MAP["regions"]:
        own = set(region["territories"])
        assert sum(bool(NEIGHBOURS[territory] - own) for territory in own) == region["bonus"]


def test_what_touches_in_the_picture_is_exactly_what_is_adjacent(drawn):
    outlines, lanes = drawn
    sailed = [
        {name for name in outlines for point in lane if inside(point, outlines[name])} for lane in lanes
    ]
    assert all(len(ends) == 2 for ends in sailed)
    for one, other in combinations(NEIGHBOURS, 2):
        border = sum(abs(a - b) for a, b in edges(outlines[one]) & edges(outlines[other]))
        if not border:
            assert abs(outlines[one][:, None] - traced(outlines[other])).min() >= 20, (one, other)
        assert not 0 < border < 40, f"The border of {one} and {other} is too short to see"
        assert bool(border) + sailed.count({one, other}) == (other in NEIGHBOURS[one]), (one, other)


def test_every_territory_holds_its_token_and_is_big_enough_for_a_thumb_on_a_phone(drawn):
    for name, outline in drawn[0].items():
        heart = complex(*CHART["territories"][name]["at"])
        assert inside(heart, outline)
        assert 2 * abs(traced(outline) - heart).min() * 360 / 1000 >= 32, name


def test_the_chart_is_the_one_that_its_command_draws():
    assert json.loads(json.dumps(conquest_map.draw(conquest_map.SEED))) == CHART
