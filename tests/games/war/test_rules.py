import pytest
from pydantic import ValidationError

from games import play
from games.selfplay import playout, random_player
from games.war import card_art
from games.war.actions import Flip, PlayCard
from games.war.cards import DECK
from games.war.game import GAME
from games.war.state import Side, State, WarOptions
from tests.games.json_match import JsonMatch
from tests.games.war import laws


def table(first, second, mode="tactical", max_rounds=50):
    """Each side is written `hand / pile / won`."""

    def side(text):
        hand, pile, won = (tuple(part.split()) for part in text.split("/"))
        return Side(hand=hand, pile=pile, won=won)

    return JsonMatch(GAME, State(mode=mode, max_rounds=max_rounds, sides=(side(first), side(second))))


def classic(first, second, **options):
    return table(f"/ {first} /", f"/ {second} /", "classic", **options)


def clash(duel, first=None, second=None):
    for seat, card in enumerate((first, second)):
        events = duel.send(seat, "play", card=card) if card else duel.send(seat, "flip")
    return {event["type"]: event for event in events}


def totals(duel):
    return [player["total"] for player in duel.seen(None)["players"]]


def test_the_default_is_tactical_for_50_rounds_with_26_cards_each_and_a_hand_of_five():
    seen = JsonMatch(GAME, first=1).seen(0)
    assert (seen["mode"], seen["maxRounds"]) == ("tactical", 50)
    assert [(p["total"], p["handCount"], p["pileCount"]) for p in seen["players"]] == [(26, 5, 21)] * 2


def test_classic_deals_no_hand_and_only_flips():
    duel = JsonMatch(GAME, mode="classic")
    assert [(p["handCount"], p["pileCount"]) for p in duel.seen(0)["players"]] == [(0, 26)] * 2
    assert GAME.moves(duel.view(0)) == [Flip()]
    assert duel.refusal(0, "play", card="QH") == "WRONG_MODE"
    assert JsonMatch(GAME).refusal(0, "flip") == "WRONG_MODE"


@pytest.mark.parametrize("config", [{"mode": "speed"}, {"maxRounds": 0}, {"maxRounds": 1001}])
def test_options_out_of_range_are_refused(config):
    with pytest.raises(ValidationError):
        JsonMatch(GAME, **config)


@pytest.mark.parametrize("mode", ["tactical", "classic"])
@pytest.mark.parametrize("early", [0, 1])
def test_both_play_at_once_and_the_slower_seats_prompt_stays_the_same(mode, early):
    duel = JsonMatch(GAME, mode=mode)
    asked, moves = duel.asked, [GAME.moves(duel.view(seat))[0] for seat in (0, 1)]
    duel.step(early, moves[early])
    assert duel.asked == {1 - early: asked[1 - early]}
    assert duel.refusal(early, "flip") == "NOT_YOUR_TURN"
    duel.step(1 - early, moves[1 - early])
    assert set(duel.asked) == {0, 1}


@pytest.mark.parametrize(
    ("mode", "first", "second", "winner"),
    [
        ("classic", "AS", "KS", 0),
        ("classic", "9S", "10C", 1),
        ("classic", "2S", "AH", 1),
        ("tactical", "2S", "AH", 0),
        ("tactical", "AH", "2S", 1),
        ("tactical", "2S", "KH", 1),
        ("tactical", "3S", "AH", 1),
    ],
)
def test_the_higher_card_takes_both_but_a_2_beats_an_ace_in_tactical(mode, first, second, winner):
    if mode == "classic":
        battle = clash(classic(f"{first} 5D", f"{second} 6D"))["battle"]
    else:
        battle = clash(table(f"{first} / 5D /", f"{second} / 6D /"), first, second)["battle"]
    assert (battle["cards"], battle["winner"], battle["taken"]) == ([first, second], winner, 2)


@pytest.mark.parametrize("typed", ["10H", " 10h ", "TH", "th", "10♥", "10♥\ufe0f", "10 H"])
def test_a_card_is_read_as_people_write_it(typed):
    assert table("10H 2S //", "3S //").send(0, "play", card=typed)[0]["card"] == "10H"


def test_only_a_card_in_hand_can_be_played_and_the_refusal_does_not_say_where_it_is():
    duel = table("2S / 3S /", "4S / 5S /")
    assert {duel.refusal(0, "play", card=card) for card in ("3S", "4S", "5S")} == {"NOT_IN_HAND"}
    assert duel.refusal(0, "play", card="1X") == "INVALID_CARD"


def test_the_hand_is_refilled_after_each_round():
    duel = table("2S 3S 4S 5S KS / 9S 10S /", "2H 3H 4H 5H 6H / 7H /")
    clash(duel, "3S", "2H")
    assert duel.seen(0)["players"][0]["hand"] == ["2S", "4S", "5S", "9S", "KS"]


def test_a_tie_is_a_war_of_three_down_and_one_up():
    duel = classic("7S 2S 3S 4S KS 9S", "7H 2H 3H 4H QH 9H")
    assert clash(duel)["war"] == {"type": "war", "cards": ["7S", "7H"], "down": [3, 3]}
    assert (duel.seen(0)["pot"], duel.seen(0)["round"], totals(duel)) == (8, 1, [6, 6])
    battle = clash(duel)["battle"]
    assert (battle["cards"], battle["taken"], totals(duel)) == (["KS", "QH"], 10, [11, 1])
    assert battle["ties"][0]["down"] == [["2S", "3S", "4S"], ["2H", "3H", "4H"]]


