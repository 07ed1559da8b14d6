"""The production profile on this machine, and the load generator that drives it."""

import itertools
import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import psycopg

from tests.support.servers import ROOT, Process, Server, environment
from tests.support.services import Postgres, Redis, eventually, free_port, is_listening

PEER = Path(__file__).parent / "peer"
METRICS_TOKEN = "bench"
_rounds, _databases = itertools.count(), itertools.count()


class Rig(ExitStack):
    """One PostgreSQL and one Redis, with durable commits, and one worker. Every limit is at its default."""

    def __init__(self, checkout=ROOT, postgres=None):
        """The rig of another checkout can share this one's PostgreSQL. It runs on this one's libraries."""
        super().__init__()
        self.checkout, self.postgres = Path(checkout).resolve(), postgres
        self.program = [sys.executable, str(self.checkout / "manage.py")]

    def __enter__(self):
        super().__enter__()
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.postgres = self.postgres or self.enter_context(Postgres())
        self.settings = {
            "DATABASE_URL": self.postgres.database(f"arcade_{next(_databases)}"),
            "REDIS_URL": self.enter_context(Redis()).url,
        }
        env = environment(self.folder, **self.settings)
        subprocess.run([*self.program, "migrate"], env=env, check=True, capture_output=True)
        self.worker = self.enter_context(Process(["worker"], self.folder, self.program, **self.settings))

    def daphne(self, **settings):
        return Server(
            self.folder, program=self.program, ARCADE_METRICS_TOKEN=METRICS_TOKEN, **self.settings, **settings
        )

    @contextmanager
    def _listening(self, command, port, **arguments):
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **arguments
        ) as process:
            try:
                eventually(lambda: is_listening(port))
                yield SimpleNamespace(url=f"http://127.0.0.1:{port}", process=process)
            finally:
                process.kill()

    def uvicorn(self):
        port = free_port()
        command = [sys.executable, "-m", "uvicorn", "arcade.asgi:application", "--port", str(port)]
        command += ["--lifespan", "off", "--log-level", "warning", "--ws-per-message-deflate", "false"]
        command += ["--timeout-keep-alive", "120"]
        env = environment(self.folder, **self.settings)
        return self._listening(command, port, env=env, cwd=self.checkout)

    def peer(self):
        port = free_port()
        command = ["node", "server.cjs", str(port), self.postgres.database("peer")]
        return self._listening(command, port, cwd=PEER, env=environment(self.folder, NODE_ENV="production"))

    def query(self, sql, *parameters):
        with psycopg.connect(self.settings["DATABASE_URL"], autocommit=True) as connection:
            cursor = connection.execute(sql, parameters)
            return cursor.fetchall() if cursor.description else None

    def rest(self):
        """Until every summary is written, so that no run pays for the one before it."""
        owed = "SELECT count(*) FROM tables_room WHERE status = 'finished' AND wake_at IS NOT NULL"
        eventually(lambda: self.query(owed) == [(0,)], 600)


def install_peer():
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock", "--legacy-peer-deps"], cwd=PEER, check=True)


def load(driver, url, tables=50, games=4, pause=0, pid=None):
    """`perSecond`, `medianMs` from a move to the opponent seeing it, and the server's `cpuMs` a move."""
    plan = {
        "driver": driver,
        "url": url,
        "tables": tables,
        "games": games,
        "pause": pause,
        "pid": pid,
        "round": next(_rounds),
    }
    done = subprocess.run(
        ["node", "load.cjs", json.dumps(plan)], cwd=PEER, check=True, stdout=subprocess.PIPE
    )
    return json.loads(done.stdout)
