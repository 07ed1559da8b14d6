from dataclasses import replace

import pytest

from arcade.tables import writer
from games.registry import GAMES
from games.selfplay import playout, random_player
from tests.support.clients import error_of

NICE = {"type": "reaction", "reaction": "nice"}


@pytest.fixture
def room(site):
    site.freeze()
    return site.playing("bang", ("human", "human", "agent", "hosted"), turnSeconds=900)


def test_people_see_each_others_claims_marks_and_reactions(site, room):
    for signal in ({"type": "claim", "role": "Deputy"}, {"type": "mark", "seat": 2, "role": "raider"}, NICE):
        room.seats[0].ok("POST", "signals", signal)
        site.jump(1.3)
    assert room.seats[1].ok("GET", "signals") == {
        "claims": {"0": "deputy"},
        "marks": [{"by": 0, "seat": 2, "role": "raider"}],
        "reactions": [{"id": 1, "seat": 0, "reaction": "nice"}],
    }
    assert room.seats[0].ok("POST", "signals", {"type": "mark", "seat": 2, "role": None})["marks"] == []
    assert site.browser().at(room.code).ok("GET", "signals")["claims"] == {"0": "deputy"}


def test_an_agent_neither_sends_nor_sees_one_with_or_without_its_token(room):
    agent = room.seats[2]
    before = agent.view()
    with agent.events() as frames, room.seats[1].events() as persons:
        assert [next(frames)[0], next(persons)[0], next(persons)[0]] == ["view", "view", "signals"]
        room.seats[0].ok("POST", "signals", NICE)
        assert next(persons)[1]["reactions"]
        assert agent.view() == before
        room.host.ok("POST", "end")
        assert next(frames)[1]["room"]["status"] == "finished"
    for refused in (agent.get("signals"), agent.post("signals", NICE), room.get("signals")):
        assert error_of(refused) == (403, "UNAUTHORIZED")


def test_a_seat_sends_one_in_1_2_seconds_and_60_in_a_match(site, room):
    for _ in range(60):
        room.seats[0].ok("POST", "signals", NICE)
        site.jump(1.1)
        assert error_of(room.seats[0].post("signals", NICE)) == (429, "RATE_LIMITED")
        site.jump(0.11)
    assert error_of(room.seats[0].post("signals", NICE)) == (429, "RATE_LIMITED")


@pytest.mark.parametrize(
    "signal",
    [
        {"type": "claim", "role": "marshal"},
        {"type": "mark", "seat": 0, "role": "raider"},
        {"type": "mark", "seat": 9, "role": "raider"},
        {"type": "reaction", "reaction": "free text"},
    ],
)
def test_only_the_presets_can_be_sent(room, signal):
    assert error_of(room.seats[0].post("signals", signal)) == (400, "BAD_REQUEST")


def test_a_player_who_is_out_can_only_react(site, room):
    game = GAMES["bang"]
    states = (
        turn.step.state for seed in range(20) for turn in playout(game, [random_player(game)] * 4, seed)
    )
    fallen = next(state for state in states if game.is_out(state, 0) and not state.result)
    writer.write(room.code, lambda table, now: replace(table, state=fallen))
    assert room.view()["room"]["seats"][0]["out"] is True
    assert error_of(room.seats[0].post("signals", {"type": "claim", "role": "deputy"})) == (
        403,
        "UNAUTHORIZED",
    )
    assert room.seats[0].post("signals", NICE).is_success


def test_other_games_have_none(site):
    assert error_of(site.playing(kinds=("human", "human")).seats[0].post("signals", NICE)) == (
        403,
        "UNAUTHORIZED",
    )
