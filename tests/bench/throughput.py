"""Durable Connect Four moves a second beside boardgame.io, on one PostgreSQL, in alternating rounds.

With `BASELINE` set to the path of another checkout, that checkout's Daphne takes part in the same rounds.
"""

import os
from collections import defaultdict
from statistics import median

from tests.bench.rig import Rig, install_peer, load

ROUNDS = 5
QUIET_ROUNDS = 15
"""There are more of these, because one round's figure varies by a quarter on a shared machine."""

_PEER = "boardgame.io, WebSocket"


def beside_the_peer(rig):
    install_peer()
    rigs, servers = [rig], {"Daphne": rig.daphne(), "uvicorn": rig.uvicorn()}
    if checkout := os.environ.get("BASELINE"):
        rigs.append(rig.enter_context(Rig(checkout, rig.postgres)))
        servers["Baseline on Daphne"] = rigs[-1].daphne()
    runs = {_PEER: ("peer", rig.enter_context(rig.peer()))}
    for name, starting in servers.items():
        server = rig.enter_context(starting)
        runs |= {f"{name}, WebSocket": ("socket", server), f"{name}, HTTP": ("http", server)}

    def rounds(count, **plan):
        results = defaultdict(list)
        for _ in range(count):
            for name, (driver, server) in runs.items():
                for each in rigs:
                    each.rest()
                results[name].append(load(driver, server.url, pid=server.process.pid, **plan))
        return results

    rounds(1, games=1)
    busy, quiet = rounds(ROUNDS, games=3), rounds(QUIET_ROUNDS, tables=1, games=3, pause=10)
    theirs = median(result["perSecond"] for result in busy[_PEER])
    for name, results in busy.items():
        rates, waits = [each["perSecond"] for each in results], [each["medianMs"] for each in quiet[name]]
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{name}: {median(rates):,.0f} moves a second ({spread}), {median(rates) / theirs:.2f}x")
        print(f"    The server's CPU time for a move: {median(each['cpuMs'] for each in results):.2f} ms")
        print(f"    One quiet table: {median(waits):.2f} ms ({min(waits):.2f} to {max(waits):.2f})")
