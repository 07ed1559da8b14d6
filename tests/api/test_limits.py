import json
import socket
from ipaddress import ip_network

import httpx
import pytest

from arcade.tables import rate_limit, store, user_text
from games.registry import GAMES
from tests.support.clients import Caller, error_of, message_of

pytestmark = pytest.mark.usefixtures("frozen")


def until_refused(caller, path, **headers):
    """How many requests pass."""
    return next(n for n in range(1000) if caller.request("GET", path, headers=headers).status_code == 429)


def test_an_address_gets_a_burst_of_600_and_then_20_a_second(site):
    assert until_refused(site, "/api/rooms/AAAAAA/view") == 600
    refused = site.get("/api/games")
    assert (*error_of(refused), refused.headers["Retry-After"]) == (429, "RATE_LIMITED", "1")
    assert site.get("/").status_code == 429
    assert site.stranger().get("/api/games").is_success
    site.jump(1)
    assert until_refused(site, "/api/games") == 20


def test_a_large_reply_counts_for_more(site, settings):
    settings.ARCADE_REQUEST_BURST = 40
    assert until_refused(site, "/api/games/word-duel/words") <= 10


def test_a_seat_that_is_being_asked_keeps_an_allowance_when_its_address_has_none(site, settings):
    settings.ARCADE_REQUEST_BURST = 20
    room = site.open(config={"first": 0})
    room.claim(), room.claim()
    room.start()
    until_refused(site, "/api/games")
    assert error_of(room.seats[1].get("view")) == (429, "RATE_LIMITED")
    assert room.seats[0].move()["ok"]
    assert 0 < until_refused(room.seats[1], "view") <= 12


def test_frames_on_a_socket_spend_the_budget_too(site, settings):
    settings.ARCADE_REQUEST_BURST = 20
    with site.playing().socket() as connection:
        connection.receive()
        for _ in range(20):
            connection.send({"type": "ping"})
        frames = [connection.receive() for _ in range(20)]
    assert (frames[18]["type"], frames[19]["error"]["code"], frames[19]["retryAfter"]) == (
        "pong",
        "RATE_LIMITED",
        1,
    )


def test_a_forwarded_address_is_believed_only_from_a_configured_proxy(site, settings):
    settings.ARCADE_REQUEST_BURST = 3
    until_refused(site, "/api/games")
    assert until_refused(site, "/api/games", **{"X-Forwarded-For": "192.0.2.1"}) == 0
    settings.ARCADE_PROXIES = [ip_network("127.9.9.9")]
    proxy = Caller(site.new_client("127.9.9.9"))
    for forwarded, passed in [
        ("192.0.2.1", 3),
        ("192.0.2.9, 192.0.2.1", 0),
        ("2001:db8::1, 127.9.9.9", 3),
        ("2001:db8::2", 0),
    ]:
        assert until_refused(proxy, "/api/games", **{"X-Forwarded-For": forwarded}) == passed


def test_open_rooms_are_limited_and_unstarted_ones_stop_counting(site, settings):
    settings.ARCADE_OPEN_ROOMS = 2

    def can_open():
        reply = site.post("/api/rooms", {"game": "conquest"})
        assert reply.is_success or error_of(reply) == (429, "RATE_LIMITED")
        return reply.is_success

    site.open().claim()
    assert [can_open(), can_open()] == [True, False]
    assert site.stranger().post("/api/rooms", {"game": "war"}).is_success
    site.jump(15 * 60 + 1)
    assert [can_open(), can_open()] == [True, False]
    site.jump(105 * 60)
    assert [can_open(), can_open(), can_open()] == [True, True, False]


def test_tables_of_bots_alone_are_capped_site_wide(site, settings):
    settings.ARCADE_BOT_TABLES = 1
    first = site.playing(kinds=("hosted", "hosted"))
    second = site.open(by=site.stranger(), seats=["hosted", "hosted"])
    assert error_of(second.host.post("start")) == (429, "RATE_LIMITED")
    assert site.playing(kinds=("agent", "hosted")).view()["room"]["status"] == "playing"
    site.finish(first)
    assert second.host.post("start").is_success


def test_a_body_of_16_kb_is_read_and_a_longer_one_is_refused(site):
    body = json.dumps({"game": "war"}).ljust(16 * 1024)
    assert site.request("POST", "/api/rooms", content=body).status_code == 201
    refused = site.request("POST", "/api/rooms", content=body + " ")
    assert (*error_of(refused), message_of(refused)) == (413, "BAD_REQUEST", "Request body too large")


