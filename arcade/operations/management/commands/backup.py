"""`arcade backup`."""

import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from arcade.operations import backups, stored_sessions
from arcade.operations.management import failures


class Command(BaseCommand):
    help = "Copy the whole database to one file, while the site runs."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="it holds the site's secrets, so only you can read it")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with failures.in_one_line():
            backups.require_replaceable(file)
            # An earlier backup of that name is replaced only by a whole one.
            with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
                draft = Path(scratch) / file.name
                draft.touch(0o600)
                with draft.open("wb") as target:
                    rows = backups.write(target)
                    target.flush()
                    os.fsync(target.fileno())
                draft.replace(file)
            if stored_sessions.newest_has_another_key():
                self.stderr.write(
                    "The backup lacks the key that signed the newest session. If the server has "
                    "ARCADE_SECRET_KEY set, back up again with it set, or a restore will cut every guest off."
                )
        self.stdout.write(f"Wrote {rows:,} rows to {file}")
