"""`format=text`, by which a model makes one call for each decision."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from random import Random

import pytest

from games import play
from games.board_audience import AGENT_WITH_MAP
from games.dice import Dice
from games.registry import GAMES
from games.selfplay import seed_from
from tests.agents.test_mcp import converse
from tests.support.clients import error_of, message_of

MAPS = {"catan": "Ports, by edge", "conquest": "-> neighbors"}


def test_a_model_finishes_a_game_with_one_call_for_each_decision(site):
    room = site.playing("connect-four", ["agent", "hosted"])
    seat, calls = room.seats[0], 0
    with site.worker():
        text = seat.get("wait", format="text").text
        while "The game is over" not in text:
            seq = int(re.search(r"Next: POST actions.* expectedSeq=(\d+)", text)[1])
            action = json.loads(re.search(r"Actions you can take\n(.*)", text)[1])
            reply = seat.act(action, seq, format="text", wait=25)
            assert reply.headers["Content-Type"] == "text/plain; charset=utf-8"
            text, calls = reply.text, calls + 1
            assert text.startswith("WHAT HAPPENED\n#0 drops")
    assert calls == sum(step["seat"] == 0 for step in room.ok("GET", "record")["log"])


@pytest.mark.parametrize("game", ["bang", "catan", "conquest", "reversi"])
def test_http_and_mcp_show_a_seat_the_same_text(site, game):
    room = site.playing(game, ["agent"] * GAMES[game].seats[0])
    for _ in range(3):
        room.asked().move()
    seat = room.asked()
    over_http = seat.get("wait", format=" Text", after=1).text
    over_mcp = converse(site, lambda tool: tool.reads("wait", room=room.code, token=seat.token, after=1))
    assert over_http.startswith("WHAT HAPPENED")
    assert "expectedSeq=3" in over_http
    shown = over_http.replace("GET view?format=text", "call look")
    assert shown.rpartition("Next:")[0] == over_mcp.rpartition("Next:")[0]


def test_the_text_of_a_wait_holds_no_other_seats_secret(site):
    room = site.playing("word-duel")
    room.seats[0].act({"type": "guess", "word": "zebra"})
    texts = [caller.get("wait", format="text", after=0, timeout=0).text for caller in (room.seats[1], room)]
    assert not any("zebra" in text.lower() for text in texts)
    assert "zebra" in room.seats[0].get("wait", format="text", after=0, timeout=0).text.lower()


def test_the_other_seats_steps_do_not_end_a_wait_for_text(site):
    room = site.playing("conquest")
    mover = room.asked()
    waiter = next(seat for seat in room.seats.values() if seat is not mover)
    mover.move()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(waiter.get, "wait", format="text", after=0, timeout=25)
        mover.act({"type": "endAttack"})
        mover.act({"type": "endTurn"})
        assert re.search("places.*stops attacking.*ends the turn.*YOUR TURN", waiting.result().text, re.S)


@pytest.mark.parametrize(("game", "map_text"), MAPS.items())
def test_the_map_comes_at_first_and_whenever_it_is_asked_for(site, game, map_text):
    room = site.playing(game, ["agent"] * 3)
    seat = room.asked()
    assert map_text in seat.get("wait", format="text", after=0).text
    move = seat.view(moves=1)["moves"][0]
    brief = seat.act(move, 0, "first", format="text").text
    assert map_text not in brief
    assert "For the fixed map, GET view?format=text." in brief
    assert map_text not in seat.get("wait", format="text", after=1).text
    assert map_text in seat.act(move, 0, "first", format="text", board="full").text
    assert map_text in seat.get("wait", format="text", after=1, board="full").text
    assert map_text in seat.get("wait", format="text").text
    assert map_text in seat.get("view", format="text").text
    assert map_text in converse(site, lambda tool: tool.reads("look", room=room.code, token=seat.token))


def test_a_brief_board_has_new_talk_and_a_draw_offer(site):
    room = site.playing("conquest")
    seat = room.asked()
    rival = next(other for other in room.seats.values() if other is not seat)
    seat.ok("POST", "chat", {"text": "Read already"})
    seat.move()
    rival.ok("POST", "chat", {"text": "New words"})
    rival.ok("POST", "draw", {"offer": True})
    text = seat.get("wait", format="text", after=1).text
    assert ("New words" in text, "offers a draw" in text, "Read already" in text) == (True, True, False)


@pytest.mark.parametrize("game_id", MAPS)
def test_a_brief_board_tells_apart_every_two_positions_that_the_full_one_does(game_id):
    game, chance, dice = GAMES[game_id], Random(1), Dice(seed_from("brief"))
    state, full_boards = game.setup(game.types.options(), 3, dice).state, {}
    for _ in range(600):
        view = play.view(game, state, 0)
        assert full_boards.setdefault(game.text(view, AGENT_WITH_MAP), game.text(view)) == game.text(view)
        if state.result:
            break
        seat = min(game.prompts(state))
        state = play.step(game, state, seat, chance.choice(game.moves(game.view(state, seat))), dice).state
    assert len(full_boards) > 100


def test_conquests_brief_choices_are_exactly_the_legal_attacks_and_marches():
    game, chance, dice, checked = GAMES["conquest"], Random(1), Dice(seed_from("brief")), 0
    state = game.setup(game.types.options(), 2, dice).state
    for _ in range(200):
        view = game.view(state, state.turn.seat)
        text, land = game.how_to_act_briefly(view), view.state.territories
        if view.legal.phase in ("attack", "fortify"):
            fronts = re.findall(r"(?m)^(\w+) \((\d)\) -> (.*)", text)
            attacks = {(source, to, int(most)) for source, most, targets in fronts for to in targets.split()}
            assert attacks == {(one.from_, one.to, one.max_dice) for one in view.legal.attacks}
            groups = [line.split() for line in re.findall(r"(?m)^[a-z ]+$", text)]
            marches = {
                pair for group in groups for pair in permutations(group, 2) if land[pair[0]].armies > 1
            }
            assert marches == {(one.from_, to) for one in view.legal.fortify for to in one.to}
            checked += bool(attacks and marches)
        state = play.step(game, state, view.you, chance.choice(game.moves(view)), dice).state
    assert checked > 20


def test_an_unknown_format_is_refused_and_changes_nothing(site):
    seat = site.playing().seats[0]
    drop = {"type": "drop", "column": 3}
    for refused in (
        seat.act(drop, format="xml"),
        seat.get("wait", format="txt"),
        seat.get("view", format="md"),
    ):
        assert error_of(refused) == (400, "BAD_REQUEST")
        assert message_of(refused) == "Malformed request: format: expected json or text"
    for refused in (seat.get("history", format="text"), seat.post("leave", format="text")):
        assert "only one format" in message_of(refused)
    assert seat.get("history", format="json").is_success
    assert seat.view()["state"]["seq"] == 0
    assert error_of(seat.act(drop, 5, format="text")) == (409, "STALE_SEQ")
