import pytest

from tests.games.bang.scene import DEAD, _, seat

HEART, BLAST, DULL = "flask:6h", "ricochet:2s", "shot:2d"


def starting(scene, player, deck, *others, **more):
    return scene(_, player, *others, turn=1, starting=True, deck=deck, **more)


def test_lucky_cover_cancels_the_hit_unasked_and_turns_no_card(scene):
    table = scene(seat(hand="shot"), seat(hand="ricochet", front="cover"), flips=[1])
    deck = table.state.deck
    table.play("shot", 1)
    assert (table.asked, table.hearts[1], table.hand(1), table.state.deck) == (
        ("play", 0),
        4,
        ["ricochet"],
        deck,
    )


def test_after_unlucky_cover_a_ricochet_can_still_be_played(scene):
    table = scene(seat(hand="shot"), seat(hand="ricochet", front="cover"), flips=[0]).play("shot", 1)
    assert table.answer("ricochet").hearts[1] == 4


@pytest.mark.parametrize(("character", "saves"), [("plain", 2), ("lucky", 3)])
def test_cover_saves_half_the_time_and_three_times_in_four_for_lucky(scene, character, saves):
    tables = [
        scene(seat(hand="shot"), seat(character, front="cover"), flips=[a, b]) for a in (0, 1) for b in (0, 1)
    ]
    assert sum(table.play("shot", 1).hearts[1] == 4 for table in tables) == saves


@pytest.mark.parametrize(("top", "hearts"), [(HEART, 4), (DULL, 3)])
def test_in_old_classic_cover_works_on_a_heart_from_the_deck(scene, top, hearts):
    table = scene(seat(hand="shot"), seat(front="cover"), mode="old-classic", deck=top).play("shot", 1)
    assert (table.hearts[1], table.told("checked")[0].cards) == (hearts, (top,))


def test_a_heart_breaks_out_of_jail_and_the_jail_is_discarded(scene):
    table = starting(scene, seat(front="jail:js"), HEART)
    assert (table.asked, table.counts[1], table.state.discards) == (("play", 1), 2, (HEART, "jail:js"))


def test_a_jailed_player_draws_two_and_goes_straight_to_discarding(scene):
    table = starting(scene, seat(hand="duel raid horse", front="jail"), DULL)
    assert (table.asked, table.legal.discard, table.front(1)) == (("discard", 1), 1, [])
    assert table.time_out().asked == ("play", 2)


def test_a_jailed_players_drawing_ability_still_works(scene):
    table = starting(scene, seat("three-eyes", front="jail"), DULL)
    assert table.asked == ("look", 1)
    assert table.time_out().asked == ("play", 2)


def test_in_old_classic_jail_skips_the_whole_turn(scene):
    table = starting(scene, seat(hand="duel raid", front="jail", hearts=1), DULL, mode="old-classic")
    assert (table.asked, table.counts[1], table.front(1)) == (("play", 2), 2, [])


def test_dynamite_is_first_checked_on_its_players_next_turn(scene):
    table = scene(seat(hand="dynamite")).play("dynamite")
    assert [bool(table.send("endTurn").told("checked")) for _turn in range(5)] == [False] * 4 + [True]


@pytest.mark.parametrize("top", [BLAST, "wagon:9s"])
def test_dynamite_explodes_on_two_to_nine_of_spades_for_three_damage(scene, top):
    table = starting(scene, seat(front="dynamite"), top)
    assert (table.hearts[1], table.asked, table.state.discards) == (1, ("play", 1), (top, "dynamite:2h"))


@pytest.mark.parametrize("top", [DULL, "jail:10s", "scope:as"])
def test_otherwise_dynamite_passes_to_the_next_living_seat(scene, top):
    table = starting(scene, seat(front="dynamite"), top, DEAD)
    assert (table.hearts[1], table.front(1), table.front(3)) == (4, [], ["dynamite"])


def test_dynamite_is_checked_before_jail(scene):
    table = starting(scene, seat(front="jail dynamite"), f"{BLAST} {HEART}")
    assert [(check.check, check.lucky) for check in table.told("checked")] == [
        ("dynamite", False),
        ("jail", True),
    ]


def test_a_flask_does_not_answer_dynamite_and_the_turn_passes_on(scene):
    table = starting(scene, seat(hand="flask", front="dynamite jail", hearts=1), BLAST)
    assert (table.player(1).alive, table.asked) == (False, ("upgrade", 0))
    assert table.time_out().asked == ("play", 2)


def test_with_no_card_to_turn_a_check_matches_nothing(scene):
    table = starting(scene, seat(front="dynamite jail"), "", rest=4)
    assert [(check.cards, check.lucky) for check in table.told("checked")][:2] == [((), True), ((), False)]


@pytest.mark.parametrize(
    ("card", "deck", "lucky"),
    [
        ("jail", f"{DULL} {HEART}", True),
        ("jail", f"{HEART} {DULL}", True),
        ("jail", f"{DULL} {BLAST}", False),
        ("dynamite", f"{BLAST} {DULL}", True),
        ("dynamite", f"{DULL} {BLAST}", True),
        ("dynamite", f"{BLAST} wagon:9s", False),
    ],
)
def test_lucky_turns_two_cards_and_the_better_is_taken_for_him(scene, card, deck, lucky):
    (check,) = starting(scene, seat("lucky", front=card), deck).told("checked")
    assert (check.cards, check.lucky) == (tuple(deck.split()), lucky)
