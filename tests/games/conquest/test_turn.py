"""Setup, and the three steps of a turn."""

import json
import re
from collections import Counter

import pytest

from games.conquest import odds
from games.conquest.game import GAME
from games.conquest.world_map import IDS, REGIONS, ids
from games.contract import RuleError
from tests.games.conquest.positions import (
    END_ATTACK,
    END_TURN,
    attack,
    events,
    fortify,
    held,
    legal,
    occupy,
    on_turn,
    opening,
    position,
    reinforce,
    seen,
    send,
)


def refusal(state, action, seat=None):
    with pytest.raises(RuleError) as raised:
        send(state, action, seat=seat)
    return raised.value.code


def income(territories):
    before = on_turn(position(**dict.fromkeys(territories, 1)), 1)
    return send(before, END_TURN).state.turn.reinforcements_left


def occupying():
    return send(position(wolfden=9), attack("wolfden", "frostgate", 3), [6, 6, 6, 1]).state


@pytest.mark.parametrize(
    ("seats", "shares"), [(2, [15, 15]), (3, [10] * 3), (4, [7, 7, 8, 8]), (5, [6] * 5), (6, [5] * 6)]
)
def test_all_territories_are_dealt_with_two_armies_and_later_seats_get_the_extra(seats, shares):
    state = opening(seats)
    assert [state.owners.count(seat) for seat in state.turn_order] == shares
    assert set(state.armies) == {2}


def test_the_turn_order_is_shuffled():
    assert len({opening(3, seed).turn_order for seed in range(40)}) == 6


def test_turn_one_starts_at_once_for_the_first_seat_in_turn_order():
    state = seen(opening())
    assert set(state) == {"turnOrder", "territories", "turn", "eliminated", "mapId"}
    assert (state["eliminated"], state["mapId"]) == ([], "sundered-isles@1")
    assert state["turn"] == {
        "number": 1,
        "seat": state["turnOrder"][0],
        "phase": "reinforce",
        "reinforcementsLeft": 3,
        "pendingOccupy": None,
    }


def test_only_one_seat_acts_at_a_time():
    state = position(wolfden=3)
    assert refusal(state, END_TURN, seat=1) == "NOT_YOUR_TURN"
    assert legal(state, seat=1) is None


@pytest.mark.parametrize(("count", "armies"), [(1, 3), (11, 3), (12, 4), (14, 4), (15, 5), (24, 8)])
def test_reinforcements_are_a_third_of_the_territories_and_at_least_three(count, armies):
    assert income([territory for index, territory in enumerate(IDS) if index % 5][:count]) == armies


def test_every_whole_region_adds_its_bonus():
    assert [income(ids(region.mask)) for region in REGIONS] == [6, 7, 5, 6, 7, 5]
    assert income(IDS[:15]) == 5 + 3 + 4 + 2


def test_reinforcements_may_be_split_and_the_last_one_opens_the_attack():
    state = send(position("reinforce", left=5, wolfden=1, skyhold=2), reinforce("wolfden", 3)).state
    assert legal(state) == {
        "seat": 0,
        "phase": "reinforce",
        "actions": ["reinforce"],
        "reinforce": {"territories": ["wolfden", "skyhold"], "armiesLeft": 2},
        "attacks": [],
        "occupy": None,
        "fortify": [],
    }
    state = send(state, reinforce("skyhold", 2)).state
    assert held(state, "wolfden", "skyhold") == [(0, 4), (0, 4)]
    assert state.turn.phase == "attack"


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (reinforce("atlantis", 1), "UNKNOWN_TERRITORY"),
        (reinforce("frostgate", 1), "NOT_OWNER"),
        *((reinforce("wolfden", armies), "INVALID_ARMIES") for armies in (-1, 0, 4, 10**30)),
        (attack("wolfden", "frostgate", 1), "WRONG_PHASE"),
        (fortify("wolfden", "ironpine", 1), "WRONG_PHASE"),
        (occupy(1), "WRONG_PHASE"),
        (END_ATTACK, "WRONG_PHASE"),
        (END_TURN, "WRONG_PHASE"),
    ],
)
def test_while_armies_remain_they_can_only_be_placed_on_your_own_land(action, code):
    assert refusal(position("reinforce", left=3, wolfden=5, ironpine=1), action) == code


