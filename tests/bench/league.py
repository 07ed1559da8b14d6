"""A class's Reversi league: agents under `arcade bot`'s code, all at one address, through a `kill -9`."""

import json
import logging
import subprocess
import threading
import time
from collections import Counter
from contextlib import ExitStack
from itertools import permutations

from arcade.agents.bot.online_bot import OnlineBot
from tests.bench.rig import METRICS_TOKEN
from tests.support.servers import MANAGE, Process, Server, environment

_SECONDS_A_GAME = 10
"""The run gives up if it is slower than this."""
_MAKE_AGENTS = """
import json
from accounts.models import AgentKey, Player, User
from accounts.tokens import digest, new_token
keys = [new_token("agent") for _ in range({count})]
for number, key in enumerate(keys):
    owner = User.objects.create(username=f"student{{number}}")
    agent = Player.objects.create(kind="agent", name=f"agent{{number}}", owner=owner)
    AgentKey.objects.create(agent=agent, digest=digest(key))
print(json.dumps(keys))
"""
_READ_BACK = """
import json
from arcade.matches.models import Match
from arcade.tables.models import Entry, Room
print(json.dumps({
    "rooms": Room.objects.count(),
    "rated": list(Match.objects.filter(unrated="").values_list("pk", flat=True)),
    "moves": Entry.objects.filter(by="player").count(),
    "madeByTheServer": Entry.objects.filter(seq__gt=0).exclude(by="player").count(),
}))
"""


def _in_django(script, folder, settings):
    command = [*MANAGE, "shell", "--verbosity", "0", "--command", script]
    done = subprocess.run(command, env=environment(folder, **settings), check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def _wait_until(caller, path, is_done, deadline):
    while not is_done(shown := caller.ok("GET", path)):
        assert time.monotonic() < deadline, f"The league is stuck at {shown['gamesCounted']} games"
        time.sleep(1)
    return shown


def _check(caller, path, shown, folder, settings):
    """Every ordered pair has one game, one room and one rated match, and the players made every move."""
    games, entrants = (
        caller.ok("GET", f"{path}/games")["games"],
        [row["entrant"] for row in shown["standings"]],
    )
    assert Counter(tuple(game["entrants"]) for game in games) == Counter(permutations(entrants, 2))
    assert all(game["status"] == "counted" and not game["forfeited"] for game in games)
    assert {row["played"] for row in shown["standings"]} == {2 * (len(entrants) - 1)}
    assert sum(row["points"] for row in shown["standings"]) == len(games)
    for _ in range(30):  # The last summaries are written a moment after the last result is counted.
        if len((stored := _in_django(_READ_BACK, folder, settings))["rated"]) >= len(games):
            break
    assert sorted(stored["rated"]) == sorted(game["matchId"] for game in games)
    assert (stored["rooms"], stored["madeByTheServer"]) == (len(games), 0)
    return stored["moves"]


def _run(agents, folder, settings, workers):
    """The server and its workers are killed once a third of the games are counted, and started again."""
    logging.getLogger("arcade.agents").setLevel(logging.ERROR)
    total, settings = agents * (agents - 1), settings | {"ARCADE_METRICS_TOKEN": METRICS_TOKEN}
    with ExitStack() as stack:

        def start(port=0):
            server = stack.enter_context(Server(folder, port, **settings))
            return server, [
                stack.enter_context(Process(["worker"], folder, **settings)) for _ in range(workers)
            ]

        server, others = start()
        keys, caller = _in_django(_MAKE_AGENTS.format(count=agents), folder, settings), server.caller()
        organiser = caller.at(None, keys[0])
        plan = {"name": "The class's league", "game": "reversi", "format": "league"}
        path = f"/api/tournaments/{organiser.ok('POST', '/api/tournaments', plan)['id']}"
        for key in keys:
            caller.at(None, key).ok("POST", f"{path}/join")
            bot = OnlineBot(server.url, key, "random", games=["reversi"])
            threading.Thread(target=bot.run, daemon=True).start()
            stack.callback(bot.stop)
        began = time.monotonic()
        deadline = began + 120 + _SECONDS_A_GAME * total
        organiser.ok("POST", f"{path}/start")
        before = _wait_until(caller, path, lambda shown: 3 * shown["gamesCounted"] >= total, deadline)
        for process in (server, *others):
            process.kill()
        killed = time.monotonic()
        server, others = start(server.port)
        down, caller = time.monotonic() - killed, server.caller()
        shown = _wait_until(caller, path, lambda shown: shown["status"] == "finished", deadline)
        seconds = time.monotonic() - began
        metrics = caller.at(None, METRICS_TOKEN).get("/metrics").text
        moves = _check(caller, path, shown, folder, settings)
    refused = sum(float(line.split()[-1]) for line in metrics.splitlines() if '"429"' in line)
    print(f"{agents} agents played {total} games ({moves} moves) in {seconds:.0f} s, each counted once.")
    counted, running = before["gamesCounted"], len(before["playing"])
    print(f"Killed with {counted} games counted and {running} running. The restart took {down:.0f} s.")
    print(f"Requests refused with 429 since the restart: {refused:.0f}")


def on_default_settings(rig, agents=30):
    """One `arcade serve` on SQLite. Of the rig it uses only the folder."""
    _run(agents, rig.folder / "league", {}, workers=0)


def on_several_processes(rig, agents=30):
    """PostgreSQL, Redis, a web process and two workers, which both run the tournament's job."""
    rig.worker.kill()
    _run(agents, rig.folder, rig.settings, workers=2)