def test_a_second_tie_carries_the_war_on():
    duel = classic("7S 2S 3S 4S 8S 5S 6S 9S KS", "7H 2H 3H 4H 8H 5H 6H 9H QH")
    assert "war" in clash(duel)
    assert "war" in clash(duel)
    assert clash(duel)["battle"]["taken"] == 18
    assert "double-war" in duel.earned(0)


def test_in_tactical_the_pile_pays_for_the_war_and_the_hand_decides_it():
    duel = table("2S 3S 4S 7S AS / KS QS JS 5S /", "2H 3H 4H 7H 8H / KH QH JH 5H /")
    clash(duel, "7S", "7H")
    assert duel.view(0).legal.cards == ("2S", "3S", "4S", "5S", "AS")
    assert clash(duel, "AS", "2H")["battle"]["winner"] == 1


def test_a_short_player_keeps_the_last_card_to_turn_up():
    duel = classic("7S 2S KS", "7H 2H 3H 4H QH 9H")
    assert clash(duel)["war"]["down"] == [1, 3]
    assert clash(duel)["battle"]["cards"] == ["KS", "QH"]


def test_a_short_tactical_player_stakes_the_lowest_in_hand_and_keeps_the_best():
    duel = table("3S 4S 7S KS //", "2H 3H 4H 7H 8H / KH QH JH /")
    assert clash(duel, "7S", "7H")["war"]["down"] == [2, 3]
    assert play.forced(GAME, duel.view(0)) == PlayCard(card="KS")
    assert play.forced(GAME, duel.view(1)) is None


def test_a_player_with_no_card_for_the_war_loses():
    duel = classic("7S", "7H 2H")
    assert clash(duel)["battle"]["cards"] is None
    assert (duel.ending, totals(duel)) == (("allCards", (1,)), [0, 3])


def test_both_running_out_in_one_war_draws():
    duel = classic("7S", "7H")
    clash(duel)
    assert duel.ending == ("deadlock", ())


def test_won_cards_are_shuffled_in_only_when_the_pile_runs_out():
    won = " ".join(DECK[13:26])
    duel = table(f"/ AS / {won}", "/ 2C 3C 4C /", "classic")
    clash(duel)
    assert (duel.dice.cursor, len(duel.state.sides[0].won)) == (0, 15)
    assert duel.send(0, "flip")[0] == {"type": "reshuffled", "seat": 0, "count": 15}
    side = duel.state.sides[0]
    assert side.won == ()
    assert sorted([side.card, *side.pile]) == sorted([*won.split(), "AS", "2C"])
    assert side.pile[:12] != tuple(won.split()[1:])


def test_taking_every_card_wins():
    duel = classic("AS", "2H")
    clash(duel)
    assert duel.ending == ("allCards", (0,))


@pytest.mark.parametrize(("second", "ending"), [("2H 2C 4H", ("rounds", (0,))), ("2H KH 4H", ("level", ()))])
def test_after_the_last_round_most_cards_win(second, ending):
    duel = classic("AS 3S 4S", second, max_rounds=2)
    clash(duel)
    assert duel.ending is None
    clash(duel)
    assert duel.ending == ending


def test_a_war_in_the_last_round_is_fought_out():
    duel = classic("7S 2S 3S 4S KS 9S", "7H 2H 3H 4H QH 9H", max_rounds=1)
    clash(duel)
    assert duel.ending is None
    clash(duel)
    assert duel.ending == ("rounds", (0,))


def test_a_timeout_plays_the_lowest_card_or_flips():
    assert table("3S KS //", "4S //").time_out(0) == [{"type": "played", "seat": 0, "card": "3S"}]
    assert classic("KS 3S", "4S").time_out(0) == [{"type": "flipped", "seat": 0, "card": "KS"}]


@pytest.mark.parametrize("viewer", [0, None])
def test_hands_piles_picks_and_stakes_stay_secret_on_every_path(viewer):
    one = table("2S 3S 4S 5S 7S / 8S 9S 10S JS QS /", "2H 3H 4H 5H 7H / 8H 9H 10H JH QH /")
    other = table("2S 3S 4S 5S 7S / 8D 9D 10D JS AD /", "2C 6C 7H KC AC / 8C 9C 10C JC QC /")
    for duel, pick in ((one, "2H"), (other, "AC")):
        clash(duel, "7S", "7H")
        duel.send(1, "play", card=pick)
    assert one.everything_shown(viewer) == other.everything_shown(viewer)
    assert one.everything_shown(1) != other.everything_shown(1)
    one.send(0, "resign")
    assert one.seen(viewer)["players"][1]["hand"] == ["3H", "4H", "5H", "JH"]


def test_a_spectator_sees_neither_hand():
    assert JsonMatch(GAME, seed=1).everything_shown(None) == JsonMatch(GAME, seed=2).everything_shown(None)


@pytest.mark.parametrize("mode", ["tactical", "classic"])
def test_war_never_cycles_and_never_loses_a_card(mode):
    for seed in range(12):
        turns = list(playout(GAME, [random_player(GAME)] * 2, seed, WarOptions(mode=mode, max_rounds=150)))
        for turn in turns:
            laws.check(turn.step.state)
        report = GAME.report([turn.step for turn in turns])
        assert {sum(row) for row in report.chart} == {52}
        assert report.seats[0].luck == pytest.approx(-report.seats[1].luck)


def test_the_boards_deck_is_the_one_that_the_command_draws():
    assert card_art.SPRITE.read_text("utf-8") == card_art.sprite()
