import pytest

from tests.games.bang.scene import _, seat

BLAST = "ricochet:2s"
SHOOTER = seat(hand="shot")


@pytest.mark.parametrize(("hearts", "drawn"), [(4, 1), (3, 2), (2, 2)])
def test_stone_leopard_draws_one_for_a_hit_or_two_if_left_at_two_hearts_or_less(scene, hearts, drawn):
    assert (
        scene(SHOOTER, seat("stone-leopard", hearts=hearts, max_hearts=4)).play("shot", 1).counts[1] == drawn
    )


@pytest.mark.parametrize(("mode", "drawn"), [("classic", 2), ("old-classic", 3)])
def test_dynamite_is_one_hit_for_stone_leopard_but_a_card_a_heart_in_old_classic(scene, mode, drawn):
    table = scene(seat("stone-leopard", front="dynamite"), seats=4, mode=mode, deck=BLAST, starting=True)
    assert (table.hearts[0], table.counts[0]) == (2, drawn + 2)


def test_in_old_classic_stone_leopard_has_four_hearts_and_draws_one_for_a_shot(scene):
    assert scene(_, seat("stone-leopard"), mode="old-classic").hearts[1] == 4
    assert scene(SHOOTER, seat("stone-leopard", hearts=2), mode="old-classic").play("shot", 1).counts[1] == 1


@pytest.mark.parametrize("character", ["stone-leopard", "tollman", "empty-hands", "vulture-jr", "scavenger"])
def test_a_dead_character_gains_no_card(scene, character):
    table = (
        scene(seat(hand="shot duel"), _, _, _, seat(character, "raid", hearts=1))
        .play("shot", 4)
        .send("takeHit")
    )
    assert (table.counts, table.told("drew"), table.told("took")) == ([1, 0, 0, 0, 0], [], [])


@pytest.mark.parametrize(
    ("second", "drawn"), [("shot:2d", 3), ("flask:6h", 3), ("shot:2c", 2), ("shot:2s", 2)]
)
def test_red_suit_shows_the_second_card_and_a_red_one_earns_one_hidden_card_and_no_more(scene, second, drawn):
    table = scene(seat("red-suit"), deck=f"toss:kh {second} raid:kd raid:ad", starting=True)
    assert (table.counts[0], [event.card for event in table.told("showed")]) == (drawn, [second])


def test_two_faced_answers_a_shot_with_a_shot(scene):
    assert scene(SHOOTER, seat("two-faced", "shot")).play("shot", 1).answer("shot").hearts[1] == 4


def test_two_faced_fires_a_ricochet_which_uses_the_shot_limit(scene):
    table = scene(seat("two-faced", "ricochet ricochet shot")).play("ricochet", 1)
    assert (table.hearts[1], list(table.legal.unplayable.values())) == (3, ["SHOT_LIMIT"] * 2)


@pytest.mark.parametrize(("card", "target"), [("duel", 1), ("raid", None)])
def test_two_faced_answers_a_duel_or_a_raid_with_a_ricochet(scene, card, target):
    assert (
        scene(seat(hand=card), seat("two-faced", "ricochet")).play(card, target).answer("ricochet").hearts[1]
        == 4
    )


@pytest.mark.parametrize(("card", "target"), [("shot", 1), ("duel", 1), ("raid", None), ("buckshot", None)])
def test_tollman_takes_a_card_from_whoever_hits_him(scene, card, target):
    table = scene(seat(hand=f"{card} flask"), seat("tollman")).play(card, target)
    assert (table.hand(0), table.hand(1)) == ([], ["flask"])


def test_tollman_who_loses_his_own_duel_takes_from_the_winner_and_not_from_himself(scene):
    table = (
        scene(seat("tollman", "duel jail"), seat(hand="shot flask"))
        .play("duel", 1)
        .answer("shot")
        .send("takeHit")
    )
    assert (table.hand(0), table.hand(1)) == (["jail", "flask"], [])


def test_tollman_takes_nothing_from_an_empty_hand_or_for_dynamite(scene):
    assert scene(SHOOTER, seat("tollman")).play("shot", 1).told("took") == []
    table = scene(seat("tollman", "duel", "dynamite"), SHOOTER, seats=4, deck=BLAST, starting=True)
    assert (table.hearts[0], table.told("took")) == (2, [])


