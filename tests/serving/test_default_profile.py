"""`arcade serve` as a user runs it: SQLite, and a real Celery worker inside the server."""

import signal
import socket
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import psutil
import pytest

from tests.support.clients import Room, error_of
from tests.support.servers import Server, arcade
from tests.support.services import eventually


def seated(server, game, **body):
    room = Room.create(server.caller(), game=game, **body)
    while any(seat["status"] == "open" for seat in room.view()["room"]["seats"]):
        room.claim()
    return room.start()


def a_three_day_game(server):
    """Returns a signed-in person, and a room in which it is their turn."""
    ada = server.caller()
    ada.get("/accounts/signup/")
    ada.client.headers["X-CSRFToken"] = ada.client.cookies["csrftoken"]
    ada.client.post("/accounts/signup/", data={"username": "Ada", "password1": "correct horse"})
    ada.client.headers["X-CSRFToken"] = ada.client.cookies["csrftoken"]
    options = {"turnDays": 3, "first": 0, "botLevel": "low"}
    room = Room.create(ada, game="connect-four", opponent="houseBot", options=options)
    room.claim(kind="human")
    return ada, room.start()


def stored_steps(folder, room):
    """Read from the file, so that no client is asking the server."""
    with closing(sqlite3.connect(folder / "arcade.sqlite3")) as database:
        return [
            by
            for (by,) in database.execute(
                'SELECT "by" FROM tables_entry WHERE room_id = ? AND seq > 0', [room.code]
            )
        ]


def test_a_first_start_sets_everything_up_and_an_agent_finishes_a_game_against_a_bot(tmp_path):
    with Server(tmp_path) as server:
        assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600
        room = seated(server, "connect-four", opponent="houseBot")
        seat = room.seats[0]
        view = seat.ok("GET", "wait", after=0, moves=1)["view"]
        while view["room"]["status"] == "playing":
            view = seat.act(view["moves"][0], view["state"]["seq"], moves=1, wait=60).json()["view"]
        assert view["state"]["result"]["standings"][0] == {"seat": 1, "rank": 1}
        verified = arcade("verify", f"{server.url}{room.path('record')}", folder=tmp_path)
        assert (verified.returncode, verified.stdout.split()[0]) == (0, "Verified:")
        log = server.log.read_text()
        assert [line.split()[2] for line in log.splitlines()] == ["INFO"]
        assert not any(secret in log for secret in (room.code, seat.token, room.host.token))


def test_after_kill_9_no_acknowledged_move_is_lost_a_retry_is_a_duplicate_and_deadlines_fire(folder):
    acknowledged = []
    with Server(folder, ARCADE_REQUEST_BURST=10000) as server:
        room = seated(server, "conquest", seats=["agent"] * 3)
        ada, over_days = a_three_day_game(server)
        deadline = over_days.view()["room"]["turnDeadline"]
        enough = threading.Event()

        def play():
            while True:
                seat = room.asked()
                view = seat.view(moves=1)
                sent = (view["moves"][0], view["state"]["seq"], f"move-{view['state']['seq']}")
                acknowledged.append((seat, sent, seat.act(*sent).json()))
                if len(acknowledged) == 20:
                    enough.set()

        with ThreadPoolExecutor() as pool:
            playing = pool.submit(play)
            assert enough.wait(60)
            idle = seated(
                server,
                "reversi",
                opponent="houseBot",
                config={"turnSeconds": 5, "first": 0, "botLevel": "low"},
            )
            children = psutil.Process(server.process.pid).children()
            server.kill()
            assert isinstance(playing.exception(), httpx.TransportError)
    eventually(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))
    with Server(folder, port=server.port):
        eventually(lambda: stored_steps(folder, idle)[:2] == ["timeout", "house"])
        assert room.view()["state"]["seq"] in (len(acknowledged), len(acknowledged) + 1)
        for seat, sent, original in acknowledged:
            again = seat.act(*sent).json()
            assert (again["duplicate"], again["seq"], again["events"]) == (
                True,
                original["seq"],
                original["events"],
            )
        assert over_days.view()["room"]["turnDeadline"] >= deadline
        eventually(lambda: "yourTurn" in ada.get("/api/inbox", timeout=0).text)
        ada.at(over_days.code).move()
        eventually(lambda: stored_steps(folder, over_days) == ["player", "house"])


def test_500_parked_waits_hold_no_thread_and_no_database_connection(folder):
    def held(process):
        files = sum(file.path.endswith(".sqlite3") for file in process.open_files())
        return process.num_threads(), files

    with Server(folder) as server, ExitStack() as stack:
        room = seated(server, "connect-four", opponent="open")
        process = psutil.Process(server.process.pid)
        before = held(process)
        waits = []
        for _ in range(500):
            waits.append(
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))
            )
            waits[-1].sendall(
                f"GET {room.path('wait')}?after=0&timeout=60 HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
            )
        room.view()
        # The request pool is fixed at 32 threads, each with one connection at most.
        assert all(now <= then + 40 for now, then in zip(held(process), before, strict=True))
        room.asked().move()
        assert all(b'"changed":true' in wait.recv(65536) for wait in waits)


def test_a_signal_answers_the_waits_before_the_server_stops(folder):
    with Server(folder) as server, ThreadPoolExecutor() as pool:
        room = seated(server, "connect-four", opponent="open")
        with room.events() as frames:
            next(frames)
            waiting = pool.submit(room.get, "wait", timeout=60)
            room.view()
            server.process.send_signal(signal.SIGTERM)
            assert list(frames) == []
        assert waiting.result().status_code in (200, 503)
        assert server.process.wait(30) == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ARCADE_TALK", "loud"),
        ("ARCADE_OPEN_ROOMS", "-1"),
        ("ARCADE_PROXIES", "10.0.0.1, the-proxy"),
        ("ARCADE_URL", "example.com"),
        ("DATABASE_URL", "mysql://user:hunter2@localhost/arcade"),
        ("ARCADE_URL", "http://example.com/arcade"),
        ("DATABASE_URL", "sqlite://x.db"),
        ("DATABASE_URL", "sqlite:///"),
        ("REDIS_URL", "localhost"),
        ("ARCADE_DATA_DIR", "/dev/null/arcade"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line_that_names_it(tmp_path, name, value):
    stopped = arcade("serve", folder=tmp_path, **{name: value})
    assert stopped.returncode == 1
    assert [line.split(":")[0] for line in stopped.stderr.splitlines()] == [name]
    assert "hunter2" not in stopped.stderr


def test_a_port_in_use_stops_the_start_with_one_line(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        stopped = arcade("serve", "--port", taken.getsockname()[1], folder=folder)
    assert (stopped.returncode, len(stopped.stderr.splitlines())) == (1, 1)
    assert "in use" in stopped.stderr


def test_the_migrations_are_complete(folder):
    assert arcade("makemigrations", "--check", "--dry-run", folder=folder).returncode == 0


def test_a_full_disk_is_a_clean_refusal_and_the_same_move_applies_once_there_is_room(folder):
    with Server(folder) as server:
        room = seated(server, "connect-four", opponent="open", config={"first": 0})
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
        move = ({"type": "drop", "column": 0}, 0, "once")
        refused = room.seats[0].act(*move)
        assert (*error_of(refused), refused.headers["Retry-After"]) == (503, "RATE_LIMITED", "1")
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
        assert room.view()["state"]["seq"] == 0
        assert [room.seats[0].act(*move).json()["duplicate"] for _ in range(2)] == [False, True]
