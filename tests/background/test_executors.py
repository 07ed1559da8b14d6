"""The real child processes, the scheduler and their metrics."""

import os
import threading
from concurrent.futures import wait
from pathlib import Path

from django.db import OperationalError

from arcade.background import cpu_jobs
from arcade.background.cpu_jobs import Work
from arcade.background.process_pool import ProcessPool
from arcade.background.scheduler import Scheduler
from tests.support.services import eventually


def test_a_quick_move_and_a_summary_finish_while_every_search_and_a_review_are_stuck(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    stuck = [cpu_jobs.submit(Work.SPARE_TIME, Path.read_bytes, pipe)]
    stuck += [cpu_jobs.submit(Work.SEARCH, Path.read_bytes, pipe) for _ in range(3)]
    try:
        for work in (Work.QUICK_MOVE, Work.SUMMARIES):
            assert cpu_jobs.submit(work, abs, -1).result(60) == 1
        assert not any(job.done() for job in stuck)
    finally:
        # Whoever has the pipe open reads its end, and whoever comes later reads an empty file.
        writer = os.open(pipe, os.O_RDWR)
        (tmp_path / "empty").touch()
        (tmp_path / "empty").replace(pipe)
        os.close(writer)
    assert not wait(stuck, 60).not_done


def test_a_pool_takes_the_most_urgent_job_first_and_equal_ones_in_order(tmp_path):
    pool, pipe, order = ProcessPool("test", niceness=0, keep=0), tmp_path / "pipe", []
    os.mkfifo(pipe)
    pool.submit(0, Path.read_bytes, (pipe,))
    for number, priority in enumerate((2, 1, 2, 1)):
        pool.submit(priority, abs, (number,)).add_done_callback(lambda job: order.append(job.result()))
    pipe.write_bytes(b"")
    eventually(lambda: len(order) == 4)
    assert order == [1, 3, 0, 2]


def test_a_periodic_job_runs_in_its_role_only_and_outlives_its_failures_and_a_stuck_neighbour(caplog):
    scheduler, runs, released = Scheduler(), [], threading.Event()

    @scheduler.every(0.001, roles=["matches"])
    def failing():
        runs.append("failing")
        raise OperationalError("down")

    scheduler.every(0.001, roles=["matches"])(released.wait)
    scheduler.every(0.001, roles=["web"])(lambda: runs.append("web"))
    scheduler.start("matches")
    eventually(lambda: len(runs) > 3)
    scheduler.stop()
    released.set()
    assert set(runs) == {"failing"}
    assert caplog.text.count("The periodic job failing failed: down") == 1


def test_the_metrics_show_the_queues(site, settings):
    settings.ARCADE_METRICS_TOKEN = "secret"
    text = site.client.get("/metrics", headers={"Authorization": "Bearer secret"}).text
    assert 'arcade_queued_tasks{queue="bots"} 0.0' in text
    for name in ("arcade_unfinished_jobs", "arcade_oldest_job_seconds", "arcade_finished_jobs_total"):
        assert f'{name}{{executor="processes.searches",' in text
