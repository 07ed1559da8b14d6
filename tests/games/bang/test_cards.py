import pytest

from tests.games.bang.scene import DEAD, _, seat


def test_a_shot_deals_one_damage_and_is_discarded(scene):
    table = scene(seat(hand="shot:2d")).play("shot", 1)
    assert (table.hearts, table.view(None).state.discard_top) == ([4, 3, 4, 4, 4], "shot:2d")


def test_a_ricochet_cancels_a_shot(scene):
    table = scene(seat(hand="shot"), seat(hand="ricochet")).play("shot", 1).answer("ricochet")
    assert (table.hearts[1], table.hand(1), table.asked) == (4, [], ("play", 0))


def test_a_ricochet_cannot_be_played_on_ones_own_turn(scene):
    assert scene(seat(hand="ricochet")).refusal("play", card="ricochet", target=1) == "ANSWER_ONLY"


def test_a_seat_under_attack_is_asked_even_with_nothing_useful_and_can_take_the_hit(scene):
    table = scene(seat(hand="shot"), seat(hand="duel")).play("shot", 1)
    assert (table.asked, table.legal.actions) == (("shot", 1), ("takeHit",))
    assert table.refusal("answer", card="duel") == "INVALID_ANSWER"
    assert table.send("takeHit").hearts[1] == 3


def test_taking_the_hit_is_offered_beside_a_ricochet(scene):
    assert scene(seat(hand="shot"), seat(hand="ricochet")).play("shot", 1).legal.actions == (
        "answer",
        "takeHit",
    )


def test_a_flask_heals_one_heart_but_not_above_the_maximum(scene):
    table = scene(seat(hand="flask flask", hearts=3)).play("flask")
    assert (table.hearts[0], table.refusal("play", card="flask")) == (4, "NOT_HURT")


@pytest.mark.parametrize(("card", "target"), [("shot", 1), ("buckshot", None)])
def test_a_flask_on_the_last_heart_cancels_a_shot_or_buckshot(scene, card, target):
    assert (
        scene(seat(hand=card), seat(hand="flask", hearts=1)).play(card, target).answer("flask").hearts[1] == 1
    )


def test_a_flask_is_no_answer_above_one_heart(scene):
    assert scene(seat(hand="shot"), seat(hand="flask", hearts=2)).play("shot", 1).legal.answers == ()


def test_a_flask_is_no_answer_with_two_alive_or_at_high_noon(scene):
    cast = seat(hand="shot"), DEAD, seat(hand="flask", hearts=1), DEAD
    assert scene(*cast, _).play("shot", 2).legal.answers != ()
    assert scene(*cast, DEAD).play("shot", 2).legal.answers == ()
    assert scene(*cast, _, round=8).play("shot", 2).legal.answers == ()


@pytest.mark.parametrize(("card", "target"), [("duel", 1), ("raid", None)])
def test_neither_flask_nor_ricochet_nor_cover_stops_a_duel_or_a_raid(scene, card, target):
    table = scene(seat(hand=card), seat(hand="flask ricochet", front="cover", hearts=1), flips=[1]).play(
        card, target
    )
    assert (table.asked, table.legal.answers, table.told("checked")) == ((card, 1), (), [])


def test_with_two_alive_a_flask_heals_on_ones_own_turn_except_in_old_classic(scene):
    cast = seat(hand="flask", hearts=1), DEAD, _, DEAD, DEAD
    assert scene(*cast).play("flask").hearts[0] == 2
    assert scene(*cast, mode="old-classic").refusal("play", card="flask") == "TWO_LEFT"


@pytest.mark.parametrize(
    ("pick", "kind"), [("hand", "duel"), (None, "duel"), ("cover", "cover"), ("rifle", "rifle")]
)
def test_snatch_takes_from_the_hand_the_cards_in_play_or_the_weapon(scene, pick, kind):
    table = scene(seat(hand="snatch"), seat(hand="duel", front="cover rifle")).play("snatch", 1, pick)
    assert table.hand(0) == [kind]
    assert sorted([kind, *table.hand(1), *table.front(1)]) == ["cover", "duel", "rifle"]


def test_the_card_from_a_hand_is_random(scene):
    taken = set()
    for cursor in range(20):
        table = scene(seat(hand="snatch"), seat(hand="duel raid jail"))
        table.dice.cursor = cursor
        taken.update(table.play("snatch", 1).hand(0))
    assert taken == {"duel", "raid", "jail"}


def test_snatch_counts_horse_and_scope_but_not_weapons_or_sharpshooter(scene):
    rivals = seat(hand="shot", front="horse"), *[seat(hand="shot")] * 3
    assert scene(seat(hand="snatch", front="rifle", upgrades=("sharpshooter",)), *rivals).targets(
        "snatch"
    ) == [4]
    assert scene(seat(hand="snatch", front="scope"), *rivals).targets("snatch") == [1, 2, 3, 4]


@pytest.mark.parametrize(("pick", "kind"), [("hand", "duel"), ("horse", "horse"), ("rifle", "rifle")])
def test_toss_discards_from_the_hand_the_cards_in_play_or_the_weapon_at_any_distance(scene, pick, kind):
    table = scene(seat(hand="toss"), _, seat(hand="duel", front="horse rifle")).play("toss", 2, pick)
    assert table.view(None).state.discard_top.startswith(kind)
    assert (table.hand(0), len(table.hand(2) + table.front(2))) == ([], 2)


