"""Two web processes and two workers on real PostgreSQL and Redis, and ways to break them."""

import time
from contextlib import ExitStack

import psycopg

from tests.support.servers import EVEN_PRIORITY, Process, Server, arcade
from tests.support.services import Postgres, Redis

_OUTAGE = 1.5
_ENROL = """
from accounts.models import AgentKey, Player, User
from accounts.tokens import digest
for n in range({count}):
    owner = User.objects.create(username=f"owner{{n}}")
    agent = Player.objects.create(kind="agent", name=f"agent{{n}}", owner=owner)
    AgentKey.objects.create(agent=agent, digest=digest(f"key-{{n}}"))
"""


class Cluster(ExitStack):
    def __init__(self, folder, **settings):
        super().__init__()
        self.folder, self.settings = folder, settings

    def __enter__(self):
        super().__enter__()
        try:
            self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis())
            self.settings |= {"DATABASE_URL": self.postgres.database("arcade"), "REDIS_URL": self.redis.url}
            self.run("migrate")
            self.webs = [self.enter_context(Server(self.folder, **self.settings)) for _ in range(2)]
            self.workers = [self._start_worker() for _ in range(2)]
        except BaseException:
            self.close()
            raise
        return self

    def run(self, *arguments):
        done = arcade(*arguments, folder=self.folder, **self.settings)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def agent_keys(self, count):
        """Each of a different account, so that their matches are rated."""
        self.run("shell", "-c", _ENROL.format(count=count))
        return [f"key-{n}" for n in range(count)]

    def query(self, sql):
        with psycopg.connect(self.settings["DATABASE_URL"]) as connection:
            return connection.execute(sql).fetchall()

    def kill_web(self, which):
        self.webs[which].kill()
        self.webs[which] = self.enter_context(Server(self.folder, self.webs[which].port, **self.settings))

    def kill_worker(self, which):
        self.workers[which].kill()
        self.workers[which] = self._start_worker()

    def _start_worker(self):
        return self.enter_context(Process(["worker"], self.folder, EVEN_PRIORITY, **self.settings))

    def restart_postgres(self, _):
        self._restart(self.postgres)

    def restart_redis(self, _):
        self._restart(self.redis)

    def _restart(self, service):
        service.stop()
        time.sleep(_OUTAGE)
        service.start()
