"""`arcade worker`."""

import os
import signal
import threading
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from arcade.background import celery, lifecycle
from arcade.operations import database, worker

_SECONDS_TO_STOP = 3


class Command(BaseCommand):
    help = "Run a Celery worker, for all queues or the named ones."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queues", nargs="*", help=f"any of {', '.join(celery.QUEUES)}")

    def handle(self, *args: Any, queues: list[str], **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "REDIS_URL: a separate worker needs it. Without it, `arcade serve` runs its own."
            )
        if not set(queues) <= set(celery.QUEUES):
            raise CommandError(f"The queues are {', '.join(celery.QUEUES)}.")
        if file := database.sqlite_file():
            database.require_writable(file)
            database.guard(file)
        stopped = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stopped.set())
        thread = worker.start(queues or celery.QUEUES)
        self.stdout.write(f"Working on {', '.join(queues or celery.QUEUES)}")
        self.stdout.flush()
        while thread.is_alive() and not stopped.wait(1):
            pass
        lifecycle.stop()
        thread.join(_SECONDS_TO_STOP)
        # Work that is still under way falls due again when its lease ends.
        os._exit(0 if stopped.is_set() else 1)