def test_territories_are_read_in_any_letter_case_and_with_spaces():
    state = send(position("reinforce", left=3, wolfden=1), reinforce(" WolfDen ", 3)).state
    assert held(state, "wolfden") == [(0, 4)]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (attack("atlantis", "frostgate", 1), "UNKNOWN_TERRITORY"),
        (attack("wolfden", "atlantis", 1), "UNKNOWN_TERRITORY"),
        (attack("frostgate", "cairnmoor", 1), "NOT_OWNER"),
        (attack("wolfden", "ironpine", 1), "NOT_ENEMY"),
        (attack("wolfden", "wolfden", 1), "NOT_ENEMY"),
        (attack("wolfden", "coralcove", 1), "NOT_ADJACENT"),
        (attack("ironpine", "frostgate", 1), "INVALID_ARMIES"),
        *((attack("wolfden", "frostgate", dice), "INVALID_DICE") for dice in (-1, 0, 4, 10**30)),
        (attack("skyhold", "stormtor", 3), "INVALID_DICE"),
        (reinforce("wolfden", 1), "WRONG_PHASE"),
        (occupy(1), "WRONG_PHASE"),
    ],
)
def test_an_attack_needs_two_armies_an_adjacent_enemy_and_fewer_dice_than_armies(action, code):
    assert refusal(position(wolfden=9, ironpine=1, skyhold=3), action) == code


@pytest.mark.parametrize(
    ("defenders", "ours", "theirs", "losses"),
    [
        (5, [2, 6, 5], [4, 5], (0, 2)),
        (5, [2, 3, 6], [3, 5], (1, 1)),
        (5, [4, 4, 4], [4, 4], (2, 0)),
        (5, [6], [5, 5], (0, 1)),
        (2, [6, 1], [1, 6], (2, 0)),
        (1, [3, 1, 2], [3], (1, 0)),
    ],
)
def test_sorted_dice_meet_in_pairs_and_the_defender_wins_ties(defenders, ours, theirs, losses):
    state = position(wolfden=9, frostgate=(1, defenders))
    step = send(state, attack("wolfden", "frostgate", len(ours)), ours + theirs)
    assert held(step.state, "wolfden", "frostgate") == [(0, 9 - losses[0]), (1, defenders - losses[1])]
    assert events(step) == [
        {
            "type": "attacked",
            "seat": 0,
            "defender": 1,
            "from": "wolfden",
            "to": "frostgate",
            "attackerDice": sorted(ours, reverse=True),
            "defenderDice": sorted(theirs, reverse=True),
            "attackerLosses": losses[0],
            "defenderLosses": losses[1],
        }
    ]


def test_three_dice_against_two_have_the_known_odds():
    counts = Counter({lost: round(chance * 7776) for (lost, _), chance in odds.roll_chances(3, 2).items()})
    assert counts == {0: 2890, 1: 2611, 2: 2275}


def test_a_capture_moves_in_the_dice_rolled_and_pauses_to_occupy():
    state = occupying()
    assert held(state, "wolfden", "frostgate") == [(0, 6), (0, 3)]
    pending = {"from": "wolfden", "to": "frostgate", "min": 3, "max": 8}
    assert seen(state)["turn"]["pendingOccupy"] == legal(state)["occupy"] == pending
    assert [legal(state)[key] for key in ("phase", "actions", "attacks")] == ["occupy", ["occupy"], []]


@pytest.mark.parametrize("total", [3, 5, 8])
def test_occupy_sets_the_total_and_the_attack_goes_on(total):
    state = send(occupying(), occupy(total)).state
    assert held(state, "wolfden", "frostgate") == [(0, 9 - total), (0, total)]
    assert {"from": "frostgate", "to": "cairnmoor", "maxDice": min(3, total - 1)} in legal(state)["attacks"]


def test_occupy_takes_at_least_the_dice_leaves_one_behind_and_cannot_be_skipped():
    assert [refusal(occupying(), occupy(total)) for total in (0, 2, 9)] == ["INVALID_ARMIES"] * 3
    others = (END_TURN, END_ATTACK, attack("wolfden", "ironpine", 1), fortify("wolfden", "frostgate", 1))
    assert {refusal(occupying(), action) for action in others} == {"WRONG_PHASE"}


def test_there_is_no_occupy_step_when_the_dice_are_all_that_can_move():
    state = send(position(wolfden=3), attack("wolfden", "frostgate", 2), [6, 6, 1]).state
    assert held(state, "wolfden", "frostgate") == [(0, 1), (0, 2)]
    assert (state.turn.phase, state.turn.pending_occupy) == ("attack", None)


