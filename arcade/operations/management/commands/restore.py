"""`arcade restore`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from arcade.operations import backups
from arcade.operations.management import failures


class Command(BaseCommand):
    help = "Fill a new database, SQLite or PostgreSQL, from a backup of either."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with failures.in_one_line():
            self.stdout.write(f"Restored {backups.restore(file):,} rows")
