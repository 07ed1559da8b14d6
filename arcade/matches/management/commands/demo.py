"""`arcade demo`."""

import multiprocessing
import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.progress import track

from accounts.models import Player, handle_of
from arcade.matches import demo_matches, summaries
from arcade.tables import wall_time
from arcade.tables.values.seat import Seat
from games.contract import AnyGame
from games.options import Level
from games.registry import GAMES

_CAST: dict[str, Level] = {
    "demo-heron": "high",
    "demo-otter": "medium",
    "demo-lynx": "medium",
    "demo-badger": "medium",
    "demo-finch": "low",
    "demo-newt": "low",
}
_SPAN = 30 * 24 * 3600
_MOST = 100_000


def _agent(name: str) -> Seat:
    player, _ = Player.objects.get_or_create(
        {"name": name, "kind": Player.Kind.AGENT}, handle=handle_of(name)
    )
    if player.owner_id:
        raise CommandError(f"The name {name} belongs to an account.")
    return Seat(kind="agent", name=name, label="Demo bot", player=str(player.pk))


def _line_up(game: AnyGame, cast: list[tuple[Seat, Level]], random: Random) -> list[tuple[Seat, Level]]:
    """No house bot sits down, as its rating and record belong to the site's real matches."""
    return random.sample(cast, random.choice([count for count in game.seats if count <= len(cast)]))


class Command(BaseCommand):
    help = "Fill the site with a month of matches, played now by bots named demo-..."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=90, help="how many to play (default: 90)")
        parser.add_argument("--game", choices=GAMES, action="append", help="only this game; can be repeated")
        parser.add_argument(
            "--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: all cores)"
        )

    def handle(self, *args: Any, matches: int, game: list[str] | None, jobs: int, **options: Any) -> None:
        if not 1 <= matches <= _MOST or not 1 <= jobs <= 61:
            raise CommandError(f"Expected 1 to {_MOST} --matches and 1 to 61 --jobs.")
        cast, random, now = (
            [(_agent(name), level) for name, level in _CAST.items()],
            Random(),
            wall_time.now(),
        )
        times = sorted(now - random.uniform(0, _SPAN) for _ in range(matches))
        games = [name for name, _ in zip(cycle(game or GAMES), times)]
        line_ups = [_line_up(GAMES[name], cast, random) for name in games]
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
        try:
            staged = pool.map(
                demo_matches.stage, games, line_ups, times, (random.randbytes(16).hex() for _ in times)
            )
            for played in track(staged, "Playing", total=matches, console=Console(stderr=True)):
                summaries.keep([played])
        finally:
            pool.shutdown(cancel_futures=True)
        self.stdout.write(f"Matches played: {matches}. See /matches and /leaderboards.")
