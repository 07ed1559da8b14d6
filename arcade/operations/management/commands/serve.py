"""`arcade serve`."""

import gc
import os
import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from arcade.background import celery, lifecycle
from arcade.operations import database, lan, metrics, worker

_EVERYWHERE = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Serve the site. Without REDIS_URL, also run the Celery worker."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument(
            "--lan",
            dest="host",
            action="store_const",
            const=_EVERYWHERE[0],
            help="let friends on this network in",
        )
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port < 2**16:
            raise CommandError("--port: expected 0 to 65535")
        database.prepare()
        # Without Redis, two servers would not know of each other's players, and would time them out.
        if file := database.sqlite_file():
            self.lock = database.lock(file, shared=bool(settings.REDIS_URL))
            database.guard(file)
        else:
            if not settings.REDIS_URL:
                self.lock = database.lock_postgresql()
            connection.close()
        from arcade.asgi import application
        from arcade.live.server import Server

        shared = lan.addresses() if host in _EVERYWHERE and not settings.ARCADE_URL else []
        names = shared or ["127.0.0.1" if host in _EVERYWHERE else f"[{host}]" if ":" in host else host]
        settings.ALLOWED_HOSTS += names

        def on_ready(port: int) -> None:
            if not settings.REDIS_URL:
                worker.start(celery.QUEUES)
            gc.freeze()  # What is loaded by now stays, so the collector need not walk it.
            gc.callbacks.append(metrics.gc_pauses)
            url = f"http://{names[0]}:{port}"
            self.stdout.write(f"Arcade is at {url}")
            if shared:
                settings.ARCADE_URL = url  # Links and QR codes must work on the friends' phones too.
                segno.make(url).terminal(compact=True)
            sys.stdout.flush()

        server = Server(application, host, port, on_ready)
        server.run_until_signalled()
        lifecycle.stop()
        if server.problem:
            raise CommandError(server.problem)
        # All that was acknowledged is on disk, and the database knows what is still to do.
        sys.stderr.flush()
        os._exit(0)
