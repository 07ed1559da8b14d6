"""The real server, in the test's own process, with a clock and a task queue that the test controls."""

import itertools
import random
import threading
import time
import uuid
from collections import deque
from concurrent.futures import Future
from contextlib import contextmanager

import httpx

from arcade.background import celery, cpu_jobs
from arcade.hosted import bot_jobs
from arcade.matches.tasks import summarise_finished_rooms
from arcade.tables import gameplay, models, rate_limit, store, tasks, uptime, wall_time, writer
from games.registry import GAMES
from games.selfplay import seed_from
from tests.support import pure_changes, seeded
from tests.support.clients import Caller, Room

_addresses = (f"127.1.{n // 250}.{n % 250 + 1}" for n in itertools.count())


def start_server():
    from arcade.asgi import application
    from arcade.live.server import Server

    uptime.start = lambda *roles: None  # A test that wants heartbeats calls `Site.watch_uptime`.
    port = Future()
    server = Server(application, "127.0.0.1", 0, port.set_result)
    threading.Thread(target=server.run, name="server", daemon=True).start()
    return f"http://127.0.0.1:{port.result(30)}"


def run_here(work, function, *args):
    """Stands in for `cpu_jobs.submit`, with no child process."""
    job = Future()
    try:
        job.set_result(function(*args))
    except Exception as error:
        job.set_exception(error)
    return job


def _next_seed():
    """A start that is refused uses up no seed."""
    return seed_from(f"site {models.Room.objects.exclude(status='waiting').count()}")


class Site(Caller):
    """Calls the server as nobody, from an address of its own.

    Nothing happens in the background: `settle` runs the sweeper and its tasks; `pass_time` moves the clock.
    Every run of a test gets the same dice, and the same moves from its bots.
    """

    def __init__(self, url, monkeypatch):
        self.url = url
        self.clients = []
        self.queued = deque()
        self.delayed = deque()
        self.shift = 0.0
        self.real_time = time.time
        self.working = threading.RLock()
        monkeypatch.setattr(wall_time, "now", self._now)
        monkeypatch.setattr(celery, "enqueue", self._enqueue)
        monkeypatch.setattr(uptime, "monitor", uptime.Monitor())
        monkeypatch.setattr(rate_limit, "_whole_at", {})
        monkeypatch.setattr(cpu_jobs, "submit", run_here)
        monkeypatch.setattr(gameplay, "new_seed", _next_seed)
        monkeypatch.setattr(writer, "submit", pure_changes.submit)
        monkeypatch.setattr(bot_jobs, "choose", seeded.choose)
        super().__init__(self.new_client())

    def new_client(self, address=None):
        """An HTTP client with its own cookies and, unless one is given, its own address."""
        transport = httpx.HTTPTransport(local_address=address or next(_addresses), verify=False)
        self.clients.append(httpx.Client(base_url=self.url, transport=transport, timeout=30))
        return self.clients[-1]

    def stranger(self):
        return Caller(self.new_client())

    def browser(self):
        """A caller that is known by its cookies, and sends the CSRF header."""
        client, secret = self.new_client(), uuid.uuid4().hex
        client.cookies.set("csrftoken", secret, domain="127.0.0.1")
        client.headers["X-CSRFToken"] = secret
        return Caller(client)

    def open(self, game="connect-four", by=None, **body):
        """A new room, by default with every seat open."""
        if "seats" not in body:
            body.setdefault("opponent", "open")
        return Room.create(by or self, game=game, **body)

    def playing(self, game="connect-four", kinds=("agent", "agent"), **config):
        """A started room. A kind is `agent`, `human` or `hosted`; seat 0 goes first if it can."""
        if "first" in next(g for g in self.ok("GET", "/api/games")["games"] if g["id"] == game)["options"]:
            config.setdefault("first", 0)
        room = self.open(game, seats=list(kinds), config={"botLevel": "low", **config})
        for kind in kinds:
            if kind != "hosted":
                room.claim(kind=kind, by=self.stranger())
        return room.start()

    def _now(self):
        pure_changes.forbid("the clock, presence or a rate limit")
        return self.real_time() + self.shift

    def freeze(self):
        """From here on, time passes only when the test says so."""
        stopped = float(int(time.time()) + 1)
        self.real_time = lambda: stopped

    def _enqueue(self, task, *args, at=None):
        if at is None:
            self.queued.append((task, args))
        else:
            self.delayed.append((at, task, args))

    def sweep(self):
        """Queue the tasks whose time has come, and write the summaries. Returns how much was due."""
        ripe = [entry for entry in list(self.delayed) if entry[0] <= wall_time.now()]
        for entry in ripe:
            self.delayed.remove(entry)
            self.queued.append(entry[1:])
        return len(ripe) + tasks.sweep() + summarise_finished_rooms()

    def run_tasks(self, most=float("inf")):
        ran = 0
        with self.working:
            while self.queued and ran < most:
                task, args = self.queued.popleft()
                task.run(*args)
                ran += 1
        return ran

    def settle(self):
        """Do all that is due: deadlines, bots' moves, summaries."""
        with self.working:
            while self.run_tasks() or self.sweep():
                pass

    def jump(self, seconds):
        """Move the clock while the site is up, but its worker is too busy to look at any room."""
        self._stay_up_until(self.shift + seconds)

    def watch_uptime(self):
        """From here on the process has heartbeats, as `arcade serve` has. It needs a frozen clock."""
        uptime.monitor.take_roles(*uptime.ROLES)
        uptime.monitor.beat()

    def sleep(self, seconds):
        """An outage: the clock moves while nothing runs. Nothing has noticed it yet when this returns."""
        self.watch_uptime()
        self.shift += seconds

    def _stay_up_until(self, shift):
        if uptime.monitor.roles:
            uptime.monitor.beat()
            models.Heartbeat.objects.update(at=self.real_time() + shift)
        self.shift = shift

    def pass_time(self, seconds):
        """Move the clock, stopping to do each thing as it falls due."""
        end = self.shift + seconds
        while True:
            self.settle()
            rooms = (
                models.Room.objects.filter(game__in=GAMES)
                .exclude(wake_at=None)
                .values_list("wake_at", flat=True)
            )
            due = min([*rooms, *(at for at, *_ in list(self.delayed))], default=float("inf"))
            if due > self.real_time() + end:
                break
            self._stay_up_until(max(self.shift, due - self.real_time() + 0.001))
        self._stay_up_until(max(self.shift, end))

    @contextmanager
    def worker(self):
        """Keep settling in the background, for a test that waits on a bot."""
        from django.db import connection

        stop = threading.Event()

        def work():
            while not stop.wait(0.005):
                self.settle()
            connection.close()

        thread = threading.Thread(target=work)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def finish(self, room, seed=1):
        """Play the room to its end with random moves, and do what follows."""
        chance = random.Random(seed)
        while (state := store.read(room.code)).status != "finished":
            mine = [d.seat for d in state.clocks.decisions if d.seat in room.seats]
            if mine:
                self.jump(0.1)  # Keeps the address within its budget.
                seat = room.seats[mine[0]]
                view = seat.view(moves=1)
                assert seat.act(chance.choice(view["moves"]), seq=view["state"]["seq"]).status_code == 200
            else:
                self.pass_time(0.5)
        self.settle()
        return room

    def close(self):
        for client in self.clients:
            client.close()