def test_only_toss_may_aim_at_ones_own_cards_and_only_at_those_in_play(scene):
    table = scene(
        seat(hand="toss snatch jail duel shot", front="dynamite"), roles="deputy marshal raider raider loner"
    )
    assert [kind for kind in table.hand(0) if 0 in table.targets(kind)] == ["toss"]
    assert table.refusal("play", card="toss", target=0, pick="hand") == "INVALID_PICK"
    assert table.play("toss", 0, "dynamite").front(0) == []


def test_a_card_that_would_do_nothing_is_not_playable(scene):
    table = scene(seat(hand="snatch toss saloon flask"))
    assert list(table.legal.unplayable.values()) == ["NO_TARGET", "NO_TARGET", "NOT_HURT", "NOT_HURT"]
    assert table.legal.actions == ("endTurn",)
    table = scene(seat(hand="wagon caravan bazaar"), rest=4)
    assert set(table.legal.unplayable.values()) == {"NO_CARDS_LEFT"}


def test_in_a_duel_the_target_discards_first_and_whoever_cannot_loses_a_heart(scene):
    table = scene(seat(hand="duel shot"), _, seat(hand="shot shot")).play("duel", 2)
    order = [table.asked, table.answer("shot").asked, table.answer("shot").asked, table.answer("shot").asked]
    assert order == [("duel", 2), ("duel", 0), ("duel", 2), ("play", 0)]
    assert table.hearts == [3, 4, 4, 4, 4]


def test_a_duellist_may_give_up_with_a_shot_in_hand(scene):
    assert scene(seat(hand="duel"), seat(hand="shot")).play("duel", 1).send("takeHit").hearts[:2] == [4, 3]


def test_duel_discards_do_not_use_the_shot_limit(scene):
    table = (
        scene(seat(hand="duel shot shot"), seat(hand="shot")).play("duel", 1).answer("shot").answer("shot")
    )
    assert table.play("shot", 1).hearts[1] == 2


def test_a_raid_costs_every_other_player_a_shot_or_a_heart(scene):
    table = (
        scene(seat(hand="raid"), seat(hand="shot"), seat(hand="shot"))
        .play("raid")
        .answer("shot")
        .send("takeHit")
    )
    assert (table.hearts, table.counts) == ([4, 4, 3, 3, 3], [0, 0, 1, 0, 0])


@pytest.mark.parametrize("card", ["raid", "buckshot"])
def test_area_attacks_go_clockwise_one_target_at_a_time(scene, card):
    other = seat(hand="flask")
    table = scene(other, other, seat(hand=card), other, other, turn=2).play(card)
    for done, target in enumerate([3, 4, 0, 1]):
        assert (table.asked, table.hearts.count(3)) == ((card, target), done)
        table.send("takeHit")
    assert table.asked == ("play", 2)


def test_buckshot_is_answered_like_a_shot_at_any_distance_and_leaves_the_shot_unused(scene):
    table = scene(
        seat(hand="buckshot shot"), seat(hand="ricochet"), seat(front="cover"), seat(front="horse"), flips=[1]
    )
    assert table.play("buckshot").answer("ricochet").hearts == [4, 4, 4, 3, 3]
    assert table.targets("shot") == [1, 4]


@pytest.mark.parametrize(
    ("card", "drawn"), [("wagon", ["duel", "raid"]), ("caravan", ["duel", "raid", "jail"])]
)
def test_a_wagon_draws_two_and_a_caravan_three(scene, card, drawn):
    assert scene(seat(hand=card), deck="duel raid jail").play(card).hand(0) == drawn


def test_a_bazaar_deals_every_living_player_a_card_clockwise_from_its_player(scene):
    table = scene(_, _, seat(hand="bazaar"), DEAD, turn=2, deck="duel raid jail horse").play("bazaar")
    assert [table.hand(who) for who in range(5)] == [["jail"], ["horse"], ["duel"], [], ["raid"]]


def test_a_saloon_heals_every_living_player_who_is_hurt(scene):
    assert scene(seat(hand="saloon", hearts=2), seat(hearts=1), DEAD).play("saloon").hearts == [3, 2, 0, 4, 4]


def test_a_new_weapon_replaces_the_old_which_is_discarded(scene):
    table = scene(seat(hand="rifle", front="volcanic:10s")).play("rifle")
    assert (table.front(0), table.state.discards) == (["rifle"], ("volcanic:10s",))


def test_a_volcanic_lifts_the_shot_limit_while_it_is_in_play(scene):
    table = scene(seat(hand="shot shot shot volcanic rifle")).play("shot", 1).play("volcanic").play("shot", 1)
    assert table.play("rifle").refusal("play", card="shot", target=1) == "SHOT_LIMIT"


@pytest.mark.parametrize("card", ["cover", "horse", "sawed-off"])
def test_nobody_has_two_cards_of_one_name_in_play(scene, card):
    assert scene(seat(hand=f"{card} {card}")).play(card).refusal("play", card=card) == "ALREADY_IN_PLAY"


def test_jail_reaches_anyone_but_the_marshal_and_the_jailed(scene):
    table = scene(_, seat(hand="jail"), seat(front="jail"), seat("pass-shadow"), turn=1)
    assert table.targets("jail") == [3, 4]
    assert table.play("jail", 3).front(3) == ["jail"]


def test_the_table_remembers_who_attacked_and_who_helped_whom(scene):
    table = scene(seat(hand="shot duel toss saloon raid"), _, seat(front="jail"))
    table.play("shot", 1).play("duel", 1).play("toss", 2, "jail").play("saloon").play("raid")
    assert (table.player(0).attacked, table.player(0).helped) == ((0, 2, 0, 0, 0), (0, 1, 1, 0, 0))
