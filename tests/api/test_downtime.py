"""The site's own downtime costs no player anything."""

import random
from dataclasses import replace

import pytest
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper
from redis import RedisError

from arcade.tables import downtime, models, store, uptime, wall_time
from arcade.tables.downtime import Outage
from tests.api.test_clocks import seconds_left, steps
from tests.support.clients import error_of

pytestmark = pytest.mark.usefixtures("frozen")
HOUR = 3600


def revisions():
    return dict(models.Room.objects.values_list("code", "revision"))


def process(*roles):
    """What another process of the same site knows."""
    monitor = uptime.Monitor()
    monitor.take_roles(*roles)
    return monitor


def run(site, seconds, *running):
    """Time passes, and only these processes have a heartbeat."""
    for _ in range(seconds):
        site.shift += 1
        for monitor in running:
            monitor.beat()
        site.settle()


@pytest.fixture
def worker(site):
    """The test's process is the worker of a site whose web processes are elsewhere."""
    uptime.monitor.take_roles("worker")
    uptime.monitor.beat()
    return uptime.monitor


@pytest.mark.parametrize("swept", [False, True])
def test_a_move_tapped_in_an_outage_that_spans_its_deadline_is_played(site, swept):
    room = site.playing()
    site.pass_time(52)
    site.sleep(10)
    if swept:
        site.settle()
    assert room.seats[0].act({"type": "drop", "column": 0}, 0).is_success
    site.settle()
    assert (steps(room), seconds_left(room)) == ([(0, "player")], 60)


@pytest.mark.parametrize(("used", "left"), [(10, 50), (52, 15)])
def test_a_returning_player_is_shown_the_deadline_that_is_then_enforced(site, used, left):
    room = site.playing()
    site.pass_time(used)
    site.sleep(HOUR)
    assert seconds_left(room) == left
    site.pass_time(left - 0.1)
    assert steps(room) == []
    site.pass_time(0.2)
    assert steps(room) == [(0, "timeout")]


def test_the_rooms_page_and_a_refusal_show_the_true_deadline(site):
    paged, refused = site.playing(), site.playing()
    site.sleep(HOUR)
    deadline = wall_time.iso(wall_time.now() + 60)
    assert deadline in site.get(f"/r/{paged.code}").text
    assert deadline in refused.seats[0].act({"type": "drop", "column": 0}, 5).text


def test_every_outage_is_given_back_once_whether_or_not_anyone_looks_in_between(site):
    watched, unwatched = site.playing(), site.playing()
    for outage in range(1, 6):
        site.sleep(100 * outage)
        site.jump(5)
        assert seconds_left(watched) == 60 - 5 * outage
    assert seconds_left(unwatched) == seconds_left(watched) == 35
    assert seconds_left(site.playing()) == 60


def test_after_an_hours_sleep_conquest_has_the_time_that_it_had(site):
    room = site.playing("conquest")
    site.pass_time(30)
    site.sleep(HOUR)
    site.settle()
    assert (steps(room), seconds_left(room), seconds_left(room, "matchDeadline")) == ([], 60, 45 * 60 - 30)


def test_an_hours_sleep_does_not_make_a_table_deserted_but_half_an_hour_awake_does(site):
    room = site.playing("catan", ["agent"] * 3)
    site.sleep(HOUR)
    site.pass_time(25 * 60)
    assert room.view()["room"]["status"] == "playing"
    site.pass_time(10 * 60)
    assert room.view()["state"]["result"]["reason"] == "abandoned"


def test_nobody_is_offline_for_the_time_that_the_site_was_down(site):
    room = site.playing()
    room.seats[1].view()
    site.jump(45 + 20)
    site.sleep(2 * HOUR)
    site.jump(15 + 5)
    assert room.ok("GET", "presence")["seats"][1]["offlineSeconds"] == 25


def test_a_shortened_clock_and_the_full_one_behind_it_are_both_given_back(site):
    room = site.open("bang", seats=["human"] * 4)
    for _ in range(4):
        room.claim(kind="human").ok("POST", "ready")
    site.jump(46)
    room.host.ok("POST", "start")
    site.pass_time(3)
    site.sleep(HOUR)
    assert (seconds_left(room), seconds_left(room.asked())) == (15, 27)


def test_a_paused_clock_resumes_with_the_time_that_it_had(site):
    room = site.playing("catan", ["agent"] * 3)
    while True:
        site.jump(0.1)
        seat = room.asked()
        if offers := [move for move in seat.view(moves=1)["moves"] if move["type"].startswith("offer")]:
            break
        seat.move()
    before = seconds_left(seat)
    assert seat.act(offers[0]).is_success
    site.sleep(HOUR)
    site.pass_time(20.001)
    assert seconds_left(seat) == pytest.approx(before, abs=0.11)


def test_a_bot_that_slept_through_its_patience_thinks_again(site):
    room = site.playing(kinds=("agent", "hosted"))
    room.seats[0].move()
    site.queued.clear()
    site.sleep(HOUR)
    site.settle()
    assert steps(room) == [(0, "player"), (1, "house")]


def test_a_key_for_another_device_outlasts_an_outage_unless_it_had_expired(site):
    stale, fresh = site.playing(), site.playing()
    old_key = stale.seats[0].ok("POST", "move")["key"]
    site.jump(200)
    key = fresh.seats[0].ok("POST", "move")["key"]
    site.jump(101)
    site.sleep(HOUR)
    assert site.browser().at(stale.code).post("move/accept", {"key": old_key}).status_code == 401
    site.jump(190)
    site.browser().at(fresh.code).ok("POST", "move/accept", {"key": key})


