"""`arcade serve` and `arcade worker` as real processes."""

import os
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.clients import Caller

ROOT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


SEEDED = [sys.executable, "-m", "tests.support.seeded"]
EVEN_PRIORITY = [sys.executable, "-m", "tests.support.even_priority"]


def environment(folder, **settings):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("ARCADE_", "DJANGO_")) and name not in ("DATABASE_URL", "REDIS_URL")
    }
    return (
        inherited | {"ARCADE_DATA_DIR": str(folder)} | {name: str(value) for name, value in settings.items()}
    )


def arcade(*arguments, folder, **settings):
    """Run a command to its end."""
    command = [*MANAGE, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(folder, **settings), capture_output=True, text=True, timeout=240
    )


class Process:
    """Started once it has printed its first line. Its log is in `folder`."""

    def __init__(self, arguments, folder, program=None, **settings):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.log = Path(folder) / f"{arguments[0]}.log"
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*(program or MANAGE), *arguments],
                env=environment(folder, **settings),
                cwd=ROOT if program in (SEEDED, EVEN_PRIORITY) else None,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = self.process.stdout.readline()
        assert self.greeting, self.log.read_text()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()


class Server(Process):
    def __init__(self, folder, port=0, **settings):
        super().__init__(["serve", "--port", str(port)], folder, **settings)
        self.url = self.greeting.split()[-1]
        self.port = httpx.URL(self.url).port

    def caller(self, address=None):
        transport = httpx.HTTPTransport(local_address=address, verify=False)
        return Caller(httpx.Client(base_url=self.url, transport=transport, timeout=90))
