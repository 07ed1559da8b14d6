"""Fixtures for any test that seats a model."""

import os
import threading
import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.db import connection

from accounts.models import AgentKey, Player, User
from accounts.tokens import digest, new_token
from arcade.background import event_loop
from arcade.hosted import seat_offers, tasks
from arcade.hosted.llm import settings
from arcade.hosted.models import Permit
from arcade.tables import writer
from tests.hosted.provider import MockProvider
from tests.support.clients import Room

MODELS = {"anthropic": "claude-haiku-4-5", "openai": "gpt-test", "local": "org/tiny:1b"}


def plan(provider, **more):
    return {"kind": "hosted", "provider": provider, "model": MODELS[provider], **more}


@pytest.fixture
def configure(monkeypatch):
    """Sets the operator's variables, as a restart would."""

    def restart(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        for cached in (settings.listed_models, settings.limits, seat_offers.available):
            cached.cache_clear()

    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_")):
            monkeypatch.delenv(name)
    yield restart
    restart()


@pytest.fixture
def provider(configure):
    mock = MockProvider()
    configure(**mock.environment)
    yield mock
    mock.close()


class Tables:
    """Tables at which a model plays. Its tasks run on threads of their own, which `settle` waits for."""

    def __init__(self, site, monkeypatch):
        self.site, self.turns, self.rooms = site, [], []
        self.ask_model, self.submit, self.calling = tasks.ask_model.run, event_loop.submit, threading.local()
        monkeypatch.setattr(tasks.ask_model, "run", self._start_task)
        monkeypatch.setattr(event_loop, "submit", self._start_call)
        self.payer = self.account("ada", permit=True)

    def _start_task(self, *arguments):
        """Returns once the task has ended, or has begun to wait for its model."""
        calling = Future()

        def task():
            self.calling.future = calling
            try:
                self.ask_model(*arguments)
            finally:
                connection.close()

        thread = ThreadPoolExecutor(1)
        self.turns.append(turn := thread.submit(task))
        thread.shutdown(wait=False)
        wait([turn, calling], return_when=FIRST_COMPLETED)

    def _start_call(self, coroutine):
        if (calling := getattr(self.calling, "future", None)) and not calling.done():
            calling.set_result(None)
        return self.submit(coroutine)

    def account(self, name, permit, **cap):
        """A caller with the agent key of a new account."""
        user, key = User.objects.create(username=name), new_token("agent")
        agent = Player.objects.create(kind=Player.Kind.AGENT, owner=user, name=f"{name}-bot")
        AgentKey.objects.create(agent=agent, digest=digest(key))
        if permit:
            Permit.objects.create(account=user, **cap)
        return self.site.stranger().at(None, key)

    def open(self, seats, game="connect-four", by=None, **config):
        self.rooms.append(
            Room.create(by or self.payer, game=game, seats=seats, config={"botLevel": "low", **config})
        )
        for _ in range(seats.count("agent")):
            self.rooms[-1].claim(by=self.site.stranger())
        return self.rooms[-1]

    def duel(self, provider="anthropic", game="connect-four", by=None, **config):
        """A started game in which the model, in seat 0, is about to move first."""
        return self.open([plan(provider), "agent"], game, by, first=0, **config).start()

    def settle(self):
        self.site.settle()
        while self.turns:
            turns, self.turns = self.turns, []
            for turn in wait(turns).done:
                turn.result()
            for room in self.rooms:
                writer.submit(room.code, lambda table, now: table).exception()
            self.site.settle()

    @contextmanager
    def hurrying(self, seconds):
        """Move the clock by which calls time out."""
        loop = event_loop.get()
        with patch.object(loop, "time", lambda: time.monotonic() + seconds):
            loop.call_soon_threadsafe(lambda: None)
            yield

    def round(self, room):
        """The agent moves, somewhere that cannot end a short game, and the model's seat answers."""
        view = room.seats[1].view(moves=1)
        moves = view["moves"]
        assert room.seats[1].act(moves[view["state"]["seq"] // 2 * 3 % len(moves)]).is_success
        self.settle()


@pytest.fixture
def tables(site, provider, monkeypatch):
    return Tables(site, monkeypatch)


def movers(room, seat=0):
    return [entry["by"] for entry in room.ok("GET", "history")["entries"] if entry["seat"] == seat]


def usage(room, index=0):
    return room.ok("GET", "usage")["seats"][index]


def lines(room, kind="system"):
    return [line["text"] for line in room.ok("GET", "chat")["messages"] if line["kind"] == kind]
