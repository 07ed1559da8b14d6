from collections import Counter

import pytest

from games.bang.card_codes import corner, is_heart, is_red, kind_of, sets_off_dynamite
from games.bang.cards import DECK, KINDS
from games.bang.characters import CHARACTERS
from games.bang.game import GAME
from games.bang.state import BangOptions
from games.bang.write_reference import files
from games.dice import Dice
from games.selfplay import seed_from


def dealt(seats, mode="classic", seed=0):
    return GAME.setup(BangOptions(mode=mode), seats, Dice(seed_from(seed)))


def roles_seen(state, viewer):
    return {seat: p.role for seat, p in enumerate(GAME.view(state, viewer).state.players) if p.role}


def test_the_deck_has_80_cards_21_hearts_12_low_spades_and_40_red():
    tests = (bool, is_heart, sets_off_dynamite, is_red)
    assert [sum(map(test, DECK)) for test in tests] == [80, 21, 12, 40]
    assert len(KINDS) == 22


@pytest.mark.parametrize(
    ("kind", "faces"),
    {
        "shot": "2♠ 2♦ 3♦ 4♦ 5♦ 6♦ 7♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦ A♦ 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣ Q♥ K♥ A♥",
        "ricochet": "2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 10♣ J♣ Q♣ K♣ A♣",
        "flask": "6♥ 7♥ 8♥ 9♥ 10♥ J♥",
        "snatch": "8♥ J♥ Q♥ A♥",
        "toss": "K♥ 9♦ 10♦ J♦",
        "duel": "Q♦ 3♠ 8♣",
        "raid": "K♦ A♦",
        "wagon": "9♠ 9♠",
        "bazaar": "9♣ Q♠",
        "saloon": "5♥",
        "caravan": "3♥",
        "buckshot": "10♥",
        "jail": "10♠ J♠ 4♥",
        "cover": "Q♠ K♠",
        "horse": "8♥ 9♥",
        "scope": "A♠",
        "dynamite": "2♥",
        "volcanic": "10♠ 10♣",
        "sawed-off": "J♣ Q♣ K♠",
        "rifle": "K♣",
        "carbine": "A♣",
        "long-rifle": "8♠",
    }.items(),
)
def test_each_card_is_printed_with_its_suits_and_ranks(kind, faces):
    assert [corner(card) for card in DECK if kind_of(card) == kind] == faces.split()


def test_the_sixteen_characters_have_four_hearts_but_for_four_of_them():
    odd = {name: character.hearts for name, character in CHARACTERS.items() if character.hearts != 4}
    assert odd == {"stone-leopard": 3, "tollman": 3, "pass-shadow": 3, "bonesetter": 5}
    assert len(CHARACTERS) == 16


def test_the_default_table_is_five_seats_of_classic_with_30_seconds_a_decision():
    assert (len(GAME.default_plan), BangOptions().mode, BangOptions().turn_seconds) == (5, "classic", 30)
    assert (GAME.seats, GAME.table_rules.talk, GAME.table_rules.offline_seconds) == (range(4, 9), False, 8)
    assert list(GAME.table_rules.claims) == ["deputy", "raider", "loner"]


@pytest.mark.parametrize("mode", ["classic", "partners", "old-classic"])
@pytest.mark.parametrize(
    ("seats", "deputies", "raiders", "loners"),
    [(4, 0, 2, 1), (5, 1, 2, 1), (6, 1, 3, 1), (7, 2, 3, 1), (8, 2, 3, 2)],
)
def test_the_roles_depend_on_the_seat_count_and_everyone_sees_the_set(mode, seats, deputies, raiders, loners):
    state = dealt(seats, mode).state
    expected = Counter(marshal=1, deputy=deputies, raider=raiders, loner=loners)
    assert Counter(state.roles) == Counter(GAME.view(state, None).state.line_up) == expected


