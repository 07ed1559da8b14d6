import threading
from concurrent.futures import ThreadPoolExecutor

from arcade import thinking
from arcade.live import streams
from arcade.tables import store
from tests.support.services import eventually


def test_asking_the_coach_again_about_one_decision_costs_no_second_search(site, monkeypatch):
    searches, offload = [], thinking.offload
    monkeypatch.setattr(thinking, "offload", lambda *job: searches.append(job) or offload(*job))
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
