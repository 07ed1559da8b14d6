"""What leaves the server, and when."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.db import OperationalError
from websockets.exceptions import ConnectionClosed

from arcade.live import server, streams
from arcade.tables import batch_save, store
from tests.support.services import eventually


def drop(column):
    return {"type": "drop", "column": column}


def test_a_move_whose_commit_fails_is_shown_to_nobody(site, monkeypatch):
    room = site.playing()

    def fail(batch):
        raise OperationalError("The disk is full")

    with room.seats[1].socket() as theirs:
        theirs.receive()
        with monkeypatch.context() as broken:
            broken.setattr(batch_save, "save", fail)
            assert room.seats[0].act(drop(0), 0).status_code == 503
        applied = room.seats[0].act(drop(6), 0).json()
        assert theirs.receive() == {"type": "view", "view": room.seats[1].view(), "events": applied["events"]}
        assert applied["view"]["state"]["last"]["column"] == 6


def test_after_a_slow_commit_the_view_says_who_is_online_by_then(site, frozen, monkeypatch):
    room, save, arrived = site.playing(), batch_save.save, threading.Event()
    saving = threading.Event()
    site.jump(46)
    monkeypatch.setattr(batch_save, "save", lambda batch: (saving.set(), arrived.wait(20), save(batch)))
    with room.socket() as watching, ThreadPoolExecutor() as pool:
        watching.receive()
        pool.submit(room.seats[0].act, drop(0), 0)
        assert saving.wait(20)
        with room.seats[1].socket() as theirs:
            theirs.receive()
            arrived.set()
            assert [seat["connected"] for seat in watching.receive()["view"]["room"]["seats"]] == [True, True]


def test_replies_too_large_for_the_sockets_buffer_arrive_whole(site, settings, monkeypatch):
    settings.ARCADE_REQUEST_BURST = 10**6
    monkeypatch.setattr(server, "_UNREAD_BYTES", 2**30)  # However late this test starts to read.
    path, url = "/api/games/word-duel/words", httpx.URL(site.url)
    whole = site.get(path).content
    count = 8 * 2**20 // len(whole)
    held = []

    def server_is_held_up():
        """Whether the server has had replies that it could not send at the last three looks."""
        writers = server.daphne.reactor.getWriters()
        held.append(any(server._unread_bytes(each) for each in writers if hasattr(each, "dataBuffer")))
        return held[-3:] == [True] * 3

    with socket.create_connection((url.host, url.port), 30) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**18)  # Or the kernel may take them all.
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * count)
        eventually(server_is_held_up)
        received = connection.makefile("rb")
        for _ in range(count):
            assert received.readline() == b"HTTP/1.1 200 OK\r\n"
            while received.readline() != b"\r\n":
                pass
            assert received.read(len(whole)) == whole


def test_a_socket_that_is_not_read_is_dropped(site, settings, monkeypatch):
    settings.ARCADE_REQUEST_BURST = 10**6
    monkeypatch.setattr(server, "_UNREAD_BYTES", 1000)
    with site.open().socket() as deaf:
        deaf.receive()
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            for _ in range(10_000):
                deaf.send({"type": "nonsense", "actionId": "a" * 16_000})
            eventually(lambda: streams.open_count() == 0)
            while True:
                deaf.receive()
    eventually(lambda: streams.open_count() == 0)


def test_a_move_decided_on_a_stale_table_is_decided_again(site):
    room = site.playing()
    stale = store.cached(room.code)
    room.seats[1].ok("POST", "chat", {"text": "Good luck"})
    store.forget(room.code)
    store.remember(stale)  # As in a process that has not heard of the line.
    assert room.seats[0].act(drop(3), 0).json()["seq"] == 1
    assert store.read(room.code).revision == stale.revision + 2
