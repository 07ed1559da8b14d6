import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from arcade.live import feeds
from arcade.tables import signals, store
from tests.support.clients import error_of
from tests.support.services import eventually

DROP = {"type": "drop", "column": 3}


def test_the_event_stream_starts_with_the_view_and_follows_each_step(site):
    room = site.playing()
    with room.seats[1].events() as frames:
        assert next(frames) == ("view", room.seats[1].view())
        room.seats[0].move()
        assert next(frames) == ("view", room.seats[1].view())


def test_narration_frames_come_only_when_asked_for_and_after_their_view(site):
    room = site.playing()
    with room.events(narration=1) as told, room.events() as plain:
        next(told), next(plain)
        room.seats[0].move()
        room.seats[1].move()
        frames = [next(told) for _ in range(4)]
        assert [name for name, _ in frames] == ["view", "narration", "view", "narration"]
        assert [frames[1][1], frames[3][1]] == room.ok("GET", "narration")["lines"]
        assert [next(plain)[0], next(plain)[0]] == ["view", "view"]


def test_the_stream_carries_new_and_removed_lines_and_the_policy(site):
    room = site.playing()
    with room.events() as frames:
        next(frames)
        line = room.seats[0].ok("POST", "chat", {"text": "Hello"})["message"]
        assert next(frames) == ("chat", line)
        room.host.ok("POST", "chat/moderate", {"op": "remove", "id": line["id"]})
        assert next(frames) == ("chat", {**line, "text": "", "removed": True})
        policy = room.host.ok("POST", "chat/moderate", {"op": "policy", "policy": {"links": True}})["policy"]
        assert next(frames)[1]["kind"] == "system"
        assert next(frames) == ("chat-policy", policy)


def test_a_socket_gets_a_result_and_the_others_get_the_view_with_its_events(site):
    room = site.playing()
    with room.seats[0].socket() as mine, room.seats[1].socket() as theirs:
        assert mine.receive()["view"]["you"] == 0
        assert theirs.receive()["type"] == "view"
        mine.act(DROP, 0, "first")
        result, frame = mine.receive(), theirs.receive()
        assert (result["type"], result["ok"], result["seq"], result["actionId"]) == (
            "result",
            True,
            1,
            "first",
        )
        assert frame == {"type": "view", "view": room.seats[1].view(), "events": result["events"]}
        theirs.act(DROP, 1)
        assert mine.receive()["view"]["state"]["seq"] == 2
        mine.act(DROP, 0, "first")
        assert mine.receive()["duplicate"] is True


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("nonsense", "BAD_REQUEST"),
        (b"\xff\x00", "BAD_REQUEST"),
        ("[" * 5000, "BAD_REQUEST"),
        (" " * 17000, "BAD_REQUEST"),
        ({"type": "chat"}, "BAD_REQUEST"),
        ({"type": "action", "actionId": "a", "expectedSeq": 4, "action": DROP}, "STALE_SEQ"),
    ],
    ids=range(6),
)
def test_a_bad_frame_gets_an_error_and_the_socket_stays_open(site, frame, code):
    with site.playing().seats[0].socket() as socket:
        socket.receive()
        socket.send(frame)
        assert socket.receive()["error"]["code"] == code
        socket.act(DROP, 0)
        assert socket.receive()["ok"] is True


def test_a_spectators_socket_cannot_act(site):
    with site.playing().socket() as socket:
        socket.receive()
        socket.act(DROP, 0)
        assert socket.receive()["error"]["code"] == "UNAUTHORIZED"


def test_a_browser_plays_over_a_socket_with_its_cookie_but_not_from_another_site(site):
    browser = site.browser()
    room = site.open(by=browser, opponent="houseBot", config={"first": 0})
    room.claim(by=browser, kind="human")
    room.start()
    with browser.at(room.code).socket(Origin=site.url) as socket:
        assert socket.receive()["view"]["you"] == 0
        socket.act(DROP, 0)
        assert socket.receive()["ok"] is True
    with pytest.raises(InvalidStatus), browser.at(room.code).socket(Origin="https://elsewhere.example"):
        pass


def test_a_token_that_stops_working_also_stops_its_streams(site):
    room = site.open()
    seat = room.claim()
    with seat.events() as frames, seat.socket() as socket:
        next(frames), socket.receive()
        room.host.ok("POST", "seats", {"op": "kick", "seat": 0})
        assert [(name, data["code"]) for name, data in frames] == [("error", "UNAUTHORIZED")]
        assert socket.receive()["type"] == "error"
        with pytest.raises(ConnectionClosed):
            socket.receive()


def test_a_stream_catches_up_when_a_notice_is_lost(site, monkeypatch):
    room = site.playing()
    with room.events(narration=1) as frames:
        next(frames)
        with monkeypatch.context() as deaf:
            deaf.setattr(signals.committed, "receivers", [])
            room.seats[0].move()
            room.seats[0].ok("POST", "chat", {"text": "Hello"})
        assert sorted(next(frames)[0] for _ in range(3)) == ["chat", "narration", "view"]


def test_the_heartbeat_outlives_an_unexpected_error(site, monkeypatch):
    room, revisions, faults = site.playing(), store.revisions, [RuntimeError("unexpected")]

    def fail_once(codes):
        if faults:
            raise faults.pop()
        return revisions(codes)

    monkeypatch.setattr(feeds, "HEARTBEAT", 0.05)
    with room.events() as frames:
        next(frames)
        monkeypatch.setattr(store, "revisions", fail_once)
        eventually(lambda: not faults)
        monkeypatch.setattr(signals.committed, "receivers", [])
        room.seats[0].move()
        assert next(frames)[0] == "view"


def test_an_address_has_a_limited_number_of_streams(site, settings):
    settings.ARCADE_STREAMS = 1
    room = site.playing()
    with room.events() as frames:
        next(frames)
        assert error_of(room.get("events")) == (429, "RATE_LIMITED")
        with room.seats[0].events() as elsewhere:
            assert next(elsewhere)[0] == "view"


def test_while_the_server_restarts_requests_get_503(site, monkeypatch):
    monkeypatch.setattr(feeds.hub, "stopping", True)
    refused = site.get("/api/games")
    assert (*error_of(refused), refused.headers["Retry-After"]) == (503, "RATE_LIMITED", "1")
