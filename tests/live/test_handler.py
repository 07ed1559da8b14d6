"""What the server does for any view: where it runs, how it waits, and which headers its reply gets."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import clear_url_caches, path
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from arcade import urls
from arcade.api.endpoints import Call, RunsOn, route
from arcade.api.replies import PendingResponse
from arcade.live import handler, middleware, sign_ins, streams
from arcade.live.feeds import hub
from arcade.tables.refusal import not_found
from tests.support.clients import error_of
from tests.support.services import eventually


@pytest.fixture
def add_route():
    """Puts a URL pattern in front of the site's own."""
    original = list(urls.urlpatterns)
    yield lambda pattern: urls.urlpatterns.insert(0, pattern)
    urls.urlpatterns[:] = original
    clear_url_caches()
    handler._find_endpoint.cache_clear()


@pytest.fixture
def parked(add_route):
    """Adds /api/parked, which waits for ever. The list notes when a call starts and when it is cancelled."""
    notes = []

    async def park(call: Call) -> dict:
        notes.append("started")
        try:
            return await asyncio.Future()
        except asyncio.CancelledError:
            notes.append("cancelled")
            raise

    add_route(route("api/parked", get=park))
    return notes


def test_a_view_runs_where_its_route_says(site, add_route):
    def thread(call: Call) -> str:
        return threading.current_thread().name

    add_route(route("api/quick", get=thread))
    add_route(route("api/slow", get=thread, runs_on=RunsOn.PAGE_POOL))
    for caller in (site, site.browser()):
        assert caller.ok("GET", "/api/quick").startswith("api")
        assert caller.ok("GET", "/api/slow").startswith("page")
    with pytest.raises(ImproperlyConfigured):
        route("api/blocking", get=thread, runs_on=RunsOn.EVENT_LOOP)


def test_each_verb_has_its_own_function_and_status(site, add_route):
    async def make(call: Call) -> str:
        return "made"

    async def remove(call: Call) -> str:
        raise not_found("It has gone already")

    add_route(route("api/things", post=make, delete=remove, created=True, runs_on=RunsOn.EVENT_LOOP))
    made, refused = site.request("POST", "/api/things"), site.get("/api/things")
    assert (made.status_code, made.json()) == (201, "made")
    assert error_of(site.request("DELETE", "/api/things")) == (404, "NOT_FOUND")
    assert (refused.status_code, refused.headers["Allow"]) == (405, "POST, DELETE")


def test_an_async_endpoint_is_cancelled_when_its_caller_hangs_up(site, parked):
    with pytest.raises(httpx.ReadTimeout):
        site.client.get("/api/parked", timeout=httpx.Timeout(30, read=0.1))
    eventually(lambda: parked == ["started", "cancelled"])


def test_an_async_endpoint_answers_503_when_the_server_stops(site, parked, monkeypatch):
    monkeypatch.setattr(hub, "stopping", False)  # So that it is put back afterwards.
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(site.get, "/api/parked")
        eventually(lambda: parked)
        hub.loop.call_soon_threadsafe(hub.stop)
        assert (reply.result().status_code, reply.result().headers["Retry-After"]) == (503, "1")


def test_an_async_endpoint_answers_401_when_its_browser_signs_out(site, parked):
    browser = site.browser()
    site.open(by=browser)
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(browser.get, "/api/parked")
        eventually(lambda: parked)
        hub.loop.call_soon_threadsafe(sign_ins.signed_out, browser.client.cookies["sessionid"])
        assert error_of(reply.result()) == (401, "UNAUTHORIZED")


def test_an_async_endpoint_can_stream_until_its_caller_hangs_up(site, add_route):
    async def lines():
        yield b"first\n"
        await asyncio.Future()

    async def follow(call: Call) -> StreamingHttpResponse:
        return StreamingHttpResponse(lines(), content_type="text/event-stream")

    add_route(route("api/lines", get=follow))
    with site.client.stream("GET", "/api/lines") as response:
        received = response.iter_lines()
        assert (next(received), streams.open_count()) == ("first", 1)
    eventually(lambda: streams.open_count() == 0)


def test_a_page_can_wait_without_a_thread_and_fails_with_the_error_page(site, add_route):
    async def later(divisor):
        await asyncio.sleep(0)
        return HttpResponse(f"{6 // divisor}")

    add_route(path("later/<int:divisor>", lambda request, divisor: PendingResponse(later(divisor))))
    page, failed = site.get("/later/2"), site.get("/later/0")
    assert (page.text, page.headers["Content-Language"]) == ("3", "en")
    assert (failed.status_code, failed.headers["Content-Type"]) == (500, "text/html; charset=utf-8")


def test_a_socket_at_any_other_address_is_refused(site):
    with pytest.raises(InvalidStatus):
        connect(f"{site.url.replace('http', 'ws')}/api/rooms/{site.open().code}/events", proxy=None)


def test_every_reply_over_https_has_the_security_headers_of_a_page(site, settings, request):
    settings.SECURE_HSTS_SECONDS, settings.ARCADE_PROXIES = 60, [ip_network("127.0.0.0/8")]
    for cached in (middleware.security_headers, middleware._is_proxy):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    room, client = site.playing(), site.new_client()
    client.headers.update({"X-Forwarded-Proto": "https", **room.seats[0].headers})
    address = f"/api/rooms/{room.code}"
    move = {"actionId": "a", "expectedSeq": 0, "action": {"type": "drop", "column": 3}}
    replies = [
        client.get("/healthz"),
        client.get(f"{address}/view"),
        client.post(f"{address}/actions", json=move),
        client.get(f"{address}/wait?timeout=0.01"),
        client.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "ping"}),
        client.get(f"{settings.STATIC_URL}arcade/css/reference.css"),
        client.get("/", headers={"Host": "another.example"}),
        client.post(f"{address}/actions", content=b" " * 20_000),
    ]
    with client.stream("GET", f"{address}/events") as events:
        replies.append(events)
    assert [reply.status_code for reply in replies] == [200] * 6 + [403, 413, 200]
    names = ("Content-Security-Policy", "X-Content-Type-Options", "X-Frame-Options", "Referrer-Policy")
    for reply in replies:
        assert reply.headers["Strict-Transport-Security"] == "max-age=60", reply.url
        assert [reply.headers[name] for name in names] == [replies[0].headers[name] for name in names]
