from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade.live.feeds import hub
from games.registry import GAMES
from tests.support.clients import error_of
from tests.support.services import eventually


def parked(pool, caller, **params):
    waiting = pool.submit(caller.ok, "GET", "wait", **params)
    eventually(lambda: caller.code in hub.feeds)
    return waiting


def test_before_the_start_a_wait_times_out_unchanged_and_the_start_ends_it(site):
    room = site.open(opponent="houseBot", config={"first": 1})
    seat = room.claim()
    waited = seat.ok("GET", "wait", after=0, timeout=0.05)
    assert (waited["changed"], waited["yourTurn"], waited["view"]["state"]) == (False, False, None)
    with ThreadPoolExecutor() as pool:
        waiting = parked(pool, seat, after=0)
        room.start()
        assert (waiting.result()["changed"], waiting.result()["view"]["room"]["status"]) == (True, "playing")


def test_a_wait_ends_with_the_next_step(site):
    room = site.playing()
    with ThreadPoolExecutor() as pool:
        waiting = parked(pool, room.seats[1], after=0, moves=1)
        room.seats[0].move()
        assert waiting.result() == {"changed": True, "yourTurn": True, "view": room.seats[1].view(moves=1)}


def test_a_wait_returns_at_once_on_your_turn_when_it_is_behind_and_after_the_end(site):
    room = site.playing()
    assert room.seats[0].ok("GET", "wait", after=0, timeout=60)["yourTurn"] is True
    room.seats[0].move()
    assert room.ok("GET", "wait", after=0, timeout=60)["changed"] is True
    room.host.ok("POST", "end")
    assert room.ok("GET", "wait", after=99, timeout=60)["view"]["room"]["status"] == "finished"


def test_a_kick_ends_the_seats_wait(site):
    room = site.open()
    seat = room.claim()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(seat.get, "wait")
        eventually(lambda: room.code in hub.feeds)
        room.host.ok("POST", "seats", {"op": "kick", "seat": 0})
        assert error_of(waiting.result()) == (401, "UNAUTHORIZED")


def test_history_is_paged(site):
    room = site.playing()
    events = [room.asked().move()["events"] for _ in range(3)]
    first = room.ok("GET", "history", limit=2)
    rest = room.ok("GET", "history", after=first["upTo"])
    assert [
        (entry["seq"], entry["seat"], entry["events"]) for entry in first["entries"] + rest["entries"]
    ] == [
        (1, 0, events[0]),
        (2, 1, events[1]),
        (3, 0, events[2]),
    ]
    assert room.ok("GET", "history", after=3) == {"entries": [], "upTo": 3}


@pytest.fixture
def battle(site):
    room = site.playing("conquest", ("hosted", "hosted"), botLevel="medium")
    site.run_tasks(most=260)
    return room


def all_lines(room, **params):
    lines, after = [], 0
    while (page := room.ok("GET", "narration", after=after, **params))["upTo"] > after:
        assert (
            len(page["lines"]) <= params.get("limit", 200)
            or len({line["seq"] for line in page["lines"]}) == 1
        )
        lines, after = lines + page["lines"], page["upTo"]
    return lines


def test_narration_has_a_line_for_every_step_in_tiers_and_whole_entries_to_a_page(battle):
    lines = all_lines(battle)
    assert {line["seq"] for line in lines} == set(range(1, battle.view()["state"]["seq"] + 1))
    assert len({line["id"] for line in lines}) == len(lines)
    assert {line["tier"] for line in lines} == {1, 2, 3}
    assert all_lines(battle, limit=7) == lines
    assert all_lines(battle, tier=2, limit=5) == [line for line in lines if line["tier"] <= 2]
    for bad in ({"limit": 0}, {"limit": 201}, {"tier": 4}):
        assert error_of(battle.get("narration", **bad)) == (400, "BAD_REQUEST")


def test_seats_that_share_a_name_get_their_number_and_tpl_has_placeholders(battle):
    for line in all_lines(battle):
        assert line["text"] == line["tpl"].format("House bot (#0)", "House bot (#1)")
        assert set(line["seats"]) == {seat for seat in (0, 1) if f"{{{seat}}}" in line["tpl"]}


def test_narration_as_text_links_to_its_next_page(battle):
    page = battle.ok("GET", "narration", tier=2, limit=3)
    *lines, link = battle.get("narration", tier=2, limit=3, format="text").text.splitlines()
    assert lines == [f"#{line['seq']} {line['text']}" for line in page["lines"]]
    assert link == f"next: /api/rooms/{battle.code}/narration?after={page['upTo']}&format=text&tier=2&limit=3"


def test_a_wait_can_carry_the_narration(battle):
    assert battle.ok("GET", "wait", after=3, narration=1)["narration"] == battle.ok(
        "GET", "narration", after=3
    )


def test_narration_is_translated(site):
    room = site.playing()
    room.seats[0].move()
    assert "Ada" in (line := room.ok("GET", "narration", lang="ru")["lines"][0]["text"])
    assert not line.isascii()


@pytest.mark.parametrize("game", GAMES)
def test_a_table_has_a_picture_before_and_after_the_start(site, game):
    room = site.open(game, opponent="houseBot")
    assert room.get("board.svg").text.startswith("<svg")
    room.claim()
    picture = room.start().seats[0].get("board.png")
    assert (picture.headers["Content-Type"], picture.content[:4]) == ("image/png", b"\x89PNG")


def test_the_coach_gives_a_person_a_legal_move_and_tells_the_table_once(site):
    room = site.playing(kinds=("human", "agent"))
    advice = room.seats[0].ok("GET", "coach")
    assert advice == room.seats[0].ok("POST", "coach")
    assert advice["why"]
    assert room.view()["room"]["seats"][0]["coached"] is True
    assert [line["text"] for line in room.ok("GET", "chat")["messages"]] == ["Ada is using the coach."]
    assert room.seats[0].act(advice["action"], advice["seq"]).is_success
    assert error_of(room.seats[0].get("coach")) == (409, "NOT_YOUR_TURN")
    assert error_of(room.seats[1].get("coach")) == (403, "UNAUTHORIZED")
    assert error_of(room.get("coach")) == (401, "UNAUTHORIZED")


def test_a_coach_whose_search_failed_tries_again_when_asked_again(site, monkeypatch):
    room = site.playing(kinds=("human", "agent"))
    with monkeypatch.context() as broken:
        broken.setattr("arcade.hosted.bot_jobs.advise", lambda *_: 1 / 0)
        assert error_of(room.seats[0].get("coach")) == (500, "INTERNAL")
    assert room.seats[0].ok("GET", "coach")["why"]


def test_the_host_can_turn_the_coach_off(site):
    room = site.playing(kinds=("human", "agent"))
    room.host.ok("POST", "chat/moderate", {"op": "policy", "policy": {"coachLive": False}})
    assert error_of(room.seats[0].get("coach")) == (403, "UNAUTHORIZED")
    assert room.view()["room"]["seats"][0]["coached"] is False
