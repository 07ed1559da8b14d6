import pytest

from games.bang.game import GAME
from tests.games.bang.scene import DEAD, _, seat

GUNMAN = seat(hand="shot", front="long-rifle")
DYING = seat(hearts=1)
BLAST = "ricochet:2s"


def killed(scene, victim, killer=GUNMAN, **more):
    """Seat 0 shoots the Raider in seat 2."""
    return scene(killer, _, victim, **more).play("shot", 2)


def test_at_zero_hearts_the_role_is_revealed_and_the_cards_are_discarded(scene):
    table = killed(scene, seat(hand="duel:qd", front="rifle horse:8h", hearts=1)).send("takeHit")
    assert (table.player(2).alive, table.player(2).role, GAME.is_out(table.state, 2)) == (
        False,
        "raider",
        True,
    )
    assert table.state.discards[1:] == ("duel:qd", "rifle:kc", "horse:8h")


def test_the_eliminator_gets_a_star_and_picks_an_upgrade(scene):
    table = killed(scene, DYING)
    assert (table.player(0).stars, table.counts[0], table.asked) == (1, 0, ("upgrade", 0))
    assert table.legal.upgrades == ("sharpshooter", "toughness", "instinct")


def test_sharpshooter_adds_range_and_stacks(scene):
    table = killed(scene, DYING, seat(hand="shot", upgrades=("sharpshooter",)))
    assert table.send("upgrade", upgrade="sharpshooter").view(0).state.range == 3


def test_toughness_adds_a_heart_and_a_maximum_and_stacks_even_at_high_noon(scene):
    table = killed(scene, DYING, seat(hand="shot", front="rifle", hearts=2, upgrades=("toughness",)), round=8)
    player = table.send("upgrade", upgrade="toughness").player(0)
    assert (player.hearts, player.max_hearts) == (3, 5)


@pytest.mark.parametrize(
    "killer", [seat("three-eyes", "shot", "rifle"), seat(hand="shot", front="rifle", upgrades=("instinct",))]
)
def test_instinct_is_offered_once_and_never_to_three_eyes(scene, killer):
    table = killed(scene, DYING, killer)
    assert table.legal.upgrades == ("sharpshooter", "toughness")
    assert table.refusal("upgrade", upgrade="instinct") == "INVALID_UPGRADE"


def test_instinct_applies_to_the_start_of_turn_draw_only_and_puts_a_card_back_on_top(scene):
    table = scene(seat(upgrades=("instinct",)), deck="wagon duel raid jail", starting=True).send(
        "putBack", card="duel"
    )
    assert table.play("wagon").hand(0) == ["raid", "duel", "jail"]


@pytest.mark.parametrize(
    ("character", "own"), [("grip", {"from": "hand", "target": 1}), ("vulture-jr", {"from": "discard"})]
)
def test_grip_and_vulture_jr_use_instinct_or_their_own_draw(scene, character, own):
    def start():
        return scene(
            seat(character, upgrades=("instinct",)), seat(hand="duel"), discards="raid", starting=True
        )

    assert start().send("draw").asked == ("look", 0)
    assert start().send("draw", **own).asked == ("play", 0)


def test_red_suit_with_instinct_shows_the_second_card_kept(scene):
    table = scene(seat("red-suit", upgrades=("instinct",)), deck="scope rifle raid:kd", starting=True)
    assert table.send("putBack", card="scope").hand(0) == ["rifle", "raid", "scope"]


def test_a_victim_with_stars_gives_two_stars_two_picks_and_a_card_for_each_of_theirs(scene):
    table = killed(scene, seat(hearts=1, stars=3))
    assert (table.player(0).stars, table.player(2).stars, table.counts[0]) == (2, 2, 3)
    assert [table.time_out().asked, table.time_out().asked] == [("upgrade", 0), ("play", 0)]


def test_in_a_duel_the_eliminator_is_the_other_duellist_and_the_turn_passes_on(scene):
    table = (
        scene(_, _, seat(hand="duel", hearts=1), _, seat(hand="shot"), turn=2).play("duel", 4).answer("shot")
    )
    assert table.asked == ("upgrade", 4)
    assert table.time_out().asked == ("play", 3)


def test_dynamite_credits_nobody_not_even_the_previous_attacker(scene):
    table = scene(GUNMAN, seat(front="dynamite"), seats=7, deck=BLAST).play("shot", 1).send("endTurn")
    assert table.told("eliminated")[0].by is None
    assert (table.player(0).stars, table.front(0), table.asked) == (0, ["long-rifle"], ("play", 2))


def test_last_bullet_comes_once_when_the_last_deputy_falls(scene):
    table = scene(_, DYING, DYING, seat("mad-dog", "shot shot shot", "rifle"), DYING, seats=7, turn=3)
    stars = []
    for victim in (1, 2, 4):
        table.play("shot", victim)
        while table.asked[0] == "upgrade":
            table.time_out()
        stars.append(table.player(0).stars)
    assert (stars, len(table.player(0).upgrades)) == ([0, 1, 1], 1)


def test_last_bullet_never_comes_at_four_seats(scene):
    assert scene(_, GUNMAN, DYING, seats=4, turn=1).play("shot", 2).player(0).stars == 0


def test_last_bullet_counts_real_deputies_only(scene):
    assert scene(_, DYING, GUNMAN, mode="double-agent", turn=2).play("shot", 1).player(0).stars == 1
    assert scene(_, _, GUNMAN, _, DYING, mode="double-agent", turn=2).play("shot", 4).player(0).stars == 0