def test_completing_and_breaking_a_region_are_announced():
    north = dict.fromkeys(["wolfden", "ironpine", "cairnmoor", "rimefell"], 2)
    taken = send(position(**north), attack("wolfden", "frostgate", 1), [6, 1])
    assert events(taken)[2:] == [{"type": "regionTaken", "seat": 0, "region": "northreach"}]
    broken = send(position(**north), attack("wolfden", "reedwick", 1), [6, 1])
    assert events(broken)[2:] == [{"type": "regionBroken", "seat": 1, "by": 0, "region": "saltmarsh"}]


def test_legal_lists_every_attack_and_every_route():
    assert legal(position(rimefell=3, wolfden=1, reedwick=1, amberbay=9)) == {
        "seat": 0,
        "phase": "attack",
        "actions": ["attack", "endAttack", "fortify", "endTurn"],
        "reinforce": None,
        "attacks": [
            {"from": "rimefell", "to": "ironpine", "maxDice": 2},
            {"from": "amberbay", "to": "goldsand", "maxDice": 3},
        ],
        "occupy": None,
        "fortify": [{"from": "rimefell", "to": ["wolfden", "reedwick"], "maxArmies": 2}],
    }


def test_legal_leaves_out_action_types_that_nothing_could_satisfy():
    assert legal(position(wolfden=1))["actions"] == ["endAttack", "endTurn"]
    assert legal(position("fortify", wolfden=4))["actions"] == ["endTurn"]


def test_end_attack_moves_on_to_fortify_for_good():
    state = send(position(wolfden=5, ironpine=1), END_ATTACK).state
    assert [legal(state)[key] for key in ("phase", "actions", "attacks")] == [
        "fortify",
        ["fortify", "endTurn"],
        [],
    ]
    assert refusal(state, attack("wolfden", "frostgate", 1)) == refusal(state, END_ATTACK) == "WRONG_PHASE"


@pytest.mark.parametrize("phase", ["attack", "fortify"])
def test_fortify_moves_along_a_chain_of_your_own_and_ends_the_turn(phase):
    state = send(position(phase, rimefell=5, wolfden=1, reedwick=1), fortify("rimefell", "reedwick", 4)).state
    assert held(state, "rimefell", "wolfden", "reedwick") == [(0, 1), (0, 1), (0, 5)]
    assert (state.turn.number, state.turn.seat, state.turn.phase) == (2, 1, "reinforce")


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (fortify("wolfden", "atlantis", 1), "UNKNOWN_TERRITORY"),
        (fortify("frostgate", "wolfden", 1), "NOT_OWNER"),
        (fortify("wolfden", "frostgate", 1), "NOT_OWNER"),
        (fortify("wolfden", "cairnmoor", 1), "NOT_CONNECTED"),
        (fortify("wolfden", "wolfden", 1), "NOT_CONNECTED"),
        (fortify("rimefell", "wolfden", 1), "INVALID_ARMIES"),
        *((fortify("wolfden", "rimefell", armies), "INVALID_ARMIES") for armies in (-1, 0, 5)),
    ],
)
def test_fortify_needs_a_chain_and_leaves_an_army_behind(action, code):
    assert refusal(position("fortify", wolfden=5, rimefell=1, cairnmoor=1), action) == code


@pytest.mark.parametrize("phase", ["attack", "fortify"])
def test_end_turn_passes_to_the_next_seat_in_turn_order(phase):
    state = position(phase, order=(2, 1, 0), wolfden=3, skyhold=(2, 1))
    assert events(send(state, END_TURN)) == [
        {"type": "turnEnded", "seat": 0},
        {"type": "turnStarted", "seat": 2, "turn": 2, "reinforcements": 3},
    ]


def test_the_actions_on_the_rules_page_make_a_whole_turn():
    page = (GAME.folder / "rules.md").read_text("utf-8")
    actions = [json.loads(found) for found in re.findall(r"^\| `(\{.*?\})`", page, re.M)]
    state = position("reinforce", left=3, wolfden=4, ironpine=5, cairnmoor=1)
    for action in actions[:-1]:
        state = send(state, action, [6, 6, 6, 1] if action["type"] == "attack" else []).state
    assert held(state, "wolfden", "frostgate", "ironpine", "cairnmoor") == [(0, 2), (0, 5), (0, 1), (0, 5)]
    assert actions[-1] == END_TURN
