"""An agent that has its forced moves played for it, and fights that are rolled to the end in one call."""

import json
from dataclasses import replace
from random import Random
from statistics import median

import pytest

from arcade.agents import verify
from arcade.tables import forced_move_timing, gameplay, store, timeouts
from arcade.tables.values.forced_moves import ForcedMoves, ThinkingTime
from arcade.tables.values.time_and_presence import Now
from games import play
from games.dice import Dice
from games.registry import GAMES
from games.selfplay import seed_from
from tests.agents.test_mcp import converse
from tests.support.clients import error_of

THINKING = 4.0


def opt_in(seat, on=True):
    return seat.ok("POST", "play-forced", {"playForced": on})


def verifies(room, tmp_path):
    (tmp_path / "record.json").write_text(room.get("record").text)
    return verify.main([str(tmp_path / "record.json")]) == 0


def until_a_hidden_forced_move(site):
    """BangArena, in which every agent has opted in and thinks for four seconds."""
    site.freeze()
    room = site.playing("bang", ["agent"] * 4)
    for seat in room.seats.values():
        opt_in(seat)
    while not (decision := store.read(room.code).clocks.decisions[0]).is_forced:
        site.jump(THINKING)
        room.asked().move()
    return room, decision


def test_a_forced_move_is_played_after_a_pause_like_the_agents_own_and_nobody_can_tell(site):
    room, decision = until_a_hidden_forced_move(site)
    seat = room.seats[decision.seat]
    waited = seat.ok("GET", "wait", timeout=0.01, moves=1)
    assert (waited["yourTurn"], waited["view"]["legal"], waited["view"]["moves"]) == (False, None, [])
    assert "YOUR TURN" not in seat.get("wait", timeout=0, format="text").text
    site.pass_time(THINKING / 3)
    assert room.view()["state"]["seq"] == decision.id
    site.pass_time(decision.server_acts_at - decision.opened - THINKING / 3 + 0.01)
    assert decision.server_acts_at - decision.opened < THINKING * 3
    (step,) = room.ok("GET", "history", after=decision.id)["entries"]
    assert (step["seat"], step["by"]) == (decision.seat, "player")
    assert "forced" not in json.dumps([room.view(), step, room.ok("GET", "presence")]).lower()


def test_a_slow_agent_looks_online_whether_or_not_it_has_a_choice(site):
    site.freeze()
    room = site.playing("bang", ["agent"] * 4, turnSeconds=120)
    seat = room.asked()
    number = seat.view()["you"]
    opt_in(seat)
    site.pass_time(100)
    online = [one["seat"] for one in room.ok("GET", "presence")["seats"] if one["connected"]]
    assert online == [number]
    site.pass_time(21)
    assert not room.ok("GET", "presence")["seats"][number]["connected"]


@pytest.mark.parametrize(("missed", "was_online"), [(1, True), (0, False)])
def test_an_agent_that_seems_to_be_gone_is_asked_even_when_it_has_no_choice(site, missed, was_online):
    room, decision = until_a_hidden_forced_move(site)
    table = store.read(room.code)
    opened = replace(decision, is_forced=False, server_acts_at=None)
    assert forced_move_timing.scheduled(table, table.state, opened).is_forced
    table = table.with_seat(decision.seat, replace(table.seats[decision.seat], timeouts=missed))
    gone = replace(opened, was_online=was_online)
    assert forced_move_timing.scheduled(table, table.state, gone) == gone


def test_after_an_outage_the_agent_is_asked_and_the_outage_is_not_its_thinking_time(site):
    room, decision = until_a_hidden_forced_move(site)
    site.jump(1)
    site.sleep(40)
    site.settle()
    seat = room.seats[decision.seat]
    assert room.view()["state"]["seq"] == decision.id
    assert len(seat.view(moves=1)["moves"]) == 1
    site.jump(2)
    seat.move()
    assert store.read(room.code).seats[decision.seat].forced_moves.thinking_times[-1].seconds < 10


def test_a_worker_plays_no_forced_move_while_no_web_process_is_up(site):
    room, decision = until_a_hidden_forced_move(site)
    table, now = store.read(room.code), Now(decision.server_acts_at, {}, 0)
    assert timeouts.apply_next_due(table, now, reachable_until=now.time - 3) is table
    assert timeouts.apply_next_due(table, now, reachable_until=now.time - 1).entry.seat == decision.seat


def test_opting_out_gives_the_open_decision_back_and_shows_the_table_nothing(site):
    room, decision = until_a_hidden_forced_move(site)
    seat, before = room.seats[decision.seat], room.view()
    assert opt_in(seat, False)["legal"]
    assert room.view() == before
    site.pass_time(THINKING * 3)
    assert len(seat.view(moves=1)["moves"]) == 1


def test_an_agent_that_has_opted_in_finishes_a_game_whose_record_verifies(site, monkeypatch, tmp_path):
    monkeypatch.setattr(gameplay, "new_seed", lambda: "02" * 32)
    site.freeze()
    room = site.open("bang", seats=["agent", "hosted", "hosted", "hosted"], config={"botLevel": "low"})
    seat, choices = room.claim(playForced=True), []
    room.start()
    while (view := seat.view(moves=1))["room"]["status"] != "finished":
        site.pass_time(2)
        if view["moves"]:
            choices.append(len(view["moves"]))
            assert seat.act(view["moves"][0], view["state"]["seq"]).is_success
    own = [step for step in room.ok("GET", "record")["log"] if step["seat"] == 0]
    assert min(choices[1:]) > 1
    assert len(own) > len(choices)
    assert {step["by"] for step in own} == {"player"}
    assert verifies(room, tmp_path)