@pytest.mark.parametrize("seats", range(5, 9))
def test_the_double_agent_takes_the_place_of_one_raider(seats):
    classic, agent = Counter(dealt(seats).state.roles), Counter(dealt(seats, "double-agent").state.roles)
    assert (classic - agent, agent - classic) == ({"raider": 1}, {"double-agent": 1})


def test_double_agent_mode_plays_classic_at_four_seats():
    assert dealt(4, "double-agent") == dealt(4, "classic")


def test_roles_and_characters_are_dealt_at_random_and_characters_never_repeat():
    states = [dealt(8, seed=seed).state for seed in range(60)]
    assert {state.roles.index("marshal") for state in states} == set(range(8))
    assert {player.character for state in states for player in state.players} == set(CHARACTERS)
    assert all(len({player.character for player in state.players}) == 8 for state in states)


@pytest.mark.parametrize(
    ("mode", "seats", "bonus", "cards"),
    [
        ("classic", 4, 2, 0),
        ("classic", 5, 0, 0),
        ("classic", 6, 2, 2),
        ("classic", 7, 1, 1),
        ("classic", 8, 1, -1),
    ]
    + [("old-classic", seats, 1, 0) for seats in range(4, 9)],
)
def test_only_the_marshal_has_bonus_hearts_and_a_hand_unlike_his_hearts(mode, seats, bonus, cards):
    state, events = dealt(seats, mode)
    hands = {event.seat: event.count for event in events if event.type == "drew" and event.reason == "deal"}
    for seat, player in enumerate(state.players):
        marshal = player.role == "marshal"
        assert (
            player.hearts
            == player.max_hearts
            == CHARACTERS[player.character].hearts_in(mode) + bonus * marshal
        )
        assert hands[seat] == player.hearts + cards * marshal


def test_the_marshal_takes_the_first_turn_of_round_one():
    for seed in range(5):
        state = dealt(6, seed=seed).state
        assert (list(GAME.prompts(state)), state.round) == ([state.roles.index("marshal")], 1)


def test_a_player_sees_only_their_own_role_and_the_marshals():
    state = dealt(8).state
    public = {state.roles.index("marshal"): "marshal"}
    assert roles_seen(state, None) == public
    assert all(roles_seen(state, seat) == public | {seat: role} for seat, role in enumerate(state.roles))


def test_the_marshal_is_told_one_real_deputy_and_the_agent_and_sees_both_as_deputies():
    told_the_first = set()
    for seed in range(10):
        state = dealt(8, "double-agent", seed).state
        named = [
            seat for seat, role in roles_seen(state, state.roles.index("marshal")).items() if role == "deputy"
        ]
        assert sorted(state.roles[seat] for seat in named) == ["deputy", "double-agent"]
        told_the_first.add(state.roles.index("deputy") in named)
    assert told_the_first == {True, False}


def test_the_agent_knows_every_raider_and_each_raider_knows_only_the_agent():
    state = dealt(8, "double-agent").state
    known = {role: sorted(roles_seen(state, seat).values()) for seat, role in enumerate(state.roles)}
    assert known["double-agent"] == ["double-agent", "marshal", "raider", "raider"]
    assert known["raider"] == ["double-agent", "marshal", "raider"]
    assert known["deputy"] == ["deputy", "marshal"]


def test_the_deal_can_be_worked_out_from_the_rules_pages_account_of_the_dice():
    dice, (state, events) = Dice(seed_from(0)), dealt(5)
    assert list(state.roles) == dice.shuffled(["marshal", "deputy", "raider", "raider", "loner"])
    assert [player.character for player in state.players] == dice.shuffled(CHARACTERS)[:5]
    hands = [
        card for event in events if event.type == "drew" and event.reason == "deal" for card in event.cards
    ]
    assert hands == dice.shuffled(DECK)[: len(hands)]


def test_the_boards_reference_and_the_rules_pages_match_the_cards_and_characters():
    """If not, run `python -m games.bang.write_reference`."""
    assert [path.name for path, content in files() if path.read_text("utf-8") != content] == []