def test_a_request_for_a_seat_outlasts_an_outage(site):
    room = site.playing(kinds=("human", "human"))
    site.jump(45 + 61)
    site.stranger().at(room.code).ok("POST", "reclaim", {"seat": 1, "key": "k" * 32})
    site.sleep(HOUR)
    site.jump(599)
    assert len(room.view()["room"]["reclaims"]) == 1
    site.jump(2)
    assert room.view()["room"]["reclaims"] == []


def test_an_unstarted_room_gets_its_whole_day(site):
    room = site.open()
    site.pass_time(23 * HOUR)
    site.sleep(48 * HOUR)
    site.pass_time(HOUR - 1)
    assert room.get("view").is_success
    site.pass_time(2)
    assert error_of(room.get("view")) == (404, "ROOM_NOT_FOUND")


def test_waking_rewrites_only_the_rooms_whose_time_had_come(site):
    due, _, _ = site.playing(), site.playing(turnSeconds=900), site.open()
    before = revisions()
    site.sleep(100)
    site.settle()
    assert revisions() == before | {due.code: before[due.code] + 1}


def test_a_move_after_an_outage_asks_the_database_nothing(site, monkeypatch):
    room, queries, execute = site.playing(), [], CursorWrapper.execute
    site.sleep(HOUR)
    uptime.monitor.beat()
    monkeypatch.setattr(CursorWrapper, "execute", lambda *call: queries.append(call[1]) or execute(*call))
    assert room.seats[0].act({"type": "drop", "column": 0}, 0).is_success
    assert [query for query in queries if query.startswith("SELECT")] == []


def test_a_database_that_cannot_be_reached_is_an_outage(site, monkeypatch):
    def fail(*_):
        raise OperationalError

    room = site.playing()
    site.sleep(100)
    with monkeypatch.context() as broken:
        broken.setattr(CursorWrapper, "execute", fail)
        assert room.seats[0].act({"type": "drop", "column": 0}, 0).status_code == 503
    site.settle()
    assert (steps(room), seconds_left(room)) == ([], 60)


def test_a_table_can_be_looked_at_while_the_disk_is_full(site, monkeypatch):
    def only_read(cursor, sql, *values):
        if not sql.startswith("SELECT"):
            raise OperationalError
        return execute(cursor, sql, *values)

    room, execute = site.playing(), CursorWrapper.execute
    site.sleep(100)
    with monkeypatch.context() as full:
        full.setattr(CursorWrapper, "execute", only_read)
        assert room.get("view").is_success
    assert seconds_left(room) == 60


def test_the_restart_of_a_lone_process_is_an_outage_however_short(site, monkeypatch):
    room = site.playing()
    site.pass_time(59.5)
    site.sleep(1)
    monkeypatch.setattr(uptime, "monitor", process(*uptime.ROLES))
    site.settle()
    assert (steps(room), seconds_left(room)) == ([], 15)


@pytest.mark.parametrize(("used", "left"), [(10, 50), (59, 15)])
def test_a_worker_times_nobody_out_while_every_web_process_is_down(site, worker, used, left):
    room, web = site.playing(), process("web")
    web.beat()
    run(site, used, web, worker)
    run(site, 70, worker)
    run(site, 1, web, worker)
    assert (steps(room), seconds_left(room)) == ([], left)
    run(site, left + 1, web, worker)
    assert steps(room) == [(0, "timeout")]


def test_clocks_stand_still_while_no_worker_runs_and_moves_are_still_played(site):
    room, web = site.playing(), uptime.monitor
    web.take_roles("web")
    web.beat()
    run(site, 30, web)
    room.seats[0].move()
    run(site, 70, web)
    assert (steps(room), seconds_left(room)) == ([(0, "player")], 60)


def test_a_worker_that_cannot_reach_redis_is_down(site, monkeypatch):
    def fail(_):
        raise RedisError

    room = site.playing()
    site.watch_uptime()
    monkeypatch.setattr(uptime.cache, "get", fail)
    run(site, 10, uptime.monitor)
    assert seconds_left(room) == 60


def test_one_of_two_web_processes_sleeping_or_restarting_is_no_outage(site, worker, settings):
    room, staying, sleeping = site.playing(), process("web"), process("web")
    staying.beat()
    sleeping.beat()
    run(site, 20, staying, worker)
    with pytest.MonkeyPatch.context() as production:
        production.setattr(settings, "REDIS_URL", "redis://elsewhere")
        site.shift += 1
        assert process("web").current_outages() == sleeping.current_outages() == ()
    assert seconds_left(room) == 39


def test_giving_back_in_any_instalments_comes_to_the_time_that_was_down(site):
    table = store.read(site.playing(turnSeconds=900).code)
    table, chance = replace(table, created=0.0), random.Random(1)
    for _ in range(200):
        starts = [chance.randrange(-50, 300) for _ in range(chance.randrange(8))]
        outages = sorted({Outage(start, start + chance.randrange(1, 40)) for start in starts})
        # Outages that overlap come from one that is still going on, so none lies inside a later one.
        ends = sorted(outage.end for outage in outages)
        outages = [Outage(start, end) for (start, _), end in zip(outages, ends, strict=True)]
        down = {second for start, end in outages for second in range(max(0, start), end)}
        paid = table
        for known in sorted(chance.sample(range(len(outages) + 1), chance.randint(0, len(outages)))):
            paid = downtime.give_back(paid, outages[:known])
        paid = downtime.give_back(paid, outages)
        assert paid.clocks.decisions[0].deadline == table.clocks.decisions[0].deadline + len(down)
        assert downtime.give_back(paid, outages) is paid
