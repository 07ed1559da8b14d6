"""`arcade restore`."""

from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from arcade import secret_keys
from arcade.operations import backups, database, stored_sessions
from arcade.operations.management import failures


class Command(BaseCommand):
    help = "Fill a new database, SQLite or PostgreSQL, from a backup of either."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        target = database.sqlite_file()
        with failures.in_one_line(), database.lock(target) if target else nullcontext():
            self.stdout.write(f"Restored {backups.restore(file):,} rows")
            if stored_sessions.newest_has_another_key([*secret_keys.load(settings.DATA_DIR)]):
                self.stderr.write(
                    "The backup does not hold the key of its sessions. To keep guests' seats and history, "
                    f"copy the old site's secret-key into {settings.DATA_DIR}, or set its ARCADE_SECRET_KEY."
                )