@pytest.mark.parametrize("mode", ["classic", "old-classic"])
def test_a_marshal_who_eliminates_his_deputy_discards_hand_cards_in_play_and_weapon(scene, mode):
    table = scene(seat(hand="shot duel", front="rifle horse"), DYING, mode=mode).play("shot", 1)
    assert (table.hand(0), table.front(0)) == ([], [])


@pytest.mark.parametrize("character", ["scavenger", "vulture-jr"])
def test_the_penalty_comes_after_the_scavengers_loot_the_vultures_draw_and_the_bounty(scene, character):
    table = scene(seat(character, "shot"), seat(front="cover", hearts=1, stars=2)).play("shot", 1)
    assert (table.hand(0), table.told("discarded")[-1].reason) == ([], "penalty")


def test_eliminating_the_agent_carries_no_penalty(scene):
    table = scene(GUNMAN, _, _, _, DYING, mode="double-agent").play("shot", 4)
    assert (table.front(0), table.player(4).role) == (["long-rifle"], "double-agent")


def test_an_elimination_runs_in_order_and_then_the_attack_goes_on(scene):
    victim = seat(front="cover", hearts=1, stars=1)
    table = scene(seat(hand="raid"), victim, seat("vulture-jr"), seat("scavenger")).play("raid")
    order = [getattr(event, "reason", event.type) for event in table.events[2:]]
    assert order == [
        "eliminated",
        "inherited",
        "ability",
        "bounty",
        "penalty",
        "glory",
        "bounty",
        "last-bullet",
    ]
    assert [table.time_out().asked for _pick in range(3)] == [("upgrade", 0), ("upgrade", 0), ("raid", 2)]


def test_in_old_classic_there_are_no_stars_and_only_a_raider_is_worth_three_cards(scene):
    table = killed(scene, DYING, mode="old-classic")
    assert (table.player(0).stars, table.counts[0], table.asked) == (0, 3, ("play", 0))
    table = scene(_, DYING, GUNMAN, mode="old-classic", turn=2).play("shot", 1)
    assert (table.counts[2], table.told("starred")) == (0, [])


def test_the_law_wins_when_no_raider_or_loner_is_left_and_so_does_a_dead_deputy(scene):
    assert scene(GUNMAN, DEAD, DYING, DEAD, _).play("shot", 2).state.result is None
    assert scene(GUNMAN, DEAD, DYING, DEAD, DEAD).play("shot", 2).outcome == ("law", [0, 1])


def test_all_raiders_win_when_the_marshal_falls_dead_ones_too(scene):
    assert scene(DYING, _, GUNMAN, DEAD, turn=2).play("shot", 0).outcome == ("raiders", [2, 3])


def test_dead_raiders_win_if_the_marshal_falls_with_a_deputy_and_the_loner_alive(scene):
    assert scene(DYING, _, DEAD, DEAD, GUNMAN, turn=4).play("shot", 0).outcome == ("raiders", [2, 3])


@pytest.mark.parametrize("mode", ["classic", "partners", "old-classic"])
def test_the_loner_wins_as_the_only_living_player(scene, mode):
    assert scene(DYING, DEAD, DEAD, DEAD, GUNMAN, turn=4, mode=mode).play("shot", 0).outcome == ("loner", [4])


@pytest.mark.parametrize(
    ("mode", "other", "outcome"),
    [
        ("classic", DEAD, ("loner", [7])),
        ("classic", _, ("raiders", [3, 4, 5])),
        ("partners", DEAD, ("partners", [6, 7])),
        ("partners", _, ("partners", [6, 7])),
    ],
)
def test_two_loners_win_together_only_in_partners_where_their_win_is_tested_first(
    scene, mode, other, outcome
):
    assert scene(DYING, *[DEAD] * 5, other, GUNMAN, turn=7, mode=mode).play("shot", 0).outcome == outcome


def test_the_agent_wins_with_the_raiders_even_when_out(scene):
    assert scene(DYING, _, GUNMAN, _, DEAD, mode="double-agent", turn=2).play("shot", 0).outcome == (
        "raiders",
        [2, 4],
    )


def test_the_law_must_remove_the_agent_too(scene):
    assert scene(GUNMAN, _, DYING, DEAD, _, mode="double-agent").play("shot", 2).state.result is None
    assert scene(GUNMAN, _, DEAD, DEAD, DYING, mode="double-agent").play("shot", 4).outcome == ("law", [0, 1])


@pytest.mark.parametrize(
    ("roles", "outcome"),
    [
        ("deputy marshal raider raider loner", ("raiders", [2, 3])),
        ("deputy raider marshal raider loner", ("law", [0, 2])),
    ],
)
def test_an_area_attack_that_would_fell_both_sides_stops_at_the_first_win(scene, roles, outcome):
    table = scene(seat(hand="buckshot"), DYING, DYING, DEAD, DEAD, roles=roles).play("buckshot")
    assert (table.outcome, table.hearts[2]) == (outcome, 1)


def test_a_winning_elimination_stops_at_once_with_no_pick_pending_and_every_role_shown(scene):
    table = scene(seat(hearts=1, stars=1), seat("vulture-jr"), GUNMAN, turn=2).play("shot", 0)
    assert [event.type for event in table.events] == ["played", "hit", "eliminated", "gameOver"]
    seen = table.view(None).state
    assert (seen.decision, tuple(player.role for player in seen.players)) == (None, table.state.roles)
