"""The CPU that a finished Connect Four match costs each process, under the throughput benchmark's load."""

import psutil

from tests.bench.rig import install_peer, load

TABLES, GAMES = 50, 8


def cost_of_a_match(rig):
    install_peer()
    with rig.daphne() as server:
        load("socket", server.url, games=1)
        rig.rest()
        worker = psutil.Process(rig.worker.process.pid)
        # A child at the lowest priority is compiling the bots, which is no part of a match.
        groups = {
            "The worker": [worker],
            "Its children": [child for child in worker.children() if child.nice() < 19],
            "The web process, with the opening and every move": [psutil.Process(server.process.pid)],
        }

        def seconds():
            return [sum(sum(process.cpu_times()[:2]) for process in group) for group in groups.values()]

        before = seconds()
        load("socket", server.url, tables=TABLES, games=GAMES)
        rig.rest()
        for name, start, end in zip(groups, before, seconds(), strict=True):
            print(f"{name}: {1000 * (end - start) / (TABLES * GAMES):.2f} ms a match")
