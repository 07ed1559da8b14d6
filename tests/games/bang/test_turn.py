import pytest

from games import play
from games.bang.game import GAME
from tests.games.bang.scene import DEAD, _, seat


def test_a_turn_starts_by_drawing_two_cards_unasked(scene):
    table = scene(deck="duel raid jail").send("endTurn")
    assert (table.asked, table.hand(1)) == (("play", 1), ["duel", "raid"])


def test_play_goes_in_seat_order_and_skips_the_eliminated(scene):
    assert scene(_, DEAD, DEAD).send("endTurn").asked == ("play", 3)


def test_rounds_count_at_the_marshals_turns(scene):
    table = scene(roles="raider raider marshal deputy loner")
    assert [table.send("endTurn").state.round for _turn in range(3)] == [1, 2, 2]


def test_any_number_of_cards_can_be_played_but_only_one_shot(scene):
    table = scene(seat(hand="shot shot horse scope")).play("shot", 1).play("horse").play("scope")
    assert table.refusal("play", card="shot", target=1) == "SHOT_LIMIT"
    assert list(table.legal.unplayable.values()) == ["SHOT_LIMIT"]


def test_the_shot_limit_starts_afresh_each_turn(scene):
    assert scene(seat(hand="shot"), seat(hand="shot")).play("shot", 4).send("endTurn").targets("shot") == [
        0,
        2,
    ]


def test_the_discard_goes_exactly_down_to_current_hearts(scene):
    table = scene(seat(hand="shot duel raid jail", hearts=2)).send("endTurn")
    assert (table.asked, table.legal.discard) == (("discard", 0), 2)
    assert table.refusal("discard", cards=["shot"]) == "WRONG_COUNT"
    assert table.refusal("discard", cards=["shot", "duel", "raid"]) == "WRONG_COUNT"
    assert table.refusal("discard", cards=["shot", "shot"]) == "CARD_NOT_IN_HAND"
    assert table.send("discard", cards=["shot", "raid"]).hand(0) == ["duel", "jail"]
    assert table.asked == ("play", 1)


def test_a_hand_within_the_limit_is_not_asked_to_discard(scene):
    assert scene(seat(hand="shot duel", hearts=2)).send("endTurn").asked == ("play", 1)


def test_cards_are_named_by_face_or_by_kind_in_any_letter_case(scene):
    table = scene(seat(hand="shot:2s shot:3d horse:8h duel", hearts=1)).play("  HORSE:8H ").send("endTurn")
    assert table.send("discard", cards=["Shot", "shot:2s"]).hand(0) == ["duel"]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ({"type": "takeHit"}, "WRONG_PHASE"),
        ({"type": "play", "card": "duel", "target": 1}, "CARD_NOT_IN_HAND"),
        ({"type": "play", "card": "sho", "target": 1}, "CARD_NOT_IN_HAND"),
        ({"type": "play", "card": "shot"}, "INVALID_TARGET"),
        ({"type": "play", "card": "shot", "target": -1}, "INVALID_TARGET"),
        ({"type": "play", "card": "horse", "target": 1}, "INVALID_TARGET"),
        ({"type": "play", "card": "shot", "target": 1, "pick": "hand"}, "INVALID_PICK"),
        ({"type": "play", "card": "toss", "target": 1, "pick": "flask"}, "INVALID_PICK"),
        ({"type": "play", "card": "toss", "target": 1, "pick": "dynamite"}, "INVALID_PICK"),
        ({"type": "heal", "cards": ["shot", "toss"]}, "CANNOT_HEAL"),
    ],
)
def test_a_bad_action_gets_a_code_that_does_not_depend_on_anyone_elses_hand(scene, action, code):
    assert scene(seat(hand="shot horse toss", hearts=1), seat(hand="flask")).refusal(**action) == code


def test_an_empty_deck_is_refilled_from_the_shuffled_discards(scene):
    table = scene(deck="duel", discards="raid jail horse", rest=4, turn=1, starting=True)
    assert (table.hand(1)[0], table.counts[1], len(table.told("reshuffled"))) == ("duel", 2, 1)
    assert (len(table.state.deck), table.state.discards) == (2, ())


@pytest.mark.parametrize("character", ["plain", "three-eyes", "red-suit", "vulture-jr", "empty-hands"])
@pytest.mark.parametrize("deck", ["", "duel"])
def test_with_deck_and_discards_both_empty_a_player_draws_what_exists(scene, character, deck):
    table = scene(_, seat(character), deck=deck, rest=4, turn=1, starting=True)
    assert (table.asked, table.hand(1)) == (("play", 1), deck.split())


def test_high_noon_starts_with_the_marshals_eighth_turn_before_his_checks(scene):
    table = scene(seat(front="dynamite"), turn=4, round=7, deck="shot:2d")
    assert not table.state.high_noon
    table.send("endTurn")
    assert [event.type for event in table.events][:4] == ["turnEnded", "highNoon", "turnBegan", "checked"]
    assert (table.view(None).state.round, table.view(None).state.high_noon) == (8, True)


