"""How long bots take to reply on a default site while 200 people play against Hard.

    python -m tests.bench.bot_crowd [GAME...]

People pause for 2 to 6 seconds, move at random, and start a new game when one ends. A bystander plays Easy
Reversi meanwhile. A reply is the time from the step before a bot's move to that move, so it includes the
table's pause.
"""

import itertools
import random
import sqlite3
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from games.registry import GAMES
from tests.support.clients import Room
from tests.support.servers import Server

PEOPLE = 200
QUIET_SECONDS, CROWD_SECONDS = 20, 60

_addresses = (f"127.6.{n // 250}.{n % 250 + 1}" for n in itertools.count())
_REPLIES = """
    SELECT step.room_id, step.at - before.at FROM tables_entry step JOIN tables_entry before
    ON before.room_id = step.room_id AND before.seq = step.seq - 1 WHERE step."by" = 'house'
"""


def _play(caller, game, level, pause, stop):
    """One person's games, until `stop` is set and the bots have replied. Returns the rooms' codes."""
    chance, codes = random.Random(), []
    seats = ["human"] + ["hosted"] * (GAMES[game].seats[0] - 1)
    while not stop.wait(chance.uniform(*pause)):
        room = Room.create(caller, game=game, seats=seats, config={"botLevel": level, "speed": "normal"})
        seat = room.claim(kind="human")
        codes.append(room.start().code)
        while (view := seat.view(moves=1))["room"]["status"] == "playing":
            if not view["moves"]:
                seat.get("wait", after=view["state"]["seq"], timeout=30)
            elif stop.wait(chance.uniform(*pause)):
                break
            else:
                seat.act(chance.choice(view["moves"]), seq=view["state"]["seq"], wait=30)
    return codes


def _replies(server, folder, game, people, pause, seconds):
    """The replies of the Hard bots and of the bystander's Easy one."""
    stop = threading.Event()
    with ThreadPoolExecutor(people + 1) as pool:
        crowd = [
            pool.submit(_play, server.caller(address), game, "high", pause, stop)
            for address in itertools.islice(_addresses, people)
        ]
        bystander = pool.submit(_play, server.caller(next(_addresses)), "reversi", "low", (0, 0.2), stop)
        time.sleep(seconds)
        stop.set()
    groups = {code for person in crowd for code in person.result()}, set(bystander.result())
    rows = _query(folder, _REPLIES)
    return [[reply for code, reply in rows if code in codes] for codes in groups]


def _query(folder, sql):
    with closing(sqlite3.connect(folder / "arcade.sqlite3")) as database:
        return database.execute(sql).fetchall()


def measure(game):
    with tempfile.TemporaryDirectory() as name, Server(folder := Path(name)) as server:
        _replies(server, folder, game, 1, (0, 0.2), QUIET_SECONDS / 2)  # The child processes start.
        quiet = _replies(server, folder, game, 1, (0, 0.2), QUIET_SECONDS)
        busy = _replies(server, folder, game, PEOPLE, (2, 6), CROWD_SECONDS)
        time.sleep(2)
        [(finished,)] = _query(folder, "SELECT count(*) FROM tables_room WHERE status = 'finished'")
        [(summarised,)] = _query(folder, "SELECT count(*) FROM matches_match")
    for who, alone, in_crowd in zip((f"Hard {game}", "Easy reversi"), quiet, busy, strict=True):
        print(
            f"{who}: {median(alone):.2f} s quiet; in the crowd {median(in_crowd):.2f} s"
            f" ({median(in_crowd) / median(alone):.1f}x), 95% within {quantiles(in_crowd, n=20)[-1]:.2f} s,"
            f" of {len(in_crowd)} replies"
        )
    print(f"{summarised} of {finished} finished matches had a summary two seconds later")


def every_game(rig):
    for game in GAMES:
        measure(game)


if __name__ == "__main__":
    for chosen in sys.argv[1:] or GAMES:
        measure(chosen)
