"""A function is given the same view by an environment as by a site."""

import json
import sys
from random import Random

import httpx
import pytest

from arcade.agents import client
from arcade.agents.match.player_loader import load_player
from arcade.env import make
from arcade.tables import store
from games.registry import GAMES
from tests.agents.test_bot import next_event, online, play
from tests.matches.club import Club
from tests.matchmaking import calls


def offline_twin(code):
    """An environment with the room's settings and seed."""
    table = store.read(code)
    env = make(table.game_id, len(table.seats), **table.game.options_codec.dump(table.options))
    env.start(table.match.seed)
    return env


def assert_same(at_the_site, offline):
    """A site adds fields of its own to `state` and `room`, and picks a speed for its bots."""
    for key in ("you", "moves", "legal", "events", "text"):
        assert at_the_site[key] == offline[key]
    speed = at_the_site["room"]["config"]["speed"]
    state = {**offline["state"], "config": {**offline["state"]["config"], "speed": speed}}
    assert {key: at_the_site["state"][key] for key in state} == state
    assert at_the_site["room"]["waitingOn"] == offline["room"]["waitingOn"]
    assert offline["room"].keys() <= at_the_site["room"].keys()


def assert_same_on_each_turn(code, log, seat, views):
    env, views = offline_twin(code), {view["state"]["seq"]: view for view in views}
    assert len(views) > 1
    for entry in log:
        if env.seq in views:
            assert_same(views.pop(env.seq), env.observe(seat))
        env.step(entry["action"], entry["seat"])
    assert not views


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_shows_the_same_view_with_its_events_and_text(site, game):
    room = site.playing(game.id, ["agent"] * game.seats[0])
    env, chance = offline_twin(room.code), Random(1)
    while (seat := env.seat) is not None and env.seq < 14:
        site.jump(0.2)  # This keeps the address within its budget.
        assert_same(room.seats[seat].view(moves=1, events=1), env.observe())
        action = chance.choice(env.moves())
        reply = room.seats[seat].act(action, env.seq, moves=1, events=1).json()
        env.step(action)
        assert_same(reply["view"], env.observe(seat))
    assert "events" not in site.at(room.code).view(events=1)


def test_the_client_gives_that_view_at_one_request_a_move(site, monkeypatch):
    room, views, paths = client.open_room(site.url, "connect-four", botLevel="low", first=0), [], []
    send = httpx.HTTPTransport.handle_request

    def count(self, request):
        paths.append(request.url.path.rpartition("/")[2])
        return send(self, request)

    with monkeypatch.context() as patch, site.worker():
        patch.setattr(httpx.HTTPTransport, "handle_request", count)
        last = client.play(room, lambda view: views.append(view) or view["moves"][0])
    assert paths[paths.index("actions") :] == ["actions"] * len(views)
    assert last["events"][-1]["type"] == "gameOver"
    code = last["room"]["code"]
    assert_same_on_each_turn(code, site.at(code).ok("GET", "record")["log"], last["you"], views)


def test_arcade_bot_gives_that_view(site, tmp_path, monkeypatch, request):
    monkeypatch.setenv("ARCADE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    request.addfinalizer(load_player.cache_clear)
    club, agent, seen = Club(site), tmp_path / "view_keeper.py", tmp_path / "views.jsonl"
    agent.write_text(
        "import json\n"
        "def choose(view):\n"
        f"    with open({str(seen)!r}, 'a') as file: print(json.dumps(view), file=file)\n"
        "    return view['moves'][0]\n"
    )
    ada = club.person("Ada")
    with online(site, club.agent("Bot"), f"python:{agent}:choose"):
        calls.challenge(ada, "Bot", "connect-four")
        code = next_event(ada, "gameStart")["code"]
        you = play(calls.at(ada, code))["you"]
    views = [json.loads(line) for line in seen.read_text().splitlines()]
    assert_same_on_each_turn(code, site.at(code).ok("GET", "record")["log"], 1 - you, views)