def test_at_high_noon_nobody_has_a_shot_limit(scene):
    assert scene(seat(hand="shot shot"), round=8).play("shot", 1).play("shot", 1).hearts[1] == 2


@pytest.mark.parametrize("target", [seat(front="cover"), seat("iron-brow")])
def test_at_high_noon_cover_does_not_work_built_in_or_not(scene, target):
    table = scene(seat(hand="shot"), target, round=8, flips=[1]).play("shot", 1)
    assert (table.hearts[1], table.told("checked")) == (3, [])


def test_at_high_noon_nothing_heals(scene):
    table = scene(seat("bonesetter", "flask saloon cover", hearts=1), round=8)
    assert list(table.legal.unplayable.values()) == ["HIGH_NOON"] * 3
    assert table.refusal("heal", cards=["flask", "saloon"]) == "CANNOT_HEAL"


def test_old_classic_has_no_high_noon(scene):
    table = scene(seat(hand="shot shot"), mode="old-classic", turn=4, round=7).send("endTurn").play("shot", 1)
    assert table.refusal("play", card="shot", target=1) == "SHOT_LIMIT"


def test_after_100_rounds_the_match_ends_with_no_winner(scene):
    assert scene(turn=4, round=99).send("endTurn").state.result is None
    result = scene(turn=4, round=100).send("endTurn").state.result
    assert (result.reason, result.standings) == ("rounds", ())


def test_a_timeout_ends_the_turn_and_the_next_discards_the_newest_cards(scene):
    table = scene(seat(hand="shot duel raid jail", hearts=2)).time_out()
    assert table.asked == ("discard", 0)
    assert table.time_out().hand(0) == ["shot", "duel"]


def test_a_timeout_takes_the_hit_even_with_a_ricochet(scene):
    table = scene(seat(hand="shot"), seat(hand="ricochet")).play("shot", 1).time_out()
    assert (table.hearts[1], table.hand(1)) == (3, ["ricochet"])


@pytest.mark.parametrize("character", ["grip", "vulture-jr", "three-eyes"])
def test_a_timeout_draws_the_top_two_cards_of_the_deck(scene, character):
    table = scene(seat(character), seat(hand="shot"), deck="duel raid jail", discards="flask", starting=True)
    assert table.time_out().hand(0) == ["duel", "raid"]


def test_a_timeout_picks_toughness(scene):
    table = scene(seat(hand="shot"), _, _, _, seat(hearts=1)).play("shot", 4).time_out()
    assert table.player(0).upgrades == ("toughness",)


def test_only_an_empty_hands_end_of_turn_counts_as_forced(scene):
    assert play.forced(GAME, scene().view(0)).type == "endTurn"
    assert play.forced(GAME, scene(seat(hand="ricochet")).view(0)) is None
    assert play.forced(GAME, scene(seat(hand="shot"), seat(hand="duel")).play("shot", 1).view(1)) is None


def test_distance_is_the_shorter_way_round(scene):
    assert scene(seats=7).distances(1) == [1, None, 1, 2, 3, 3, 2]


def test_the_ring_closes_when_a_player_is_eliminated(scene):
    assert scene(_, DEAD, seats=7).distances(0) == [None, None, 1, 2, 3, 2, 1]


def test_a_horse_makes_others_see_its_owner_farther_but_not_the_reverse(scene):
    table = scene(_, seat(front="horse"))
    assert (table.distances(0)[1], table.distances(1)[0]) == (2, 1)


def test_a_scope_brings_others_nearer_but_never_below_one(scene):
    table = scene(seat(front="scope"), seats=7)
    assert (table.distances(0), table.distances(2)[0]) == ([None, 1, 1, 2, 2, 1, 1], 2)


def test_a_scope_cancels_a_neighbours_horse(scene):
    assert scene(seat(front="scope"), seat(front="horse")).distances(0)[1] == 1


@pytest.mark.parametrize(
    ("weapon", "reach"),
    [("", 1), ("volcanic", 1), ("sawed-off", 2), ("rifle", 3), ("carbine", 4), ("long-rifle", 5)],
)
def test_a_shot_reaches_as_far_as_the_weapon(scene, weapon, reach):
    table = scene(
        seat(hand="shot", front=weapon),
        _,
        _,
        seat("pass-shadow"),
        _,
        seat("pass-shadow", front="horse"),
        seats=8,
    )
    far = table.distances(0)
    assert far == [None, 1, 2, 5, 4, 6, 2, 1]
    assert table.targets("shot") == [other for other in range(1, 8) if far[other] <= reach]
    assert table.view(0).state.range == reach
    assert table.refusal("play", card="shot", target=5) == "INVALID_TARGET"