def test_grip_may_take_the_first_card_from_any_other_hand(scene):
    table = scene(seat("grip"), _, seat(hand="flask"), deck="duel raid", starting=True)
    assert [(draw.from_, draw.target) for draw in table.legal.draws] == [("deck", None), ("hand", 2)]
    assert table.refusal("draw", **{"from": "hand", "target": 1}) == "INVALID_DRAW"
    assert table.send("draw", **{"from": "hand", "target": 2}).hand(0) == ["flask", "duel"]


@pytest.mark.parametrize("character", ["grip", "vulture-jr"])
def test_grip_and_vulture_jr_choose_only_when_their_source_has_a_card(scene, character):
    assert scene(seat(character, "shot"), starting=True).asked == ("play", 0)


@pytest.mark.parametrize("front", ["", "cover"])
def test_iron_brow_has_one_cover_check_with_or_without_the_card(scene, front):
    assert scene(SHOOTER, seat("iron-brow", front=front), flips=[1]).play("shot", 1).hearts[1] == 4
    assert scene(SHOOTER, seat("iron-brow", front=front), flips=[0, 1]).play("shot", 1).hearts[1] == 3


def test_three_eyes_keeps_two_of_three_and_puts_one_back_on_top(scene):
    table = scene(seat("three-eyes"), deck="duel:qd raid:kd jail:js", starting=True)
    assert table.legal.look == ("duel:qd", "raid:kd", "jail:js")
    assert table.refusal("putBack", card="shot") == "INVALID_PICK"
    assert (table.send("putBack", card="duel").hand(0), table.state.deck[0]) == (["raid", "jail"], "duel:qd")


def test_pass_shadow_is_two_farther_and_three_with_a_horse(scene):
    assert scene(_, seat("pass-shadow")).distances(0)[1] == 3
    assert scene(_, seat("pass-shadow", front="horse")).distances(0)[1] == 4


def test_vulture_jr_may_take_the_first_card_from_the_top_of_the_discards(scene):
    table = scene(seat("vulture-jr"), deck="duel", discards="raid flask", starting=True)
    assert table.send("draw", **{"from": "discard"}).hand(0) == ["flask", "duel"]


def test_vulture_jr_draws_two_when_someone_is_eliminated(scene):
    assert scene(SHOOTER, _, seat("vulture-jr"), _, seat(hearts=1)).play("shot", 4).counts[2] == 2


@pytest.mark.parametrize("character", ["eagle-eye", "mad-dog"])
def test_eagle_eye_and_mad_dog_see_one_nearer_and_two_with_a_scope(scene, character):
    assert scene(seat(character), seats=8).distances(0)[4] == 3
    assert scene(seat(character, front="scope"), seats=8).distances(0)[4] == 2


def test_mad_dog_has_no_shot_limit(scene):
    assert (
        scene(seat("mad-dog", "shot shot shot")).play("shot", 2).play("shot", 2).play("shot", 2).hearts[2]
        == 1
    )


def test_bonesetter_trades_two_cards_for_a_heart_repeatedly_up_to_his_maximum(scene):
    table = scene(seat("bonesetter", "shot shot duel duel raid raid", hearts=3))
    assert table.refusal("heal", cards=["shot"]) == "WRONG_COUNT"
    table.send("heal", cards=["shot", "shot"]).send("heal", cards=["duel", "duel"])
    assert (table.hearts[0], table.refusal("heal", cards=["raid", "raid"])) == (5, "CANNOT_HEAL")


def test_bonesetter_heals_off_turn_before_the_hit_which_still_has_to_be_answered(scene):
    table = scene(SHOOTER, seat("bonesetter", "duel raid jail", hearts=1)).play("shot", 1)
    assert table.send("heal", cards=["duel", "raid"]).asked == ("shot", 1)
    assert table.send("takeHit").hearts[1] == 1


def test_bonesetter_who_spends_his_last_cards_under_attack_is_not_left_at_an_empty_prompt(scene):
    table = scene(SHOOTER, seat("bonesetter", "duel raid", hearts=1)).play("shot", 1)
    assert (table.send("heal", cards=["duel", "raid"]).asked, table.hearts[1]) == (("play", 0), 1)


def test_bonesetter_may_heal_instead_of_discarding(scene):
    table = scene(seat("bonesetter", "duel raid jail", hearts=2)).send("endTurn")
    assert table.send("heal", cards=["duel", "raid"]).asked == ("play", 1)


