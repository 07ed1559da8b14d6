"""A move left with the server is played when time runs out."""

import pytest

from games.record import RECORD, replay
from tests.games.battleship.seas import fleet
from tests.support.clients import error_of

pytestmark = pytest.mark.usefixtures("frozen")
SHIPS = [{"ship": p.ship, "at": p.at, "direction": p.direction} for p in fleet("a1> f3> a5> h7> a10>")]
PLACING = {"action": {"type": "place", "ships": SHIPS}}


def test_a_drafted_fleet_stays_secret_and_is_placed_when_time_runs_out(site):
    room = site.playing("battleship")
    ada, boris = room.seats.values()
    seen = boris.view(), room.view()
    ada.ok("POST", "draft", {"action": {"type": "placeRandom"}})
    ada.ok("POST", "draft", PLACING)
    for before, after in zip(seen, (boris.view(), room.view()), strict=True):
        assert after["state"] == before["state"]
        assert "a10" not in str(after)
    boris.move()
    site.pass_time(61)
    view = ada.view()
    assert (view["state"]["seas"][0]["ships"], view["room"]["seats"][0]["timeouts"]) == (SHIPS, 1)
    site.pass_time(600)
    assert list(replay(RECORD.load(ada.ok("GET", "record"))))


def test_a_draft_is_refused_as_the_move_would_be(site):
    room = site.playing("battleship")
    ada = room.seats[0]
    assert error_of(ada.post("draft", {"action": {"type": "dance"}})) == (400, "BAD_REQUEST")
    assert (
        error_of(ada.post("draft", {"action": {"type": "place", "ships": SHIPS[1:]}}))[1] == "INVALID_FLEET"
    )
    assert error_of(room.post("draft", PLACING))[1] == "UNAUTHORIZED"
    ada.move()
    assert error_of(ada.post("draft", PLACING))[1] == "NOT_YOUR_TURN"
