"""What a slow or stopped executor must not cost anyone."""

from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor

import pytest

from arcade.background import cpu_jobs
from arcade.background.cpu_jobs import Work
from arcade.hosted import house_turn
from tests.api.test_clocks import steps
from tests.support.services import eventually
from tests.support.site import run_here


def finished_match(site):
    return site.playing().seats[0].act({"type": "resign"}).json()["view"]["room"]["matchId"]


@pytest.mark.parametrize(
    ("path", "summarised"),
    [("/matches/{}", False), ("/api/matches/{}", False), ("/api/matches/{}/replay", True)],
)
def test_eight_pages_that_wait_for_a_child_process_hold_up_no_other(site, monkeypatch, path, summarised):
    matches, held = [finished_match(site) for _ in range(8)], []
    if summarised:
        site.settle()

    def hold(*job):
        held.append((future := Future(), job))
        return future

    monkeypatch.setattr(cpu_jobs, "submit", hold)
    with ThreadPoolExecutor(8) as pool:
        pages = [pool.submit(site.stranger().get, path.format(match)) for match in matches]
        try:
            eventually(lambda: len(held) == 8)
            assert "database" not in site.get("/healthz").json()["failing"]
            assert site.get("/").status_code == 200
            assert not any(page.done() for page in pages)
        finally:
            for future, job in held:
                future.set_result(run_here(*job).result())
        assert [page.result().status_code for page in pages] == [200] * 8
    assert len(held) == 8


def test_a_page_whose_job_fails_after_a_wait_gets_an_error_and_the_next_one_tries_again(site, monkeypatch):
    path, held = f"/api/matches/{finished_match(site)}/replay", []
    site.settle()
    with monkeypatch.context() as broken, ThreadPoolExecutor(1) as pool:
        broken.setattr(cpu_jobs, "submit", lambda *job: held.append(Future()) or held[-1])
        page = pool.submit(site.get, path)
        eventually(lambda: held)[0].set_exception(BrokenExecutor())
        assert page.result().status_code == 500
    assert site.get(path).status_code == 200


def test_a_bot_keeps_its_turn_while_its_worker_is_stopped(site):
    room = site.playing(kinds=("agent", "hosted"))
    room.seats[0].move()
    for _ in range(5):
        site.queued.clear()
        site.jump(100)
        site.sweep()
        site.run_tasks(most=1)  # This is the task of the `deadlines` queue.
    assert steps(room) == [(0, "player")]
    site.settle()
    assert steps(room) == [(0, "player"), (1, "house")]


def test_a_turn_that_still_fails_after_two_minutes_gets_the_default_move(site, monkeypatch):
    room, died = site.playing(kinds=("agent", "hosted")), Future()
    died.set_exception(BrokenExecutor())
    monkeypatch.setattr(cpu_jobs, "submit", lambda *job: died)
    room.seats[0].move()
    site.jump(121)
    site.settle()
    assert steps(room) == [(0, "player"), (1, "timeout")]


def test_a_hard_bot_shares_the_quick_processes_only_while_all_its_latest_moves_were_quick(site, monkeypatch):
    kinds, seconds = [], iter([0, 0, 0, 1, 0])
    monkeypatch.setattr(house_turn, "_MOVES_MEASURED", 2)
    monkeypatch.setattr(house_turn, "_hard_move_seconds", house_turn._hard_move_seconds.copy())
    house_turn._hard_move_seconds.clear()

    def submit(work, *job):
        kinds.append(work)
        return run_here(work, lambda: (run_here(work, *job).result()[0], next(seconds)))

    monkeypatch.setattr(cpu_jobs, "submit", submit)
    for _ in range(5):
        site.playing("battleship", ("agent", "hosted"), botLevel="high")
        site.run_tasks()
    assert kinds == [Work.SEARCH] * 2 + [Work.QUICK_MOVE] * 2 + [Work.SEARCH]
