"""`python -m tests.bench [SECTION...]`: the figures of docs/performance.md. Everything stays on loopback.

A section that takes a size is given it after an equals sign, as in `league=6`.
"""

import resource
import sys

from tests.bench import (
    bot_crowd,
    crowds,
    endings,
    endpoints,
    environments,
    league,
    moves,
    pairing,
    rules,
    sleeping,
    throughput,
)
from tests.bench.rig import Rig

SECTIONS = {
    "throughput": throughput.beside_the_peer,
    "moves": moves.cost_of_a_move,
    "endings": endings.cost_of_a_match,
    "bots": bot_crowd.every_game,
    "parked": crowds.parked,
    "spectators": crowds.spectators,
    "deadlines": crowds.deadlines,
    "sleeping": sleeping.beside_an_empty_site,
    "memory": crowds.memory,
    "pairing": pairing.time_to_pair,
    "league": league.on_default_settings,
    "league-cluster": league.on_several_processes,
    "rules": rules.random_play,
    "environments": environments.beside_the_peers,
    "environments-all": environments.every_game,
    "endpoints": endpoints.small_and_large,
}

if __name__ == "__main__":
    chosen = [argument.split("=") for argument in sys.argv[1:] or SECTIONS]
    if not {name for name, *_ in chosen} <= set(SECTIONS):
        sys.exit(f"The sections are: {', '.join(SECTIONS)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    sys.stdout.reconfigure(line_buffering=True)
    for name, *size in chosen:
        print(f"\n== {name}")
        with Rig() as rig:
            SECTIONS[name](rig, *map(int, size))