def test_bonesetter_is_asked_before_dynamite_only_if_hurt_and_holding_two_cards(scene):
    def start(hand, hearts):
        return scene(
            _, seat("bonesetter", hand, "dynamite", hearts=hearts), deck=BLAST, turn=1, starting=True
        )

    assert start("duel raid", 5).asked == start("duel", 4).asked == ("play", 1)
    assert start("duel raid", 3).send("heal", cards=["duel", "raid"]).hearts[1] == 1
    assert start("duel raid", 3).send("checkDynamite").hearts[1] == 0


def test_double_barrels_point_blank_shot_takes_two_ricochets_one_at_a_time(scene):
    table = scene(seat("double-barrel", "shot"), seat(hand="ricochet ricochet")).play("shot", 1)
    assert [
        table.view(None).state.decision.needed,
        table.answer("ricochet").view(None).state.decision.needed,
    ] == [2, 1]
    assert table.answer("ricochet").hearts[1] == 4
    assert (
        scene(seat("double-barrel", "shot"), seat(hand="ricochet"))
        .play("shot", 1)
        .answer("ricochet")
        .hearts[1]
        == 3
    )


def test_cover_counts_as_one_ricochet_against_double_barrel(scene):
    table = scene(seat("double-barrel", "shot"), seat(hand="ricochet", front="cover"), flips=[1]).play(
        "shot", 1
    )
    assert table.answer("ricochet").hearts[1] == 4


def test_a_flask_cancels_the_whole_of_double_barrels_hit(scene):
    table = (
        scene(seat("double-barrel", "shot"), seat(hand="flask duel", hearts=1))
        .play("shot", 1)
        .answer("flask")
    )
    assert (table.hearts[1], table.asked) == (1, ("play", 0))


@pytest.mark.parametrize(
    ("card", "front", "target", "needed"),
    [
        ("shot", "rifle", 2, 1),
        ("shot", "scope", 2, 2),
        ("shot", "rifle", 1, 1),
        ("buckshot", "scope", None, 1),
    ],
)
def test_double_barrel_applies_to_shots_only_at_the_distance_that_he_sees(scene, card, front, target, needed):
    table = scene(seat("double-barrel", card, front), seat(hand="duel", front="horse"), seat(hand="duel"))
    assert table.play(card, target).view(None).state.decision.needed == needed


def test_empty_hands_draws_as_soon_as_her_last_card_is_played_or_taken(scene):
    assert scene(seat("empty-hands", "horse"), deck="duel").play("horse").hand(0) == ["duel"]
    assert scene(seat(hand="snatch"), seat("empty-hands", "raid"), deck="duel").play("snatch", 1).hand(1) == [
        "duel"
    ]


def test_empty_hands_draws_in_mid_duel(scene):
    table = scene(seat(hand="duel shot"), seat("empty-hands", "shot"), deck="shot").play("duel", 1)
    assert table.answer("shot").answer("shot").answer("shot").hearts[:2] == [3, 4]


@pytest.mark.parametrize(
    ("card", "target", "held"), [("wagon", None, 2), ("bazaar", None, 1), ("snatch", 1, 1)]
)
def test_a_cards_own_gain_comes_before_empty_hands_draw(scene, card, target, held):
    assert scene(seat("empty-hands", card), SHOOTER).play(card, target).counts[0] == held


def test_empty_hands_draws_again_when_tollman_takes_her_new_card(scene):
    table = scene(seat("empty-hands", "shot"), seat("tollman"), deck="duel raid").play("shot", 1)
    assert (table.hand(0), table.hand(1)) == (["raid"], ["duel"])


def test_scavenger_takes_everything_into_his_hand(scene):
    table = scene(SHOOTER, _, seat("scavenger"), _, seat(hand="duel", front="rifle jail dynamite", hearts=1))
    table.play("shot", 4).send("takeHit")
    assert (table.hand(2), table.front(2)) == (["duel", "rifle", "jail", "dynamite"], [])


def test_scavenger_does_not_get_dynamite_that_just_exploded(scene):
    table = scene(
        seat("scavenger"), _, seat(front="horse dynamite", hearts=3), turn=2, deck=BLAST, starting=True
    )
    assert table.hand(0) == ["horse"]
