"""The server's CPU time for one move of each game, over a WebSocket, early and late in a game."""

import itertools
import json
import random
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from games.registry import GAMES
from tests.support.clients import Room

_TURNS = 10


def _nanoseconds(process):
    """From the scheduler, which counts more finely than the process table does."""
    return sum(
        int(path.read_text().split()[0]) for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    )


def _costs(server, game, chance):
    """For each move of one random game."""
    count = len(game.default_plan) if "hosted" in game.default_plan else 4
    room = Room.create(server.caller(), game=game.id, seats=["agent"] * count)
    for _ in range(count):
        room.claim()
    view, costs = room.start().view(), []
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in room.seats.values()]
        for socket in sockets:
            socket.receive()
        while view["room"]["waitingOn"]:
            seat = view["room"]["waitingOn"][0]
            action = chance.choice(room.seats[seat].view(moves=1)["moves"])
            before = _nanoseconds(server.process)
            sockets[seat].act(action, view["state"]["seq"])
            frames = [socket.receive() for socket in sockets]
            costs.append(_nanoseconds(server.process) - before)
            assert frames[seat]["ok"], json.dumps(frames[seat])
            view = frames[seat]["view"]
    return costs


def cost_of_a_move(rig, moves=1500):
    """Every seat is connected. Early is a game's first quarter, and late its last.

    The move that ends a game also hands it to a worker, however long it was, so it has a figure of its own.
    The games take turns, so that a slow minute of the machine's falls on all of them.
    """
    chance = random.Random(1)
    early, late, ending = (defaultdict(list) for _ in range(3))
    with rig.daphne(ARCADE_REQUEST_BURST=10**7) as server:
        for share, game in itertools.product(range(1, _TURNS + 1), GAMES.values()):
            while 4 * len(early[game.id]) < moves * share / _TURNS:
                *costs, last = _costs(server, game, chance)
                quarter = max(1, len(costs) // 4)
                early[game.id] += costs[:quarter]
                late[game.id] += costs[-quarter:]
                ending[game.id].append(last)
                rig.rest()
    for name in GAMES:
        first, last, end = (median(costs[name]) / 1e6 for costs in (early, late, ending))
        times = median(late[name]) / median(late["connect-four"])
        print(f"{name}: early {first:.2f} ms, late {last:.2f} ms, {times:.1f}x; the ending {end:.2f} ms")
