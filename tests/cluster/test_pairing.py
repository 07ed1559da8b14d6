"""500 agents seek, and some withdraw, while processes are killed and services restarted."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cluster.cluster import Cluster
from tests.cluster.players import Wanderer
from tests.cluster.test_faults import FAULTS
from tests.support.services import eventually

SEEKERS, CLIENTS = 500, 10
_SPREAD_RATINGS = """
from accounts.models import Player
from arcade.matches.running_totals import new_career
for agent in Player.objects.filter(kind="agent"):
    career = new_career(agent, "connect-four")
    career.mu, career.sigma = int(agent.name.removeprefix("agent")) * 37 % 300, 2
    career.save()
"""
# It takes the table's lock first, because a plain update could deadlock with a worker that is pairing.
_AGE_THE_SEEKS = "SELECT 1; LOCK matchmaking_seek; UPDATE matchmaking_seek SET created = created - 1000"
pytestmark = pytest.mark.timeout(300 + 30 * FAULTS)


def seek_and_perhaps_withdraw(client, number):
    """The seek's id, and whether it was withdrawn. A seek over days outlasts any fault, however slow."""
    key, body = f"key-{number}", {"game": "connect-four", "pace": "days", "requestId": "only"}
    seek_id = client.send("POST", "/api/seeks", key, body)["id"]
    if number % 3:
        return seek_id, False
    # A withdrawal whose reply was lost is answered with 404 when it is sent again.
    reply = client.send("DELETE", f"/api/seeks/{seek_id}", key, also=404)
    return seek_id, reply["ok"] or reply["error"]["code"] == "NOT_FOUND"


def test_each_seeker_is_paired_once_or_waits_or_has_withdrawn(tmp_path):
    with Cluster(tmp_path, ARCADE_REQUESTS_PER_SECOND=1000) as cluster:
        cluster.agent_keys(SEEKERS)
        # Ratings far apart leave many seeks waiting, so that the workers' pairing races with the requests.
        cluster.run("shell", "-c", _SPREAD_RATINGS)

        def run_client(first):
            client = Wanderer(cluster, f"127.3.2.{first + 1}")
            return {n: seek_and_perhaps_withdraw(client, n) for n in range(first, SEEKERS, CLIENTS)}

        faults = [cluster.kill_web, cluster.kill_worker, cluster.restart_postgres, cluster.restart_redis]
        chance = random.Random(1)
        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = pool.map(run_client, range(CLIENTS))
            for number in range(FAULTS):
                time.sleep(0.3 + chance.random() / 2)
                faults[number % len(faults)](chance.randrange(2))
            seeks = {number: seek for done in clients for number, seek in done.items()}

        # Once the rest have waited long enough for any gap in rating, both workers try to pair them all.
        cluster.query(_AGE_THE_SEEKS)
        eventually(
            lambda: cluster.query("SELECT count(*) < 2 FROM matchmaking_seek WHERE room_id IS NULL")[0][0],
            120,
        )
        stored = dict(cluster.query("SELECT id, room_id FROM matchmaking_seek"))
        assert set(stored) == {seek_id for seek_id, withdrawn in seeks.values() if not withdrawn}
        expected = Counter(
            (f"agent{number}", stored[seek_id])
            for number, (seek_id, _) in seeks.items()
            if stored.get(seek_id)
        )
        of_player = "JOIN accounts_player ON accounts_player.id = player_id"
        assert Counter(cluster.query(f"SELECT name, room_id FROM tables_seat {of_player}")) == expected
        told = f"SELECT name, data->>'code' FROM matchmaking_inboxevent {of_player} WHERE type = 'gameStart'"
        assert Counter(cluster.query(told)) == expected
        assert cluster.query("SELECT 2 * count(*) FROM tables_room") == [(len(expected),)]

        withdrawn = sum(withdrawn for _, withdrawn in seeks.values())
        too_late = len(range(0, SEEKERS, 3)) - withdrawn
        print(f"{len(expected)} paired, {withdrawn} withdrawn, {too_late} withdrew too late")
        assert withdrawn
        assert too_late
        check_the_inbox_crosses_processes(cluster)


def check_the_inbox_crosses_processes(cluster):
    """An agent waits on one process, and its opponent arrives at the other."""
    one, other = (web.caller().at(None, f"key-{n}") for n, web in enumerate(cluster.webs))
    one.ok("POST", "/api/seeks", {"game": "reversi"})
    after = one.ok("GET", "/api/inbox", timeout=0)["upTo"]
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(one.ok, "GET", "/api/inbox", after=after, timeout=25)
        other.ok("POST", "/api/seeks", {"game": "reversi"})
        assert (poll.result()["events"][0]["type"], poll.result()["events"][0]["game"]) == (
            "gameStart",
            "reversi",
        )
