"""A real server that is frozen, and real child processes that are killed."""

import os
import signal
import time
from concurrent.futures import BrokenExecutor, Future
from datetime import datetime

import psutil
import pytest

from arcade.background import cpu_jobs
from arcade.background.cpu_jobs import Work
from tests.api.test_clocks import steps
from tests.serving.test_default_profile import seated
from tests.support.servers import Server


def deadline_of(view):
    return datetime.fromisoformat(view["room"]["turnDeadline"]).timestamp()


def test_a_server_that_is_frozen_past_a_deadline_sends_the_new_one_and_takes_the_move(folder):
    with Server(folder) as server:
        room = seated(server, "connect-four", opponent="open", config={"turnSeconds": 5, "first": 0})
        with room.seats[0].socket() as socket:
            deadline = deadline_of(socket.receive()["view"])
            server.process.send_signal(signal.SIGSTOP)
            time.sleep(max(3, deadline + 0.5 - time.time()))
            woken = time.time()
            server.process.send_signal(signal.SIGCONT)
            assert deadline_of(socket.receive()["view"]) >= woken + 15 - 0.001
        room.seats[0].move()
        assert steps(room) == [(0, "player")]


@pytest.mark.parametrize("work", [Work.SEARCH, Work.PICTURE])
def test_a_job_is_done_although_its_idle_process_was_killed(work):
    killed = cpu_jobs.submit(work, os.getpid).result()
    psutil.Process(killed).kill()
    assert [cpu_jobs.submit(work, abs, -n).result() for n in range(4)] == [0, 1, 2, 3]


def test_a_job_that_always_kills_its_process_fails_alone():
    assert isinstance(cpu_jobs.submit(Work.PICTURE, os._exit, 1).exception(), BrokenExecutor)
    assert cpu_jobs.submit(Work.PICTURE, abs, -1).result() == 1


def test_a_bot_whose_process_keeps_dying_thinks_again_and_does_not_play_the_default(site, monkeypatch):
    room, died = site.playing(kinds=("agent", "hosted")), Future()
    died.set_exception(BrokenExecutor())
    with monkeypatch.context() as broken:
        broken.setattr(cpu_jobs, "submit", lambda *job: died)
        room.seats[0].move()
        with pytest.raises(BrokenExecutor):
            site.settle()
    assert steps(room) == [(0, "player")]
    site.pass_time(11)
    assert steps(room) == [(0, "player"), (1, "house")]