def test_a_move_that_everyone_knows_is_forced_needs_no_pause(site):
    site.freeze()
    room = site.open("war", seats=["agent", "hosted"], config={"mode": "classic", "maxRounds": 3})
    token = room.claim().token
    converse(site, lambda tool: tool("play_forced_moves", room=room.code, token=token))
    room.start()
    site.settle()
    assert room.view()["room"]["status"] == "finished"


def test_only_an_agents_seat_can_opt_in(site):
    room = site.playing(kinds=["human", "agent"])
    assert error_of(room.seats[0].post("play-forced", {"playForced": True})) == (400, "BAD_REQUEST")
    assert room.post("play-forced", {"playForced": True}).status_code == 401


def test_a_quick_agents_own_move_is_held_and_applied_once(site, monkeypatch):
    site.freeze()
    room, held = site.playing("bang", ["agent"] * 4), []
    seat, seconds_to_hold = room.asked(), forced_move_timing.seconds_to_hold
    monkeypatch.setattr(
        forced_move_timing, "seconds_to_hold", lambda *given: held.append(seconds_to_hold(*given)) or held[-1]
    )
    opt_in(seat)
    assert seat.move()["seq"] == 1
    assert len(held) == 1
    assert 0.25 <= held[0] <= 1


@pytest.mark.parametrize("thinking", [0.02, 0.6, 3.0])
def test_forced_and_chosen_moves_take_equally_long(site, thinking):
    room, decision = until_a_hidden_forced_move(site)
    table, chance, forced, chosen = store.read(room.code), Random(1), [], []
    times = ForcedMoves(thinking_times=(ThinkingTime(kind="play", seconds=thinking),))
    table = table.with_seat(decision.seat, replace(table.seats[decision.seat], forced_moves=times))
    for number in range(300):
        opened = replace(decision, id=number, is_forced=False, server_acts_at=None)
        pause = forced_move_timing.scheduled(table, table.state, opened).server_acts_at - opened.opened
        forced.append(pause + chance.uniform(0, forced_move_timing.SWEEP_SECONDS))
        chosen.append(thinking + forced_move_timing.seconds_to_hold(table, opened, opened.opened + thinking))
    assert median(forced) == pytest.approx(median(chosen), abs=0.2)


def test_a_hex_island_seat_that_could_still_trade_or_discard_otherwise_has_no_only_move():
    game, chance, dice, sampled = GAMES["catan"], Random(1), Dice(seed_from("only")), 0
    state = game.setup(game.types.options(), 3, dice).state
    for _ in range(400):
        seat = min(game.prompts(state))
        view = game.view(state, seat)
        if len(game.moves(view)) == 1 and "offerTrade" in view.legal.actions:
            sampled += 1
            assert play.only_move(game, view) is None
        state = play.step(game, state, seat, chance.choice(game.moves(view)), dice).state
    assert sampled


@pytest.fixture
def fight(site, monkeypatch):
    """A game of Conquest, its mover, and an attack that takes several rolls."""
    monkeypatch.setattr(gameplay, "new_seed", lambda: "01" * 32)
    room = site.playing("conquest")
    seat = room.asked()
    seat.move()
    attack = max(seat.view()["legal"]["attacks"], key=lambda option: option["maxDice"])
    return room, seat, {"type": "attack", "from": attack["from"], "to": attack["to"], "dice": 1}


def is_over(view, attack):
    land = view["state"]["territories"]
    return land[attack["to"]]["owner"] == view["you"] or land[attack["from"]]["armies"] == 1


def test_a_fight_to_the_end_is_a_step_for_each_roll_and_is_safe_to_retry(site, fight, tmp_path):
    room, seat, attack = fight
    reply = seat.act(attack, 1, "fight", toTheEnd=1).json()
    rolls = [event for event in reply["events"] if event["type"] == "attacked"]
    assert len(rolls) == reply["seq"] - 1 == len(room.ok("GET", "history", after=1)["entries"]) > 1
    assert {len(roll["attackerDice"]) for roll in rolls} == {1}
    assert is_over(reply["view"], attack)
    seat.move()
    again = seat.act(attack, 1, "fight", toTheEnd=1).json()
    assert (again["duplicate"], again["seq"], again["events"]) == (True, reply["seq"], reply["events"])
    assert again["view"]["state"]["seq"] == reply["seq"] + 1
    seat.ok("POST", "leave")
    assert verifies(room, tmp_path)


def test_a_retry_finishes_a_fight_that_was_cut_short_unless_the_seat_has_moved_on(site, fight):
    room, seat, attack = fight
    seat.act(attack, 1, "fight")
    assert is_over(seat.act(attack, 1, "fight", toTheEnd=1).json()["view"], attack)
    room = site.playing("conquest")
    seat = room.asked()
    seat.move()
    seat.act(attack, 1, "fight")
    seat.act({"type": "endAttack"})
    assert seat.act(attack, 1, "fight", toTheEnd=1).json()["view"]["state"]["seq"] == 3


def test_an_assistant_fights_to_the_end(site, fight):
    room, seat, attack = fight
    move = {"room": room.code, "token": seat.token, "seq": 1, "action": attack, "to_the_end": True}
    scenes = [converse(site, lambda tool: tool("move", **move)) for _ in range(2)]
    assert scenes[0] == scenes[1]
    assert scenes[0]["text"].count(" attacks ") == scenes[0]["seq"] - 1 > 1
    assert is_over(seat.view(), attack)


def test_a_game_with_no_fights_refuses_to_the_end(site):
    seat = site.playing().seats[0]
    assert error_of(seat.act({"type": "drop", "column": 3}, toTheEnd=1)) == (400, "BAD_REQUEST")
    assert seat.view()["state"]["seq"] == 0
