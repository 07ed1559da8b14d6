"""Rooms that were stored before a change to the code."""

import json
from dataclasses import replace
from itertools import islice

import pytest

from arcade.agents import verify
from arcade.tables import snapshots, store
from arcade.tables.models import Line, Room
from games.registry import GAMES
from games.selfplay import playout, random_player
from tests.matches.club import FOUR_DOWN, Club, drop
from tests.people.conftest import PASSWORD, member, visitor  # noqa: F401
from tests.support.clients import error_of, message_of


def edit(room, column, change):
    """Change a stored column, as if the server had been restarted with other code."""
    stored = Room.objects.filter(code=room.code)
    stored.update(**{column: change(getattr(stored.get(), column))})
    store.forget_all()


def change_game(monkeypatch, **changes):
    monkeypatch.setitem(GAMES, "connect-four", replace(GAMES["connect-four"], **changes))
    store.forget_all()


def test_a_games_upgrades_are_applied_once_to_a_state_that_was_stored_before_them(site, monkeypatch, caplog):
    room = site.playing()
    drop(room, 3, 4)
    before = room.view()["state"]
    edit(room, "state", lambda state: json.dumps({"old": json.loads(state)}))
    change_game(monkeypatch, state_upgrades=[lambda state: state["old"]])
    assert room.view()["state"] == before
    room.asked().move()
    store.forget_all()
    assert room.view()["state"]["seq"] == 3
    assert not caplog.records


@pytest.mark.parametrize("game", GAMES)
def test_a_state_that_no_longer_fits_its_type_is_worked_out_again_from_its_steps(site, game):
    room = site.playing(game, ["agent"] * GAMES[game].seats[0])
    for _ in range(4):
        room.asked().move()
    before = [seat.view()["state"] for seat in room.seats.values()]
    edit(room, "state", lambda state: "{}")
    assert [seat.view()["state"] for seat in room.seats.values()] == before
    assert room.asked().move()["seq"] == 5


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_state_of_a_game_is_read_back_as_it_was_stored(site, game):
    table = store.read(site.playing(game.id, ["agent"] * game.seats[0]).code)
    for turn in islice(playout(game, [random_player(game)] * game.seats[0], "stored"), 60):
        stored = replace(table, state=turn.step.state)
        row = snapshots.Row(table.code, game.id, "playing", table.revision, *snapshots.encode(stored))
        assert snapshots.decode(row) == stored


def break_steps_and_state(room):
    Room.objects.get(code=room.code).entries.update(events="[]")
    edit(room, "state", lambda state: "{}")


BREAKAGES = {
    "state": break_steps_and_state,
    "options": lambda room: edit(room, "config", lambda config: '{"first": "loser"}'),
    "game": lambda room: edit(room, "snapshot", lambda text: text.replace("connect-four", "chess")),
    "snapshot": lambda room: edit(room, "snapshot", lambda text: text[:-20]),
}


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_an_unreadable_room_fails_alone_says_so_and_ends_unrated(site, member, caplog, breakage):  # noqa: F811
    ada, other = member("Ada"), site.playing(listed=True)
    room = site.open(by=ada, seats=["human", "hosted"], config={"first": 0, "listed": True})
    seat = room.claim(by=ada, kind="human", name="Lovelace")
    room.start().asked().move()
    seat.ok("POST", "chat", {"text": "Hello"})
    BREAKAGES[breakage](room)

    assert other.code in ada.get("/").text
    assert [listed["code"] for listed in site.ok("GET", "/api/rooms")["rooms"]] == [other.code]
    for refused in (seat.get("view"), seat.act({"type": "resign"}, 1), seat.post("rematch")):
        assert error_of(refused) == (410, "ROOM_NOT_FOUND")
        assert "unrated" in message_of(refused)
    page = ada.get(f"/r/{room.code}")
    assert (page.status_code, "This table cannot be opened" in page.text) == (410, True)

    site.pass_time(61)
    assert other.view()["state"]["seq"] == 1
    assert Room.objects.filter(code=room.code, status="finished", wake_at=None).exists()
    assert site.ok("GET", "/api/matches")["matches"] == []

    assert ada.submit("/account/delete", password=PASSWORD).status_code == 302
    assert "Lovelace" not in Room.objects.get(code=room.code).snapshot
    assert not Line.objects.exclude(text="")
    assert seat.get("view").status_code == 410
    assert room.code not in " ".join(r.getMessage() for r in caplog.records if r.name.startswith("arcade"))


def test_a_room_that_a_newer_release_stored_is_left_alone(site):
    room = site.playing()
    stored = Room.objects.get().snapshot
    edit(room, "snapshot", lambda text: json.dumps(json.loads(text) | {"format": 99}))
    assert (room.get("view").status_code, site.get(f"/r/{room.code}").status_code) == (503, 503)
    site.pass_time(70)
    assert Room.objects.get().status == "playing"
    edit(room, "snapshot", lambda text: stored)
    assert room.asked().move()["seq"] == 1


def test_a_match_keeps_the_version_that_it_started_under_and_still_verifies(site, monkeypatch, tmp_path):
    room = site.playing()
    change_game(monkeypatch, version=2)
    drop(room, *FOUR_DOWN)
    summary = Club(site).summary(room)
    records = [room.ok("GET", "record"), site.ok("GET", f"/api/matches/{summary['id']}/record")]
    for stamped in (room.view()["state"], summary, *records):
        assert stamped["rulesVersion"] == "connect-four@1"
    for version, status in (("connect-four@1", 0), ("connect-four@3", 1)):
        (tmp_path / "record.json").write_text(json.dumps(records[1] | {"rulesVersion": version}))
        assert verify.main([str(tmp_path / "record.json")]) == status
