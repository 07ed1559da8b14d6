"""Each read, page and command on a table of usual size, and on one ten times that size."""

import random
import time
from functools import partial
from statistics import median

from tests.support.clients import Room
from tests.support.servers import arcade

_ROOM_PATHS = (
    "view?moves=1",
    "view?format=text",
    "wait?after=0&narration=1",
    "history",
    "narration",
    "narration?tier=1",
    "presence",
    "chat",
    "record",
    "board.svg",
    "board.png",
    "/r/{code}",
    "/r/{code}/agent.md",
    "/matches/{match}",
    "/matches/{match}/replay",
    "/api/matches/{match}/record",
)
_SITE_PATHS = (
    "/",
    "/api/games",
    "/api/map",
    "/api/schema",
    "/api/docs",
    "/rules.md",
    "/rules/bang",
    "/healthz",
)


def _milliseconds(work, times=9):
    """The first call, which may fill a cache, and the median."""
    took = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        took.append(1000 * (time.perf_counter() - start))
    return f"{median(took):7.1f} ms (first {took[0]:4.0f})"


def _played(server, steps):
    room, chance = Room.create(server.caller(), game="catan", seats=["agent"] * 4), random.Random(1)
    for _ in range(4):
        room.claim()
    view = room.start().view()
    while view["state"]["seq"] < steps and view["room"]["waitingOn"]:
        seat = room.seats[view["room"]["waitingOn"][0]]
        view = seat.act(chance.choice(seat.view(moves=1)["moves"]), view["state"]["seq"]).json()["view"]
    room.seats[0].ok("POST", "chat", {"text": "Good game"})
    room.host.post("end")
    room.match, room.steps = room.view()["room"]["matchId"], view["state"]["seq"]
    return room


def small_and_large(rig):
    with rig.daphne(ARCADE_REQUEST_BURST=10**7) as server:
        rooms = [_played(server, steps) for steps in (100, 1000)]
        rig.rest()
        print(f"{'Hex Island':32}", *(f"{room.steps:>17} steps" for room in rooms))
        for path in _ROOM_PATHS:
            paths = [(room, path.format(code=room.code, match=room.match)) for room in rooms]
            print(
                f"{path:32}", *(_milliseconds(lambda r=r, p=p: r.get(p).raise_for_status()) for r, p in paths)
            )
        for path in _SITE_PATHS:
            print(f"{path:32}", _milliseconds(lambda path=path: rooms[0].get(path).raise_for_status()))
        commands = [("verify", server.url + room.path("record")) for room in rooms]
        for command in (*commands, ("backup", rig.folder / "backup.gz")):
            run = partial(arcade, *command, folder=rig.folder, **rig.settings)
            print(f"arcade {command[0]:25}", _milliseconds(lambda run=run: run().check_returncode(), 3))
