"""The server's CPU time for one move of each game, over a WebSocket, early and late in a game."""

import itertools
import json
import random
from contextlib import ExitStack
from pathlib import Path

from games.registry import GAMES
from tests.support.clients import Room

_MOVES = 1500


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


def cost_of_a_move(rig):
    """Every seat is connected. Early is a game's first quarter, and late its last."""
    chance, early, late = random.Random(1), {}, {}
    with rig.daphne(ARCADE_REQUEST_BURST=10**7) as server:
        for game, _ in itertools.product(GAMES.values(), range(60)):
            if 4 * len(early.setdefault(game.id, [])) < _MOVES:
                costs = _costs(server, game, chance)
                quarter = max(1, len(costs) // 4)
                early[game.id] += costs[:quarter]
                late.setdefault(game.id, []).extend(costs[-quarter:])

    def typical(costs):
        return sorted(costs)[len(costs) // 2] / 1e6

    for name in GAMES:
        first, last = typical(early[name]), typical(late[name])
        print(
            f"{name}: early {first:.2f} ms, late {last:.2f} ms, {last / typical(late['connect-four']):.1f}x"
        )
