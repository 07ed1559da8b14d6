"""What games over days cost a live move while they wait for their players."""

import subprocess
import sys
import time
from statistics import median

import psutil

from tests.bench.rig import Rig
from tests.support.clients import Room
from tests.support.servers import ROOT, environment

_GAMES, _ACCOUNTS, _ROUNDS, _IDLE_SECONDS = 10_000, 400, 20, 20
_COLUMNS = [0, 1, 2, 3, 4, 5, 6] * 3


def _open_sleeping_games():
    """Every player has asked for notifications, so each game has an open turn and a reminder to come."""
    import django

    django.setup()
    from django.db import transaction

    from accounts import identity
    from accounts.models import User
    from arcade.actions.opening import SERVER, NamedPlayer, open_table
    from arcade.matchmaking import game_events
    from arcade.notifications import subscriptions
    from games.registry import GAMES

    game = GAMES["connect-four"]
    options, games_each = game.types.options(turn_days=3), 2 * _GAMES // _ACCOUNTS
    for pair in range(_ACCOUNTS // 2):
        with transaction.atomic():
            users = [User.objects.create(username=f"sleeper-{pair}-{seat}") for seat in range(2)]
            seats = [NamedPlayer(str(identity.person_of(user).pk)) for user in users]
            game_events.announce(
                [open_table(SERVER, game, options, seats, start=True).table for _ in range(games_each)]
            )
            for user in users:
                subscriptions.subscribe(user, "en", "http://localhost")


def _milliseconds_a_move(server):
    """From sending each move of one game to the rival's socket showing it."""
    room = Room.create(server.caller(), game="connect-four", opponent="open", config={"first": 0})
    first, second = room.claim(), room.claim()
    room.start()
    took = []
    with first.socket() as one, second.socket() as other:
        sockets = [one, other]
        one.receive(), other.receive()
        for seq, column in enumerate(_COLUMNS):
            start = time.perf_counter()
            sockets[seq % 2].act({"type": "drop", "column": column}, seq)
            sockets[1 - seq % 2].receive()
            took.append(1000 * (time.perf_counter() - start))
            assert sockets[seq % 2].receive()["ok"]
            time.sleep(0.02)
    return took


def _cpu_seconds(*processes):
    return sum(sum(psutil.Process(one.process.pid).cpu_times()[:2]) for one in processes)


def beside_an_empty_site(rig):
    """The two sites take turns, so that a slow minute of the machine's falls on both."""
    env = environment(rig.folder, DJANGO_SETTINGS_MODULE="arcade.settings", **rig.settings)
    subprocess.run([sys.executable, "-m", __name__], env=env, cwd=ROOT, check=True)
    rig.query("ANALYZE")
    [(sleeping,)] = rig.query("SELECT count(*) FROM tables_room WHERE over_days AND status = 'playing'")
    limits = {"ARCADE_REQUEST_BURST": 10**6}
    with (
        Rig(postgres=rig.postgres) as empty,
        rig.daphne(**limits) as full_web,
        empty.daphne(**limits) as empty_web,
    ):
        sites = {
            f"{sleeping:,} sleeping games": (full_web, rig.worker),
            "An empty site": (empty_web, empty.worker),
        }
        took = {name: [] for name in sites}
        for web, _worker in sites.values():
            _milliseconds_a_move(web)
        for _ in range(_ROUNDS):
            for name, (web, _worker) in sites.items():
                took[name] += _milliseconds_a_move(web)
        before = {name: _cpu_seconds(*processes) for name, processes in sites.items()}
        time.sleep(_IDLE_SECONDS)
        for name, processes in sites.items():
            idle = (_cpu_seconds(*processes) - before[name]) / _IDLE_SECONDS
            times = sorted(took[name])
            slow = times[len(times) * 99 // 100]
            print(f"{name}: {median(times):.1f} ms (median), {slow:.1f} ms (99%) a move; idle CPU {idle:.1%}")


if __name__ == "__main__":
    _open_sleeping_games()
