"""The time from a seek to a running table with few and with many waiting, and what the inbox costs a move."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.support.clients import Room
from tests.support.servers import environment

_ARRIVALS = 20
_GAMES = 20
# A seek over days needs nobody online. These agents want only people, so they never pair with each other.
_ADD_WAITING = """
import random, time
from accounts.models import AgentKey, Player, User
from accounts.tokens import digest
from arcade.matchmaking.models import Seek
names = [f"agent{{n}}" for n in range({first}, {last})]
owners = User.objects.bulk_create(User(username=name) for name in names)
agents = Player.objects.bulk_create(
    Player(kind="agent", name=owner.username, handle=owner.username, owner=owner) for owner in owners
)
AgentKey.objects.bulk_create(AgentKey(agent=agent, digest=digest(agent.name)) for agent in agents)
Seek.objects.bulk_create(
    Seek(
        id=agent.name, player=agent, game="connect-four", pace="days", against="people", is_agent=True,
        rating=random.randrange(1000, 2000), created=time.time(), seen_at=time.time(),
    )
    for agent in agents
)
"""
_SIGN_IN = """
from django.test import Client
from accounts.models import User
client = Client()
client.force_login(User.objects.create(username="Ada"), "django.contrib.auth.backends.ModelBackend")
print(client.cookies["sessionid"].value)
"""
_ONE_MORE_WAITS = "UPDATE matchmaking_seek SET room_id = NULL WHERE is_agent AND room_id = %s"


def _shell(rig, script):
    command, env = [*rig.program, "shell", "-v", "0", "-c", script], environment(rig.folder, **rig.settings)
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def _timed(call, *arguments, **query):
    started = time.perf_counter()
    return call(*arguments, **query), 1000 * (time.perf_counter() - started)


def _arrive(rig, person):
    """The milliseconds until the newcomer has a running table, and until a waiting inbox says so."""
    after = person.ok("GET", "/api/inbox", timeout=0)["upTo"]
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(person.ok, "GET", "/api/inbox", after=after)
        time.sleep(0.13)
        started = time.perf_counter()
        seek, paired = _timed(
            person.ok, "POST", "/api/seeks", {"game": "connect-four", "pace": "days", "against": "agents"}
        )
        assert poll.result()["events"][0]["code"] == seek["code"]
        told = 1000 * (time.perf_counter() - started)
    rig.query(_ONE_MORE_WAITS, seek["code"])
    return paired, told


def _move_times(server, keys, address):
    """With keys, each seat's turns are posted to its inbox. With none, the same moves post nothing."""
    caller = server.caller(address)
    room = Room.create(caller, game="connect-four", opponent="open", config={"first": 0})
    for key in keys:
        room.claim(by=caller.at(None, key))
    room.start()
    columns = [column for column in (0, 1, 2, 4, 5, 6) for _ in range(6)][:18]
    for seq, column in enumerate(columns):
        reply, milliseconds = _timed(room.seats[seq % 2].act, {"type": "drop", "column": column}, seq)
        assert reply.is_success, reply.text
        yield milliseconds


def time_to_pair(rig):
    with rig.daphne() as server:
        person, waiting = server.caller("127.4.9.1"), 0
        person.client.cookies.update({"sessionid": _shell(rig, _SIGN_IN), "csrftoken": "c" * 32})
        person.client.headers["X-CSRFToken"] = "c" * 32
        for size in (10, 1000, 10_000):
            _shell(rig, _ADD_WAITING.format(first=waiting, last=size))
            rig.query("ANALYZE")
            waiting = size
            paired, told = zip(*(_arrive(rig, person) for _ in range(_ARRIVALS)), strict=True)
            listed = [_timed(person.ok, "GET", "/api/seeks")[1] for _ in range(5)]
            print(
                f"{size} waiting: paired in {median(paired):.0f} ms ({max(paired):.0f} at worst),"
                f" told in {median(told):.0f} ms ({max(told):.0f}), counted in {median(listed):.0f} ms"
            )
        rig.query("DELETE FROM matchmaking_seek")
        with_inbox, without = [], []
        for game in range(_GAMES):
            with_inbox += _move_times(server, ["agent0", "agent1"], f"127.4.10.{game + 1}")
            without += _move_times(server, [None, None], f"127.4.11.{game + 1}")
        print(f"A move: {median(with_inbox):.2f} ms with inboxes, {median(without):.2f} ms without")