@pytest.mark.parametrize(
    "start",
    [b"Content-Length: 999999999\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + b" " * 20000],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_while_it_arrives(site, start):
    with socket.create_connection(("127.0.0.1", httpx.URL(site.url).port), timeout=30) as connection:
        connection.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\n" + start)
        assert connection.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_token_in_the_url_is_refused(site):
    room = site.playing()
    assert error_of(room.get("view", t=room.seats[0].token)) == (401, "UNAUTHORIZED")


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_write_from_another_sites_page_is_refused(site, origin):
    refused = site.request("POST", "/api/rooms", json={"game": "war"}, headers={"Origin": origin})
    assert error_of(refused) == (403, "UNAUTHORIZED")
    assert site.request("POST", "/api/rooms", json={"game": "war"}, headers={"Origin": site.url}).is_success


def test_a_write_by_cookie_needs_the_csrf_header(site):
    browser = site.browser()
    room = site.open(by=browser)
    del browser.client.headers["X-CSRFToken"]
    assert browser.at(room.code).view()["host"] is True
    assert error_of(browser.at(room.code).post("seats", {"op": "fillBots"})) == (403, "UNAUTHORIZED")


@pytest.mark.parametrize("path", ["/api/games", "/rules.md", "/"])
def test_a_foreign_host_name_is_refused(site, path):
    assert error_of(site.request("GET", path, headers={"Host": "evil.example"})) == (403, "UNAUTHORIZED")


def test_every_api_error_has_the_envelope(site):
    assert error_of(site.get("/api/rooms/ZZZZZZ/view")) == (404, "ROOM_NOT_FOUND")
    assert error_of(site.get("/api/rooms/ы/view")) == (404, "ROOM_NOT_FOUND")
    assert error_of(site.post("/api/rooms/ZZZZZZ/claim")) == (404, "ROOM_NOT_FOUND")
    assert error_of(site.post("/api/nothing")) == (404, "NOT_FOUND")
    assert error_of(site.get("/api/rooms/%00/view")) == (400, "BAD_REQUEST")
    wrong = site.request("DELETE", "/api/games")
    assert (*error_of(wrong), wrong.headers["Allow"]) == (405, "BAD_REQUEST", "GET")


def test_input_is_read_as_people_send_it(site):
    room = site.playing("reversi")
    seat = site.at(f" {room.code.lower()} ", room.seats[0].token)
    body = json.dumps({"actionId": "a", "expectedSeq": 0, "action": {"type": "place", "cell": " D3 "}})
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Authorization": f"bearer  {seat.token}"}
    assert seat.request("POST", "actions", content=f"\ufeff{body}\r\n".encode(), headers=headers).is_success


HOSTILE = [
    '"\\u0000"',
    '"a\\u0000b"',
    '"\\ud800"',
    "1e999",
    "9" * 5000,
    str(2**63),
    "NaN",
    "[" * 4000 + "]" * 4000,
]


def test_hostile_values_get_a_clear_4xx_or_stay_plain_text(site):
    room = site.playing()
    bodies = [
        (site, "/api/rooms", '{"game": "war", "config": {"turnSeconds": @}}'),
        (site, "/api/rooms", '{"game": "war", "config": {@: 1}}'),
        (site, "/api/rooms", '{"game": "conquest", "config": {"matchMinutes": @}}'),
        (site, "/api/rooms", '{"game": "war", "seats": ["agent", {"kind": "hosted", "model": @}]}'),
        (site.open("conquest", seats=["agent"] * 6), "claim", '{"kind": "agent", "name": @, "label": @}'),
        (room.seats[0], "chat", '{"text": @}'),
        (room.seats[0], "away", '{"seat": @}'),
        (room.host, "chat/moderate", '{"op": "remove", "id": @}'),
        (
            room.seats[0],
            "actions",
            '{"actionId": @, "expectedSeq": 0, "action": {"type": "drop", "column": 0}}',
        ),
        (
            room.seats[0],
            "actions",
            '{"actionId": "a", "expectedSeq": @, "action": {"type": "drop", "column": @}}',
        ),
    ]
    for caller, path, body in bodies:
        for value in HOSTILE:
            site.jump(3)
            reply = caller.request("POST", path, content=body.replace("@", value))
            assert 400 <= reply.status_code < 500 or value == '"a\\u0000b"', (body, value[:20], reply.text)
            assert reply.status_code < 500
            assert "\\u0000" not in reply.text
    for path in ("history", "narration", "wait", "chat"):
        for value in ("9" * 30, "-5", "1e3", "nan", "ы"):
            assert error_of(room.get(path, after=value)) == (400, "BAD_REQUEST")


@pytest.mark.parametrize("game", GAMES)
def test_a_name_full_of_markup_and_direction_marks_stays_text(site, game):
    room = site.open(game)
    room.claim(name='\u202e<script>"{1}\n# x')
    room.host.ok("POST", "seats", {"op": "fillBots"})
    room.start()
    assert room.view()["room"]["seats"][0]["name"] == '<script>"{1} # x'
    assert '#0 "<script>\\"{1} # x"' in room.get("view", format="text").text
    assert "script" not in room.get("board.svg").text + room.get(f"/r/{room.code}/agent.md").text


def test_a_seat_in_play_is_never_told_to_wait_out_its_neighbours_debt(site):
    room = site.open(config={"first": 0})
    room.claim(), room.claim()
    room.start()
    rate_limit.charge(store.read(room.code).address, 5000)
    assert int(site.get("/api/games").headers["Retry-After"]) > 60
    assert room.seats[1].get("wait").headers["Retry-After"] == "1"


def test_what_django_cannot_parse_gets_the_envelope(site):
    assert error_of(site.get(f"/api/games?{'a=1&' * 1001}")) == (400, "BAD_REQUEST")


def test_a_browsers_body_is_never_read_as_a_form(site):
    headers = {"Content-Type": "application/x-www-form-urlencoded; charset=latin-1"}
    assert site.browser().request("POST", "/api/rooms", headers, content='{"game": "war"}').status_code == 201


def test_a_text_far_over_its_limit_is_refused_before_it_is_examined(site, monkeypatch):
    room = site.open()
    seat = room.claim()
    monkeypatch.delattr(user_text, "_HIDDEN")
    text = "eyJ-" * 4000
    assert "at most 280 characters" in message_of(seat.post("chat", {"text": text}))
    assert "1 to 40 visible characters" in message_of(seat.post("name", {"name": text}))
