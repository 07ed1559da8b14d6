"""`arcade serve`."""

import gc
import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from arcade import celery
from arcade.live import working


class Command(BaseCommand):
    help = "Serve the site. Without REDIS_URL, also run the Celery worker."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port < 2**16:
            raise CommandError("--port: expected 0 to 65535")
        self.prepare_database()
        from arcade.asgi import application
        from arcade.live.server import Server

        name = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(name)

        def on_ready(port: int) -> None:
            if not settings.REDIS_URL:
                working.start(celery.QUEUES)
            gc.freeze()  # What is loaded by now stays, so the collector need not walk it.
            self.stdout.write(f"Arcade is at {settings.ARCADE_URL or f'http://{name}:{port}'}")
            self.stdout.flush()

        server = Server(application, host, port, on_ready)
        server.run_until_signalled()
        if server.problem:
            raise CommandError(server.problem)
        # All that was acknowledged is on disk, and the database knows what is still to do.
        sys.stderr.flush()
        os._exit(0)

    def prepare_database(self) -> None:
        try:
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if connection.vendor != "sqlite":
                    raise CommandError("The database is not up to date: run `arcade migrate` first.")
                call_command("migrate", verbosity=0)
        except OperationalError as error:
            raise CommandError(
                f"DATABASE_URL: cannot use the database ({str(error).splitlines()[0]})"
            ) from None
        connection.close()
