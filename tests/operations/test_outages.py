"""What callers and the operator are told while the database or Redis is down."""

from django.core.cache.backends.locmem import LocMemCache
from django.db.backends.utils import CursorWrapper
from redis import RedisError

from arcade.tables import store


def test_every_page_asks_for_a_retry(site, outage):
    browser = site.browser()
    room = site.open(by=browser)
    with outage():
        for path in ("/", f"/r/{room.code}", "/no/such/page", "/admin/", "/healthz"):
            reply = browser.get(path)
            assert (reply.status_code, reply.headers.get("Retry-After")) == (503, "1"), path


def test_signing_in_asks_for_a_retry_while_redis_is_down(site, monkeypatch):
    def fail(*_, **__):
        raise RedisError

    monkeypatch.setattr(LocMemCache, "add", fail)
    monkeypatch.setattr(LocMemCache, "get", fail)
    reply = site.browser().client.post("/accounts/login/", data={"login": "Ada", "password": "secret"})
    assert (reply.status_code, "<b>5</b><b>0</b><b>3</b>" in reply.text) == (503, True)


def test_a_page_that_breaks_for_another_reason_is_still_a_500(site, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(CursorWrapper, "execute", lambda *_: 1 / 0)
        reply = site.get("/")
    assert (reply.status_code, reply.headers.get("Retry-After")) == (500, None)


def test_an_mcp_call_on_its_seats_allowance_asks_for_a_retry(site, frozen, settings, outage):
    room, caller = site.playing(), site.stranger()
    settings.ARCADE_REQUEST_BURST = 1
    caller.get("/api/games")
    store.forget_all()
    call = {"id": 1, "params": {"arguments": {"room": room.code, "token": room.seats[0].token}}}
    with outage():
        reply = caller.client.post("/mcp", json=call)
    assert (reply.status_code, reply.headers.get("Retry-After")) == (503, "1")
    assert reply.json()["error"]["message"].startswith("RATE_LIMITED")


def test_a_process_still_gives_its_own_metrics(site, settings, outage):
    settings.ARCADE_METRICS_TOKEN = "the-token"
    with outage():
        text = site.at(None, "the-token").get("/metrics").text
    assert ("arcade_streams" in text, "arcade_overdue_seconds" in text) == (True, False)
