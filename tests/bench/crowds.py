"""Many waits, spectators, deadlines and finished games."""

import itertools
import re
import selectors
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

import psutil

from tests.bench.rig import METRICS_TOKEN, install_peer, load
from tests.support.clients import Room
from tests.support.services import eventually

_addresses = (f"127.5.{n // 250}.{n % 250 + 1}" for n in itertools.count())


def _megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def _in_batches(server, count, work):
    """`work(caller)`, `count` times, moving to a new address often enough to stay within the limits."""

    def batch(address):
        caller = server.caller(address)
        return [work(caller) for _ in range(50)]

    with ThreadPoolExecutor(4) as pool:
        return [
            done for some in pool.map(batch, list(itertools.islice(_addresses, count // 50))) for done in some
        ]


def _seated(caller, **body):
    room = Room.create(caller, game="connect-four", **body)
    for _ in range(2 if body["opponent"] == "open" else 1):
        room.claim().ok("POST", "ready")
    return room


def _follow(stack, server, paths):
    """A bare connection for each path, 50 to an address."""
    connections = []
    for number, path in enumerate(paths):
        if number % 50 == 0:
            address = next(_addresses)
            time.sleep(0.05)
        connections.append(
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60, (address, 0)))
        )
        connections[-1].sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return connections


def _metric(server, name):
    text = server.caller(next(_addresses)).at(None, METRICS_TOKEN).get("/metrics").text
    return float(re.search(rf"^{name} (\S+)", text, re.M)[1])


def parked(rig):
    """2,500 waits and 2,500 event streams on 1,000 rooms, beside an empty process."""
    install_peer()
    with rig.daphne() as server, rig.daphne() as empty:
        rooms = _in_batches(server, 1000, lambda caller: Room.create(caller, game="war", opponent="open"))
        kinds = itertools.cycle(["events", "wait?timeout=60"])
        paths = [room.path(next(kinds)) for room in rooms for _ in range(5)]
        process, ratios, idle, sizes = psutil.Process(server.process.pid), [], [], []
        load("socket", server.url, games=1), load("socket", empty.url, games=1)
        for _ in range(3):
            with ExitStack() as stack:
                _follow(stack, server, paths)
                eventually(lambda: _metric(server, "arcade_streams") == 2500)
                rig.rest()
                process.cpu_percent()
                time.sleep(9)
                idle.append(process.cpu_percent())
                sizes.append(_megabytes(server))
                crowded = load("socket", server.url)["perSecond"]
            rig.rest()
            ratios.append(crowded / load("socket", empty.url)["perSecond"])
        pause = 1000 * _metric(server, "arcade_longest_gc_pause_seconds")
    size = f"{min(sizes):.0f} to {max(sizes):.0f} MB"
    print(f"5,000 parked: {size}, idle CPU {median(idle):.1f}%, moves at {median(ratios):.2f}x")
    print(f"Longest garbage-collection pause: {pause:.0f} ms")


def spectators(rig):
    with rig.daphne() as server, ExitStack() as stack:
        room = _seated(server.caller(next(_addresses)), opponent="open", config={"first": 0}).start()
        watching = selectors.DefaultSelector()
        for connection in _follow(stack, server, [room.path("events")] * 500):
            watching.register(connection, selectors.EVENT_READ)
        time.sleep(1)
        took = []
        for seq, column in enumerate([0, 1, 2, 3, 4, 5, 6] * 3):
            told, start = set(), time.perf_counter()
            room.seats[seq % 2].act({"type": "drop", "column": column}, seq).raise_for_status()
            while len(told) < 500:
                ready = [key for key, _ in watching.select(30)]
                assert ready
                told |= {key.fd for key in ready if b'"seq":%d,' % (seq + 1) in key.fileobj.recv(1 << 16)}
            took.append(1000 * (time.perf_counter() - start))
            time.sleep(0.1)
    print(
        f"From a move to the last of 500 spectators: median {median(took):.0f} ms, worst {max(took):.0f} ms"
    )


def deadlines(rig):
    """Each first timeout sets a Hard bot thinking."""
    seconds = 15
    config = {"first": 0, "turnSeconds": seconds, "botLevel": "high"}
    with rig.daphne() as server:
        rooms = _in_batches(server, 1000, lambda caller: _seated(caller, opponent="houseBot", config=config))
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda room: room.host.ok("POST", "start"), rooms))
        steps = "SELECT min(at), max(at) FROM tables_entry WHERE seq < 2 GROUP BY room_id HAVING count(*) = 2"
        time.sleep(seconds + 3)
        rows = eventually(lambda: len(found := rig.query(steps)) == 1000 and found)
        bots = rig.query("""SELECT count(*) FROM tables_entry WHERE "by" = 'house'""")[0][0]
    late = sorted(fired - started - seconds for started, fired in rows)
    span = max(rows)[0] - min(rows)[0]
    print(f"1,000 deadlines due within {span:.1f} s, while Hard bots made {bots} moves:")
    print(f"late by {late[500]:.2f} s (median), {late[989]:.2f} s (99%), {late[-1]:.2f} s (worst)")


def memory(rig):
    def short_game(caller):
        seat = _seated(caller, opponent="houseBot", config={"first": 0, "botLevel": "low"}).start().seats[0]
        seat.act({"type": "drop", "column": 3}, 0, wait=30)
        seat.act({"type": "resign"}, 2).raise_for_status()

    with rig.daphne() as server:
        for count, total in ((1000, 1000), (4000, 5000), (5000, 10000)):
            _in_batches(server, count, short_game)
            rig.rest()
            web, worker = _megabytes(server), _megabytes(rig.worker)
            children = psutil.Process(rig.worker.process.pid).children()
            bots = sum(child.memory_info().rss for child in children) / 2**20
            print(f"After {total:,} games: web {web:.1f} MB, worker {worker:.1f}, its children {bots:.1f}")
