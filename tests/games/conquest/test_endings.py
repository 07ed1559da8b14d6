"""Clocks, timeouts, elimination and the three ways that a game ends."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from games import play
from games.conquest.game import GAME
from games.selfplay import house_bot, playout
from tests.games.conquest.positions import (
    END_ATTACK,
    END_TURN,
    TIMEOUT,
    attack,
    held,
    legal,
    occupy,
    position,
    reinforce,
    seen,
    send,
)

OUT_OF_TIME = {"type": "end", "reason": "time"}


def ranks(state):
    return {standing.seat: standing.rank for standing in state.result.standings}


def clock(state):
    (prompt,) = play.prompts(GAME, state).values()
    return prompt.clock


def test_the_default_table_has_three_people_three_agents_ninety_seconds_and_forty_five_minutes():
    options = GAME.options_codec.load({})
    assert sorted(GAME.default_plan) == ["agent"] * 3 + ["human"] * 3
    assert (options.turn_seconds, GAME.match_seconds(options)) == (90, 45 * 60)
    assert (list(GAME.seats), GAME.rules_version) == ([2, 3, 4, 5, 6], "conquest@1")


def test_nobody_can_end_the_game_early():
    assert not GAME.table_rules.early_end
    with pytest.raises(ValidationError):
        GAME.action_codec.parse('{"type": "resign"}')


@pytest.mark.parametrize(("minutes", "seconds"), [("10", 600), ("0.1", 6), ("1e-9", 1), ("120", 7200)])
def test_the_match_lasts_any_positive_number_of_minutes(minutes, seconds):
    assert GAME.match_seconds(GAME.options_codec.parse(f'{{"matchMinutes": {minutes}}}')) == seconds


@pytest.mark.parametrize("minutes", ["0", "-1", "NaN", "Infinity", "1e300", '"5"', "true", "null"])
def test_any_other_match_length_is_refused_with_one_reason(minutes):
    with pytest.raises(ValidationError) as raised:
        GAME.options_codec.parse(f'{{"matchMinutes": {minutes}}}')
    assert [error["loc"] for error in raised.value.errors()] == [("matchMinutes",)]


def test_a_whole_turn_runs_on_one_clock_and_the_next_turn_on_another():
    state = position("reinforce", left=3, wolfden=5)
    first = clock(state)
    for action in (reinforce("wolfden", 3), attack("wolfden", "frostgate", 1), occupy(2), END_ATTACK):
        state = send(state, action, [6, 1] if action["type"] == "attack" else []).state
        assert clock(state) == first
    second = send(state, END_TURN).state
    assert len({None, first, clock(second), clock(send(second, TIMEOUT).state)}) == 4


def test_a_timeout_keeps_what_was_placed_and_puts_the_rest_on_the_weakest_border_territory():
    state = position("reinforce", left=5, rimefell=1, wolfden=2, ironpine=3)
    state = send(send(state, reinforce("wolfden", 2)).state, TIMEOUT).state
    assert held(state, "rimefell", "wolfden", "ironpine") == [(0, 1), (0, 4), (0, 6)]
    assert (state.turn.number, state.turn.seat) == (2, 1)


def test_a_tie_for_the_weakest_goes_to_the_first_on_the_map():
    state = send(position("reinforce", left=3, ashwood=2, wolfden=2, amberbay=2), TIMEOUT).state
    assert held(state, "wolfden", "ashwood", "amberbay") == [(0, 5), (0, 2), (0, 2)]


def test_a_timeout_while_occupying_leaves_the_minimum_in():
    state = send(position(wolfden=9), attack("wolfden", "frostgate", 2), [6, 6, 1]).state
    state = send(state, TIMEOUT).state
    assert held(state, "wolfden", "frostgate") == [(0, 7), (0, 2)]
    assert (state.turn.seat, state.turn.pending_occupy) == (1, None)


@pytest.mark.parametrize("phase", ["attack", "fortify"])
def test_a_timeout_skips_attacks_and_fortifying(phase):
    before = position(phase, wolfden=9, ironpine=1)
    after = send(before, TIMEOUT).state
    assert (after.owners, after.armies, after.turn.seat) == (before.owners, before.armies, 1)


def test_silent_seats_play_on_until_one_hundred_turns_in_total_have_been_played():
    turns = list(playout(GAME, [lambda view, random: play.Timeout()] * 3, seed=1))
    last = turns[-1].step.state
    assert (len(turns) - 1, last.seq, last.turn.number, last.result.reason) == (100, 100, 100, "turnLimit")


def test_a_seat_that_loses_its_last_territory_is_eliminated_and_skipped():
    state = replace(position(number=7, order=(0, 2, 1), wolfden=2, frostgate=(2, 1)), seq=40)
    state = send(state, attack("wolfden", "frostgate", 1), [6, 1]).state
    assert seen(state)["eliminated"] == [{"seat": 2, "by": 0, "turn": 7, "seq": 41}]
    assert [GAME.is_out(state, seat) for seat in range(3)] == [False, False, True]
    assert (state.result, send(state, END_TURN).state.turn.seat) == (None, 1)


def test_an_elimination_carries_the_seq_of_its_step():
    turns = list(playout(GAME, [house_bot(GAME, "medium")] * 4, seed=2))
    fell = [seq for seq, turn in enumerate(turns) for event in turn.step.events if event.type == "eliminated"]
    assert fell
    assert fell == [elimination.seq for elimination in turns[-1].step.state.eliminated]


def test_the_last_seat_with_territory_wins_at_once_with_no_choice_pending():
    state = position(rest=(0, 9), frostgate=(1, 1))
    state = send(state, attack("wolfden", "frostgate", 3), [6, 6, 6, 1]).state
    assert (state.result.reason, ranks(state)) == ("lastStanding", {0: 1, 1: 2})
    assert (state.turn.pending_occupy, legal(state), min(state.armies)) == (None, None, 3)


@pytest.mark.parametrize(("ending", "reason"), [(END_TURN, "turnLimit"), (OUT_OF_TIME, "time")])
def test_territories_rank_first_then_armies_and_seats_still_level_share_a_rank(ending, reason):
    land = {"wolfden": 90, "skyhold": (2, 5), "ashwood": (3, 5), "moonwell": (4, 4)}
    state = send(position(number=100, order=(0, 1, 2, 3, 4), **land), ending).state
    assert (state.result.reason, ranks(state)) == (reason, {1: 1, 0: 2, 2: 3, 3: 3, 4: 5})


def test_the_eliminated_rank_below_survivors_and_the_later_above_the_earlier():
    state = position(order=(0, 1, 2, 3), wolfden=2, skyhold=2, frostgate=(2, 1), stormtor=(3, 1))
    state = send(state, attack("wolfden", "frostgate", 1), [6, 1]).state
    state = send(state, attack("skyhold", "stormtor", 1), [6, 1]).state
    assert ranks(send(state, OUT_OF_TIME).state) == {1: 1, 0: 2, 3: 3, 2: 4}


def test_the_match_clock_ends_the_game_in_mid_turn_and_unplaced_armies_do_not_count():
    state = position("reinforce", left=9, order=(0, 1, 2), wolfden=2, skyhold=(2, 3))
    state = send(state, OUT_OF_TIME).state
    assert (ranks(state), legal(state)) == ({1: 1, 2: 2, 0: 3}, None)
