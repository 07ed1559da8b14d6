"""A room's code is its key, and a reset link is a password: the log holds neither."""

import io
import logging
import threading

import httpx
import pytest
from django.db import IntegrityError
from django.db.backends.utils import CursorWrapper
from pydantic import TypeAdapter, ValidationError

from arcade.live import server
from arcade.tables import play_by_play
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
    room, logged = site.playing(), threading.Event()
    readers = server.daphne.reactor.getReaders()
    (daphne,) = (port.factory.server for port in readers if hasattr(port, "factory"))
    monkeypatch.setattr(daphne, "application_close_timeout", 0)
    monkeypatch.setattr(play_by_play, "history", lambda *_: logged.wait(30))
    with pytest.raises(httpx.ReadTimeout):
        site.client.get(f"/api/rooms/{room.code}/history", timeout=httpx.Timeout(30, read=0.1))
    eventually(lambda: "took too long" in log())
    logged.set()
    assert room.code not in log()


def test_no_code_gets_into_the_log_by_a_message_or_an_exceptions_text(site, log):
    codes = [site.open().code for _ in range(20)]
    for code in codes:
        try:
            raise KeyError((code, 1)) from ValueError(f"Key (code)=({code}) at /r/{code.lower()}/agent.md")
        except KeyError:
            logging.getLogger("celery.app.trace").exception("SELECT for room %s failed", code)
    assert not [code for code in codes if code in log().upper()]
    assert "SELECT for room (code) failed" in log()
    assert "KeyError: ('(code)', 1)" in log()


def test_data_that_is_quoted_in_an_error_stays_out_of_the_log(log):
    talk = "meet me at six"
    with pytest.raises(ValidationError) as refused:
        TypeAdapter(int).validate_python(talk)
    for error in (refused.value, IntegrityError(f"null value\nDETAIL:  Failing row contains (1, {talk}).")):
        logging.getLogger("arcade").error("It failed", exc_info=error)
    assert talk not in log()
    assert "valid integer" in log()
