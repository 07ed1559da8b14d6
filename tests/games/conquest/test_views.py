"""What agents and readers are shown."""

from itertools import product

import pytest

from games import narration, play
from games.conquest.actions import Attack, EndAttack, EndTurn, Fortify, Occupy, Reinforce
from games.conquest.game import GAME
from games.conquest.world_map import IDS
from games.contract import RuleError
from games.dice import Dice
from games.phrases import translate
from games.selfplay import playout, random_player, seed_from
from tests.games.conquest.positions import TIMEOUT, attack, position, send

COUNTS = range(5)
CONCEIVABLE = [
    EndAttack(),
    EndTurn(),
    *(Occupy(armies=count) for count in COUNTS),
    *(Reinforce(territory=one, armies=count) for one, count in product(IDS, COUNTS)),
    *(Attack(from_=one, to=other, dice=count) for one, other, count in product(IDS, IDS, COUNTS)),
    *(Fortify(from_=one, to=other, armies=count) for one, other, count in product(IDS, IDS, COUNTS)),
]


def is_listed(legal, action):
    match action:
        case Reinforce(territory=territory, armies=armies):
            muster = legal.reinforce
            return bool(muster) and territory in muster.territories and 0 < armies <= muster.armies_left
        case Attack(from_=source, to=to, dice=dice):
            return any(
                (one.from_, one.to) == (source, to) and 0 < dice <= one.max_dice for one in legal.attacks
            )
        case Occupy(armies=armies):
            return bool(legal.occupy) and legal.occupy.min <= armies <= legal.occupy.max
        case Fortify(from_=source, to=to, armies=armies):
            return any(
                one.from_ == source and to in one.to and 0 < armies <= one.max_armies for one in legal.fortify
            )
    return action.type in legal.actions


def is_accepted(state, action):
    try:
        play.step(GAME, state, state.turn.seat, action, Dice(seed_from("probe")))
    except RuleError:
        return False
    return True


@pytest.mark.parametrize("phase", ["reinforce", "attack", "occupy", "fortify"])
def test_legal_lists_exactly_what_is_accepted(phase):
    states = [turn.step.state for turn in playout(GAME, [random_player(GAME)] * 3, seed=4)]
    for state in [state for state in states if state.turn.phase == phase][:30:10]:
        legal = GAME.view(state, state.turn.seat).legal
        listed = [action for action in CONCEIVABLE if is_listed(legal, action)]
        assert listed == [action for action in CONCEIVABLE if is_accepted(state, action)]
        assert {action.type for action in listed} == set(legal.actions)


def test_the_text_board_gives_each_seats_income_and_each_territorys_enemies():
    view = GAME.view(position(wolfden=5, rimefell=1), 0)
    lines = GAME.text(view).splitlines()
    assert lines[0] == "Turn 1 of 100: #0, attack phase."
    assert "  #1: territories 28, armies 28, income 24" in lines
    assert "Northreach (bonus 3 for all 5): #1 holds 3, #0 holds 2" in lines
    assert "  wolfden   #0   5 -> frostgate*, ironpine*, rimefell, reedwick*" in lines


def test_the_text_board_says_how_to_act():
    lines = GAME.how_to_act(GAME.view(position(wolfden=5, rimefell=1), 0)).splitlines()
    assert "  wolfden (5) -> frostgate (1, #1), dice 1..3" in lines
    assert "  wolfden (armies 1..4) -> rimefell" in lines
    assert lines[-1] == '{"type":"endTurn"}'


def told(step, language="en"):
    return [
        (line.tier, translate(line.phrase, GAME.translations(language)))
        for line in narration.narrate_step(GAME, step.events)
    ]


def test_rolls_are_details_and_captures_are_key_events():
    state = position(order=(0, 1, 2), wolfden=4, frostgate=(2, 2))
    assert told(send(state, attack("wolfden", "frostgate", 3), [2, 6, 5, 1, 4])) == [
        (3, "{0} attacks Frostgate from Wolfden: 6-5-2 against 4-1. The defender loses 2 armies."),
        (1, "{0} captures Frostgate from {2}."),
        (1, "{0} eliminates {2}."),
    ]


def test_a_timeout_tells_where_the_armies_went_in_russian_too():
    step = send(position("reinforce", left=3, wolfden=1), TIMEOUT)
    assert told(step)[0] == (2, "{0} places 3 armies on Wolfden.")
    assert told(step, "ru")[0] == (2, "{0} укрепляет территорию «Волчий лог»: +3 армии.")
