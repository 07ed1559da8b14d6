"""Agents play, seek, hold leagues and ask for reviews while processes are killed.

`FAULTS=200` is the long run.
"""

import itertools
import os
import random
import threading
import time
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from games.registry import GAMES
from tests.cluster.cluster import Cluster
from tests.cluster.players import check_review, hold_league, play_match, seek_and_play
from tests.support.clients import Room
from tests.support.services import eventually

FAULTS = int(os.environ.get("FAULTS", 4))
pytestmark = pytest.mark.timeout(300 + 30 * FAULTS)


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
    keys, calm, chance = deque(cluster.agent_keys(60 + 20 * FAULTS)), threading.Event(), random.Random(1)
    faults = [cluster.kill_web, cluster.restart_postgres, cluster.kill_worker, cluster.restart_redis]

    def new_agents(count):
        return [keys.pop() for _ in range(count)]

    def in_a_room(game, address):
        return [play_match(cluster, game, new_agents(2), address, calm)]

    def by_seeking(address):
        return [seek_and_play(cluster, new_agents(2), address, calm)]

    def in_a_league(address):
        return hold_league(cluster, new_agents(3), address, calm)

    def with_a_review(address):
        (played,) = in_a_room(GAMES["battleship"], address)
        check_review(cluster, played, address)
        return [played]

    ways = [*(partial(in_a_room, game) for game in GAMES.values()), by_seeking, in_a_league, with_a_review]

    def keep_playing(number, way):
        played = []
        while not played or (not calm.is_set() and len(keys) >= 3 * len(ways)):
            played += way(f"127.3.0.{number + 1}")
        return played

    with ThreadPoolExecutor(len(ways)) as pool:
        playing = [pool.submit(keep_playing, *entry) for entry in enumerate(ways)]
        try:
            for fault in itertools.islice(itertools.cycle(faults), FAULTS):
                time.sleep(1 + chance.random())
                fault(chance.randrange(2))
        finally:
            calm.set()
        *in_rooms, paired, in_leagues, reviewed = (way.result() for way in playing)
    matches = [*itertools.chain(*in_rooms), *paired, *in_leagues, *reviewed]

    eventually(lambda: cluster.query("SELECT count(*) FROM matches_match") == [(len(matches),)], 90)
    careers = "SELECT wins + draws + losses, rated FROM matches_career WHERE kind = 'agent' AND game <> ''"
    # Each agent played one match, or the four of a league.
    once, four_times = 2 * (len(matches) - len(in_leagues)), len(in_leagues) // 2
    assert Counter(cluster.query(careers)) == {(1, 1): once, (4, 4): four_times}
    print(
        f"{FAULTS} faults, {len(matches)} matches ({len(paired)} paired, {len(in_leagues)} in leagues, "
        f"{len(reviewed)} reviewed), {sum(match.acknowledged_moves for match in matches)} acknowledged moves"
    )
    assert all(web.caller().ok("GET", "/healthz")["ok"] for web in cluster.webs)
    check_live_updates_cross_processes(cluster)
