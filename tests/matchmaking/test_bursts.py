"""Seeks and challenges queue for one lock, and nothing else queues with them."""

import threading
from concurrent.futures import ThreadPoolExecutor

from arcade.actions import seeks
from arcade.background import threads
from tests.matchmaking.calls import seek
from tests.support.services import eventually

MORE_THAN_THE_API_HAS_THREADS = 34


def test_a_game_goes_on_while_a_burst_of_seeks_waits(club, monkeypatch):
    room, agent = club.site.playing(), club.agent("Ada")
    start_seeking, lock_is_free, queued = seeks.start_seeking, threading.Event(), []

    def held_up(*arguments, **wishes):
        assert lock_is_free.wait(60)
        return start_seeking(*arguments, **wishes)

    monkeypatch.setattr(seeks, "start_seeking", held_up)
    monkeypatch.setattr(threads.MATCHMAKING.backlog, "add", queued.append)
    with ThreadPoolExecutor(MORE_THAN_THE_API_HAS_THREADS) as callers:
        sought = [callers.submit(seek, agent) for _ in range(MORE_THAN_THE_API_HAS_THREADS)]
        try:
            eventually(lambda: len(queued) == MORE_THAN_THE_API_HAS_THREADS)
            assert room.seats[0].move()["seq"] == 1
            assert agent.ok("GET", "/api/seeks")["seeks"] == []
        finally:
            lock_is_free.set()
    assert len({reply.result()["id"] for reply in sought}) == 1
