"""What each kind of viewer learns from events, views and the bot's pace."""

import sys
from random import Random

import pytest

from games import narration, play
from games.bang.game import GAME
from games.bang.roles import MODES
from games.bang.state import BangOptions
from games.dice import Dice
from games.options import LEVELS
from games.selfplay import playout, random_player, seed_from
from tests.games.bang.laws import disguise
from tests.games.bang.scene import DEAD, _, seat

PUBLIC_REVEALS = {"played", "answered", "discarded", "checked", "showed"}


@pytest.fixture(scope="module", params=MODES)
def turns(request):
    options = BangOptions(mode=request.param)
    return [list(playout(GAME, [random_player(GAME)] * 8, f"{request.param}:{n}", options)) for n in range(3)]


def faces(event):
    return [card for card in (getattr(event, "card", None), *(getattr(event, "cards", None) or ())) if card]


def test_no_event_shows_a_viewer_a_card_that_was_neither_face_up_nor_theirs(turns):
    hidden = 0
    for game in turns:
        for before, after in zip([game[0], *game], game, strict=False):
            for viewer in (None, *range(8)):
                own = before.step.state.hands[viewer] if viewer is not None else ()
                seen = play.visible_events(GAME, after.step.events, viewer, False)
                for event, whole in zip(seen, after.step.events, strict=True):
                    hidden += faces(event) != faces(whole)
                    if event.type in PUBLIC_REVEALS or not faces(event) or event.seat == viewer:
                        continue
                    assert event.type == "took"
                    if event.from_ == "hand":
                        assert event.owner == viewer
                        drawn = [
                            card for earlier in seen if earlier.type == "drew" for card in faces(earlier)
                        ]
                        assert event.card in (*own, *drawn)
    assert hidden


def test_no_event_shows_a_role_but_the_marshals_ones_own_and_an_eliminated_players(turns):
    for game in turns:
        for turn in game:
            for viewer in (None, *range(8)):
                for event in play.visible_events(GAME, turn.step.events, viewer, False):
                    if getattr(event, "role", None) not in (None, "marshal") and event.seat != viewer:
                        assert not turn.step.state.players[event.seat].alive


def test_a_step_looks_the_same_whatever_is_hidden_unless_the_rules_turn_it_up(turns):
    random, compared = Random(1), 0
    for game in turns:
        for before, after in zip(game[::3], game[1::3], strict=False):
            viewer, state = random.choice([None, *range(8)]), before.step.state
            if after.seat != viewer and after.action.type not in ("endTurn", "takeHit", "draw", "upgrade"):
                continue
            twins = (state, disguise(state, viewer, random))
            steps = [play.step(GAME, twin, after.seat, after.action, Dice(seed_from(1))) for twin in twins]
            seen = [play.visible_events(GAME, step.events, viewer, False) for step in steps]
            turned_up = [
                event
                for events in seen
                for event in events
                if event.type == "eliminated" or (faces(event) and event.type not in ("played", "answered"))
            ]
            if not turned_up:
                compared += 1
                assert seen[0] == seen[1]
                assert narration.narrate_step(GAME, seen[0]) == narration.narrate_step(GAME, seen[1])
                assert GAME.view(steps[0].state, viewer) == GAME.view(steps[1].state, viewer)
    assert compared > 30


def test_an_eliminated_player_sees_what_spectators_see_and_their_own_role(turns):
    for game in turns:
        for turn in game[::10]:
            state = turn.step.state
            for out in (who for who in range(8) if GAME.is_out(state, who)):
                assert GAME.view(state, out).state == GAME.view(state, None).state
                assert GAME.view(state, out).state.players[out].role == state.roles[out]


def test_an_eliminated_agent_no_longer_sees_the_raiders(scene):
    assert scene(_, _, _, _, DEAD, mode="double-agent").view(4).state.players[2].role is None


def test_a_stolen_card_is_seen_by_the_thief_and_the_victim_alone(scene):
    table = scene(seat(hand="snatch"), seat(hand="duel:qd")).play("snatch", 1)
    seen = [play.visible_events(GAME, table.events, viewer, False)[-1].card for viewer in (0, 1, 2, None)]
    assert seen == ["duel:qd", "duel:qd", None, None]


def test_the_three_cards_looked_at_and_the_one_put_back_are_private(scene):
    table = scene(seat("three-eyes"), deck="duel raid jail", starting=True)
    events = [*table.events, *table.send("putBack", card="duel").events]
    assert [card for event in play.visible_events(GAME, events, 1, False) for card in faces(event)] == []


def test_the_marshal_cannot_tell_the_agent_from_the_deputy(scene):
    one = scene(mode="double-agent", roles="marshal deputy double-agent raider loner")
    other = scene(mode="double-agent", roles="marshal double-agent deputy raider loner")
    assert one.view(0) == other.view(0)


def lines_run(view, level):
    """The bot's work, as lines of Python: a clock would make this test flaky."""
    GAME.bot(view, level, Random(0))
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        GAME.bot(view, level, Random(0))
    finally:
        sys.settrace(previous)
    return count


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("card", "target"), [("shot", 1), ("duel", 1), ("raid", None), ("buckshot", None)])
def test_a_bot_under_attack_works_as_long_without_an_answer_as_with_one(scene, level, card, target):
    hands = ("horse scope jail", "ricochet shot flask", "ricochet ricochet ricochet", "shot shot shot")
    work = [
        lines_run(scene(seat(hand=card), seat(hand=hand), seats=8).play(card, target).view(1), level)
        for hand in hands
    ]
    # A hundred lines are a few microseconds.
    assert max(work) - min(work) < 100


@pytest.mark.parametrize("level", LEVELS)
def test_a_bots_richest_hand_costs_it_about_a_millisecond_more_than_a_useless_one(scene, level):
    rivals = [
        seat(hand="shot shot", front=front) for front in ("horse", "cover", "rifle", "volcanic", "jail")
    ]
    hands = ("ricochet " * 6, "toss snatch duel shot carbine buckshot")
    poor, rich = (
        lines_run(scene(seat(hand=hand, front="scope"), *rivals, seats=8).view(0), level) for hand in hands
    )
    assert rich - poor < 10_000
