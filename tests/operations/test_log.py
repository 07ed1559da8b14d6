"""A room's code is its key, and a reset link is a password: the log holds neither."""

import io
import logging
from concurrent.futures import Future

import httpx
import pytest
from django.db.backends.utils import CursorWrapper

from arcade import thinking
from arcade.api import pictures
from arcade.live import server
from tests.support.services import eventually


@pytest.fixture
def log(monkeypatch):
    (console,) = (handler for handler in logging.root.handlers if handler.name == "console")
    monkeypatch.setattr(console, "stream", io.StringIO())
    return console.stream.getvalue


def test_a_failed_request_is_logged_by_its_route(site, monkeypatch, log):
    browser = site.browser()
    room = site.open(by=browser)
    site.client.post(f"/r/{room.code}")
    with monkeypatch.context() as broken:
        broken.setattr(CursorWrapper, "execute", lambda *_: 1 / 0)
        for path in (f"/r/{room.code}", f"/api/rooms/{room.code}/view", f"/no/such/page/{room.code}/é"):
            assert browser.get(path).status_code == 500
    assert room.code not in log()
    assert "Internal Server Error: api/rooms/<str:code>/view" in log()
    assert "Forbidden (CSRF cookie not set.): ^r/" in log()


def test_a_request_that_outlives_its_caller_is_logged_without_its_path(site, monkeypatch, log):
    room, drawings = site.playing(), []
    readers = server.daphne.reactor.getReaders()
    (daphne,) = (port.factory.server for port in readers if hasattr(port, "factory"))
    monkeypatch.setattr(daphne, "application_close_timeout", 0)
    monkeypatch.setattr(pictures, "_drawings", {})
    monkeypatch.setattr(thinking, "offload", lambda *job: drawings.append(Future()) or drawings[-1])
    with pytest.raises(httpx.ReadTimeout):
        site.client.get(f"/api/rooms/{room.code}/board.png", timeout=httpx.Timeout(30, read=0.1))
    eventually(lambda: "took too long" in log())
    assert room.code not in log()
