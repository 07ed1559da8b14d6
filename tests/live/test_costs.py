import threading
from concurrent.futures import Future, ThreadPoolExecutor

from arcade.api import pictures
from arcade.background import cpu_jobs, threads
from arcade.background.job_cache import JobCache
from arcade.live import relay, streams
from arcade.tables import presence, store
from tests.support.clients import error_of
from tests.support.services import eventually


def test_asking_the_coach_again_about_one_decision_costs_no_second_search(site, monkeypatch):
    searches, submit = [], cpu_jobs.submit
    monkeypatch.setattr(cpu_jobs, "submit", lambda *job: searches.append(job) or submit(*job))
    seat = site.playing("war", ("human", "human")).seats[0]
    assert seat.ok("GET", "coach") == seat.ok("GET", "coach")
    assert len(searches) == 1


def test_every_address_spends_the_budget(site, frozen, settings):
    settings.ARCADE_REQUEST_BURST = 1
    for path in (
        "/x.md",
        "/players/a.md",
        "/a/llms.txt",
        "/rules.md",
        "/api/docs",
        "/api/x",
        "/api",
        "/admin/",
    ):
        caller = site.stranger()
        assert [caller.get(path).status_code == 429 for _ in range(2)] == [False, True], path


def test_no_header_makes_a_page_pass_for_a_rooms_address(site, frozen, settings):
    settings.ARCADE_REQUEST_BURST = 1
    client, root = site.browser().client, "/api/rooms/AAAAAA"
    replies = [client.get(f"{root}/accounts/login/", headers={"Daphne-Root-Path": root}) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [404, 429]


def test_an_old_tab_does_not_keep_a_seat_online_after_it_has_moved(site, frozen):
    old, new = site.browser(), site.browser()
    room = site.open(opponent="houseBot")
    room.claim(by=old, kind="human")
    with old.at(room.code).socket(Origin=site.url) as socket:
        socket.receive()
        new.at(room.code).ok("POST", "move/accept", {"key": old.at(room.code).ok("POST", "move")["key"]})
        assert socket.receive()["view"]["you"] is None
        site.jump(46)
        assert room.view()["room"]["seats"][0]["connected"] is False
    eventually(lambda: streams.open_count() == 0)


def test_one_slow_read_holds_up_no_other(site, monkeypatch):
    rooms, together, read = [site.open(), site.open()], threading.Barrier(2, timeout=20), store.read
    monkeypatch.setattr(store, "read", lambda code: (together.wait(), read(code))[1])
    with ThreadPoolExecutor() as pool:
        assert [reply.status_code for reply in pool.map(lambda room: room.get("history"), rooms)] == [
            200,
            200,
        ]


def test_an_agents_move_needs_none_of_the_threads_that_reads_may_have_filled(site):
    room, moved = site.playing(), threading.Event()
    for _ in range(threads.API._max_workers):
        threads.API.submit(moved.wait)
    try:
        assert room.seats[0].act({"type": "drop", "column": 3}, 0).json()["seq"] == 1
    finally:
        moved.set()


def test_pictures_queue_up_to_a_limit_each_drawn_once_and_hold_up_no_move(site, monkeypatch):
    drawings, room, other = [], site.playing(), site.playing("reversi")
    monkeypatch.setattr(pictures, "_drawings", JobCache(32, most_unfinished=1))
    monkeypatch.setattr(cpu_jobs, "submit", lambda *job: drawings.append(Future()) or drawings[-1])
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(room.get, "board.png") for _ in range(2)]
        eventually(lambda: drawings)
        assert error_of(other.get("board.png")) == (429, "RATE_LIMITED")
        other.seats[0].move()
        drawings[0].set_result(b"picture")
        assert [reply.result().content for reply in asked] == [b"picture"] * 2
    assert len(drawings) == 1


def test_a_picture_that_could_not_be_drawn_is_tried_again(site, monkeypatch):
    room = site.playing()
    monkeypatch.setattr(pictures, "_drawings", JobCache(32))
    with monkeypatch.context() as broken:
        broken.setattr(pictures, "_draw", lambda svg: 1 / 0)
        assert error_of(room.get("board.png")) == (500, "INTERNAL")
    assert room.get("board.png").content.startswith(b"\x89PNG")


def test_a_process_forgets_a_closed_room_but_not_when_an_open_ones_players_left(site, frozen):
    going, over = site.playing(), site.playing()
    stale = store.cached(over.code)
    site.finish(over)
    store.remember(stale)  # As in a process that did not make the last move.
    site.jump(91)
    before = going.ok("GET", "presence")
    relay.tidy()
    assert going.ok("GET", "presence") == before
    assert {going.code, over.code} & {code for code, _ in presence._seen} == {going.code}
    assert (store.cached(going.code).code, store.cached(over.code)) == (going.code, None)


def test_a_browser_that_has_no_budget_left_gets_a_page_and_a_program_the_envelope(site, frozen, settings):
    settings.ARCADE_REQUEST_BURST = 1
    site.get("/")
    page = site.request("GET", "/", {"Accept": "text/html"})
    assert (page.status_code, page.headers["Retry-After"], "<h1>Too many" in page.text) == (429, "1", True)
    assert error_of(site.request("GET", "/api/games", {"Accept": "text/html"})) == (429, "RATE_LIMITED")
    assert error_of(site.get("/llms.txt")) == (429, "RATE_LIMITED")
