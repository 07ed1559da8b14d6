"""`arcade freeze`."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from rich.console import Console
from rich.progress import track

from arcade.matches import replays
from arcade.matches.models import Match
from games.registry import GAMES


class Command(BaseCommand):
    help = "Keep the replays of a game's matches. Run it before installing a version that changes its rules."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME", help=", ".join(GAMES))

    def handle(self, *args: Any, games: list[str], **options: Any) -> None:
        matches = list(Match.objects.filter(game__in=games, frozen=None).only("pk"))
        frozen = sum(map(replays.freeze, track(matches, "Freezing", console=Console(stderr=True))))
        self.stdout.write(f"Replays kept: {frozen}. Already past replaying: {len(matches) - frozen}.")
