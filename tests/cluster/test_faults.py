"""Agents play every game while processes are killed. `FAULTS=50 pytest tests/cluster` is the long run."""

import itertools
import os
import random
import threading
import time
import uuid
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from games.record import RECORD, replay
from games.registry import GAMES
from tests.cluster.cluster import Cluster
from tests.support.clients import Room, error_of
from tests.support.services import eventually

FAULTS = int(os.environ.get("FAULTS", 4))
pytestmark = pytest.mark.timeout(300 + 30 * FAULTS)


class Wanderer:
    """Sends each request to the other process, and again until it has an answer."""

    def __init__(self, cluster, address):
        self.urls = itertools.cycle([web.url for web in cluster.webs])
        self.client = httpx.Client(
            transport=httpx.HTTPTransport(local_address=address, verify=False), timeout=60
        )

    def send(self, method, path, token=None, body=None, also=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        for _ in range(1200):
            try:
                reply = self.client.request(method, next(self.urls) + path, json=body, headers=headers)
            except httpx.TransportError:
                time.sleep(0.1)
                continue
            if reply.status_code not in (429, 503):
                assert reply.status_code < 400 or reply.status_code in (409, also), (path, reply.text)
                return reply.json()
            assert (error_of(reply)[1], int(reply.headers["Retry-After"]) > 0) == ("RATE_LIMITED", True)
            time.sleep(0.1)
        raise AssertionError(f"{path} never got an answer")


def play_seat(agent, room, token, calm):
    """The acknowledged moves, by their ids."""
    chance, acknowledged, newest = random.Random(token), {}, 0
    view = agent.send("GET", f"{room}/view?moves=1", token)
    while view["room"]["status"] != "finished":
        assert view["state"]["seq"] >= newest, "a reply went back in time"
        newest = view["state"]["seq"]
        if view["legal"] is None:
            view = agent.send("GET", f"{room}/wait?after={newest}&moves=1&timeout=5", token)["view"]
            continue
        calm.wait(0.1)
        move = {"actionId": uuid.uuid4().hex, "expectedSeq": newest, "action": chance.choice(view["moves"])}
        reply = agent.send("POST", f"{room}/actions?moves=1&wait=5", token, move)
        if reply["ok"]:
            acknowledged[move["actionId"]] = reply["seq"]
        else:
            assert reply["error"]["code"] in ("STALE_SEQ", "GAME_OVER"), reply
        view = reply["view"]
    return acknowledged


def play_match(cluster, game, keys, address, calm):
    host = Wanderer(cluster, address)
    seats = ["agent"] * 2 + ["hosted"] * max(0, max(game.seats[0], min(3, game.seats[-1])) - 2)
    created = host.send(
        "POST", "/api/rooms", body={"game": game.id, "seats": seats, "config": {"botLevel": "medium"}}
    )
    room, tokens = f"/api/rooms/{created['code']}", []
    for key in keys:
        claim = {"kind": "agent", "name": "Ada", "claimId": uuid.uuid4().hex}
        tokens.append(host.send("POST", f"{room}/claim", key, claim)["token"])
        host.send("POST", f"{room}/ready", tokens[-1])
    host.send("POST", f"{room}/start", created["hostToken"])
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(
            lambda token: play_seat(Wanderer(cluster, address), room, token, calm), tokens
        )
    record = RECORD.load(host.send("GET", f"{room}/record"))
    deque(replay(record), maxlen=0)
    assert {entry.action_id: entry.seq for entry in record.log if entry.by == "player"} == first | second
    return len(first | second)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), ARCADE_REQUESTS_PER_SECOND=100) as running:
        yield running


def check_live_updates_cross_processes(cluster):
    room = Room.create(cluster.webs[0].caller("127.3.1.1"), game="war", opponent="open")
    room.claim(), room.claim()
    elsewhere = cluster.webs[1].caller().at(room.code, room.seats[1].token)
    with elsewhere.socket() as socket:
        socket.receive()
        room.seats[0].ok("POST", "chat", {"text": "Hello"})
        assert socket.receive()["message"]["text"] == "Hello"
        room.host.ok("POST", "seats", {"op": "kick", "seat": 1})
        assert socket.receive()["error"]["code"] == "UNAUTHORIZED"
    # A budget is shared once a second, and only through Redis.
    spender, other = (web.caller("127.3.1.2") for web in cluster.webs)

    def spent_elsewhere():
        for _ in range(100):
            spender.get("/api/games/word-duel/words")
        return other.get("/api/games").status_code == 429

    eventually(spent_elsewhere)


def test_no_acknowledged_move_is_lost_or_doubled_and_every_match_is_rated_once(cluster):
    keys, calm, chance = deque(cluster.agent_keys(40 + 12 * FAULTS)), threading.Event(), random.Random(1)
    faults = [cluster.kill_web, cluster.restart_postgres, cluster.kill_worker, cluster.restart_redis]

    def keep_playing(number, game):
        moves = []
        while not moves or (not calm.is_set() and len(keys) >= 18):
            moves.append(play_match(cluster, game, [keys.pop(), keys.pop()], f"127.3.0.{number + 1}", calm))
        return moves

    with ThreadPoolExecutor(len(GAMES)) as pool:
        tables = [pool.submit(keep_playing, *entry) for entry in enumerate(GAMES.values())]
        try:
            for fault in itertools.islice(itertools.cycle(faults), FAULTS):
                time.sleep(1 + chance.random())
                fault(chance.randrange(2))
        finally:
            calm.set()
        moves = [count for table in tables for count in table.result()]

    eventually(lambda: cluster.query("SELECT count(*) FROM matches_match") == [(len(moves),)], 90)
    careers = "SELECT wins + draws + losses, rated FROM matches_career WHERE kind = 'agent' AND game <> ''"
    assert Counter(cluster.query(careers)) == {(1, 1): 2 * len(moves)}
    print(f"{FAULTS} faults, {len(moves)} matches, {sum(moves)} acknowledged moves")
    assert all(web.caller().ok("GET", "/healthz")["ok"] for web in cluster.webs)
    check_live_updates_cross_processes(cluster)
