"""Every address, tool and command, on a site of usual size and on one ten times that size."""

import json
import random
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from statistics import median

from tests.bench.rig import Rig, install_peer, load
from tests.support.clients import Room
from tests.support.servers import arcade

_TIMES = 5
_PASSWORD = "correct horse"
_QUERIES = (
    "view?moves=1",
    "view?format=text",
    "wait?after=0&narration=1",
    "narration?tier=1",
    "narration?format=text",
)


class Stopwatch:
    """Times calls, and meanwhile pings a socket: its slowest answer is how long other tables were held up."""

    def __init__(self, socket):
        self.socket = socket
        self.took, self.stalls = defaultdict(list), defaultdict(float)

    def _ping(self, name, done):
        while not done.wait(0.01):
            start = time.perf_counter()
            self.socket.send({"type": "ping"})
            self.socket.receive()
            self.stalls[name] = max(self.stalls[name], 1000 * (time.perf_counter() - start))

    @contextmanager
    def __call__(self, name):
        done = threading.Event()
        pinging = threading.Thread(target=self._ping, args=[name, done])
        pinging.start()
        try:
            start = time.perf_counter()
            yield
            self.took[name].append(1000 * (time.perf_counter() - start))
        finally:
            done.set()
            pinging.join()


def _played(server, steps):
    room, chance = Room.create(server.caller(), game="catan", seats=["agent"] * 4), random.Random(1)
    for _ in range(4):
        room.claim()
    view = room.start().view()
    while view["state"]["seq"] < steps and view["room"]["waitingOn"]:
        seat = room.seats[view["room"]["waitingOn"][0]]
        view = seat.act(chance.choice(seat.view(moves=1)["moves"]), view["state"]["seq"]).json()["view"]
    room.host.post("end")
    return room


def _submit(watch, browser, path, **fields):
    browser.get(path)
    with watch(f"POST {path}"):
        reply = browser.client.post(
            path, data=fields, headers={"X-CSRFToken": browser.client.cookies["csrftoken"]}
        )
    assert reply.status_code == 302, reply.text


def _read_all(watch, admin, room, paths):
    match = room.view()["room"]["matchId"]
    for path in (*paths, *map(room.path, _QUERIES)):
        name = path.replace(room.code, "CODE").replace(match, "MATCH")
        name = "/".join("ID" if part.isdigit() or len(part) == 36 else part for part in name.split("/"))
        for _ in range(_TIMES):
            with watch(name):
                reply = (room if path.startswith("/api/rooms") else admin).get(path)
            assert reply.status_code < 500, path
        if reply.status_code != 200:
            del watch.took[name]


def _run_a_table(watch, caller, game):
    """Every write that a table takes while all its players are there."""

    def post(who, path, body=None):
        with watch(f"POST {path}"):
            return who.ok("POST", path, body)

    created = post(caller, "/api/rooms", {"game": game, "seats": ["human"] * 4, "config": {"listed": True}})
    room, host = caller.at(created["code"]), caller.at(created["code"], created["hostToken"])
    post(room.at(room.code, post(room, "claim", {"kind": "human", "name": "Zed"})["token"]), "leave")
    post(host, "seats", {"op": "kick", "seat": post(room, "claim", {"kind": "human", "name": "Zed"})["seat"]})
    seats = [
        room.at(room.code, post(room, "claim", {"kind": "human", "name": name})["token"]) for name in "ABCD"
    ]
    post(seats[0], "name", {"name": "Ada"})
    for seat in seats:
        post(seat, "ready")
    post(host, "start")
    post(seats[room.view()["room"]["waitingOn"][0]], "coach")
    if game == "bang":
        post(seats[0], "signals", {"type": "reaction", "reaction": "gg"})
    else:
        post(room, "report", {"line": post(seats[0], "chat", {"text": "Hello"})["message"]["id"]})
        post(host, "chat/moderate", {"op": "mute", "seat": 1})
    post(host, "speed", {"speed": "fast"})
    post(seats[0], "auto", {"auto": False})
    post(room, "move/accept", {"key": post(seats[1], "move")["key"]})
    post(host, "end")
    post(host, "rematch")


def _use_tools(watch, room):
    tools = {"list_games": {}, "read_rules": {"game": "catan"}, "look": {"room": room.code}}
    for name, arguments in tools.items():
        call = {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": name, "arguments": arguments},
        }
        with watch(f"MCP {name}"):
            reply = room.request("POST", "/mcp", {"Accept": "application/json, text/event-stream"}, json=call)
        assert not reply.json()["result"].get("isError"), reply.text


def _run_commands(watch, rig, server, room):
    backup, copy = rig.folder / "backup.gz", rig.postgres.database("copy")
    for command, settings in (
        (("verify", server.url + room.path("record")), {}),
        (("migrate",), {}),
        (("backup", backup), {}),
        (("restore", backup), {"DATABASE_URL": copy}),
        (("freeze", "connect-four"), {}),
    ):
        with watch(f"arcade {command[0]}"):
            arcade(*command, folder=rig.folder, **rig.settings | settings).check_returncode()


def _measure(rig, scale):
    with rig.daphne(ARCADE_REQUEST_BURST=10**7) as server:
        load("socket", server.url, games=2 * scale)
        room, admin = _played(server, 100 * scale), server.caller()
        with Room.create(server.caller(), game="war", opponent="open").socket() as socket:
            socket.receive()
            watch = Stopwatch(socket)
            _submit(watch, admin, "/accounts/signup/", username="Boss", password1=_PASSWORD)
            shell = partial(arcade, "shell", "-v0", "-c", folder=rig.folder, **rig.settings)
            filled = shell(f"from tests.bench import stock; stock.fill({scale}, {room.code!r})")
            assert filled.returncode == 0, filled.stderr
            rig.rest()
            rig.query("VACUUM ANALYZE")  # As its autovacuum would have by now.
            for number in range(_TIMES):
                _run_a_table(watch, server.caller(f"127.6.1.{number + 1}"), ("catan", "bang")[number % 2])
                _use_tools(watch, room)
            _read_all(watch, admin, room, json.loads(filled.stdout))
            _run_commands(watch, rig, server, room)
            _submit(watch, admin, "/account/delete", password=_PASSWORD)
    return watch


def small_and_large(rig):
    """The slowest come last. The first call is shown too, as it may fill a cache."""
    install_peer()
    usual = _measure(rig, 1)
    with Rig() as larger:
        large = _measure(larger, 10)
    print(f"{'Milliseconds':56}{'usual':>8}{'first':>8}{'x10':>8}{'first':>8}{'stall':>8}")
    for name in sorted(large.took.keys() & usual.took.keys(), key=lambda name: median(large.took[name])):
        times = [time for watch in (usual, large) for time in (median(watch.took[name]), watch.took[name][0])]
        print(f"{name:56}", *(f"{time:7.0f}" for time in (*times, large.stalls[name])))
