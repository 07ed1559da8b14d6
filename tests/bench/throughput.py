"""Durable Connect Four moves a second beside boardgame.io, on one PostgreSQL, in alternating rounds."""

from collections import defaultdict
from statistics import median

from tests.bench.rig import install_peer, load

ROUNDS = 5
QUIET_ROUNDS = 15
"""More, as a round's figure moves by a quarter with the machine's mood."""


def beside_the_peer(rig):
    install_peer()
    with rig.daphne() as daphne, rig.uvicorn() as uvicorn, rig.peer() as peer:
        runs = {
            "boardgame.io, WebSocket": ("peer", peer),
            "Daphne, WebSocket": ("socket", daphne.url),
            "Daphne, HTTP": ("http", daphne.url),
            "uvicorn, WebSocket": ("socket", uvicorn),
            "uvicorn, HTTP": ("http", uvicorn),
        }
        busy, quiet = defaultdict(list), defaultdict(list)
        for run in runs.values():
            load(*run, games=1)
        for _ in range(ROUNDS):
            for name, run in runs.items():
                rig.rest()
                busy[name].append(load(*run, games=3)["perSecond"])
        for _ in range(QUIET_ROUNDS):
            for name, run in runs.items():
                rig.rest()
                quiet[name].append(load(*run, tables=1, games=3, pause=10)["medianMs"])
    theirs = median(busy["boardgame.io, WebSocket"])
    for name, rates in busy.items():
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{name}: {median(rates):,.0f} moves a second ({spread}), {median(rates) / theirs:.2f}x")
        waits = quiet[name]
        print(f"    One quiet table: {median(waits):.2f} ms ({min(waits):.2f} to {max(waits):.2f})")
