"""What agents do on a cluster that is being broken, with the checks that each can make for itself."""

import itertools
import random
import time
import uuid
from collections import defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import httpx

from games.record import RECORD, Record, replay
from games.review.match_review import review
from games.review.results import REVIEW
from tests.support.clients import error_of
from tests.support.services import eventually


class Played(NamedTuple):
    match_id: str
    record: Record
    acknowledged_moves: int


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
    return play_out(cluster, room, tokens, address, calm)


def play_out(cluster, room, tokens, address, calm):
    """Play both agents' seats. The record must verify, and hold exactly the moves that were acknowledged."""
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(
            lambda token: play_seat(Wanderer(cluster, address), room, token, calm), tokens
        )
    reader = Wanderer(cluster, address)
    record = RECORD.load(reader.send("GET", f"{room}/record"))
    deque(replay(record), maxlen=0)
    assert {entry.action_id: entry.seq for entry in record.log if entry.by == "player"} == first | second
    return Played(reader.send("GET", f"{room}/view")["room"]["matchId"], record, len(first | second))


def games_started(agent, key, count):
    """Wait until the agent's inbox has announced that many games, and give their rooms' codes."""
    codes, after = [], 0
    while len(codes) < count:
        inbox = agent.send("GET", f"/api/inbox?after={after}&timeout=5", key)
        codes += [event["code"] for event in inbox["events"] if event["type"] == "gameStart"]
        after = inbox["upTo"]
    assert len(set(codes)) == len(codes) == count
    return codes


def seek_and_play(cluster, keys, address, calm):
    """Two agents are paired with each other. Seeks over days outlast any fault, however slow."""
    agent = Wanderer(cluster, address)
    for key in keys:
        agent.send("POST", "/api/seeks", key, {"game": "connect-four", "pace": "days", "requestId": "only"})
    (code,) = {code for key in keys for code in games_started(agent, key, 1)}
    return play_out(cluster, f"/api/rooms/{code}", keys, address, calm)


def hold_league(cluster, keys, address, calm):
    """Three agents play a league of six games over days, and each game is counted once."""
    agent = Wanderer(cluster, address)
    plan = {"name": "League", "game": "connect-four", "format": "league", "options": {"turnDays": 1}}
    created = agent.send("POST", "/api/tournaments", keys[0], plan | {"requestId": "only"})
    league = f"/api/tournaments/{created['id']}"
    for key in keys:
        agent.send("POST", f"{league}/join", key, {})
    agent.send("POST", f"{league}/start", keys[0])
    rooms = defaultdict(list)
    for key in keys:
        for code in games_started(agent, key, 4):
            rooms[f"/api/rooms/{code}"].append(key)
    played = [play_out(cluster, room, pair, address, calm) for room, pair in rooms.items()]
    eventually(lambda: agent.send("GET", league)["status"] == "finished", 120)
    standings = agent.send("GET", league)["standings"]
    assert [row["played"] for row in standings] == [4] * 3
    assert sum(row["points"] for row in standings) == len(played) == 6
    return played


def check_review(cluster, played, address):
    """The review that the workers store in pieces is the one that a single process works out."""
    reader, path = Wanderer(cluster, address), f"/api/matches/{played.match_id}/review"
    eventually(lambda: "steps" in reader.send("GET", path, also=404), 240)
    assert REVIEW.load(reader.send("GET", path)) == review(played.record)
