"""Games with days for each move."""

import pytest

from arcade.operations import retention
from arcade.tables import over_days, player_games, store
from arcade.tables.models import Room
from games.hex_island.cards import RESOURCES
from tests.api.test_clocks import seconds_left, steps
from tests.matches.club import Club, resign
from tests.support.clients import error_of
from tests.web.pages import open_by_form, room_page, submit

pytestmark = pytest.mark.usefixtures("frozen")

DAY = 24 * 3600


@pytest.fixture
def club(site):
    return Club(site)


@pytest.fixture
def ada(club):
    return club.person("Ada")


@pytest.fixture
def boris(club):
    return club.person("Boris")


def test_days_replace_the_turn_and_the_match_clock_and_outages_are_given_back(site, club, ada, boris):
    room = club.sit(ada, boris, game="conquest", host=ada, turnDays=3, turnSeconds=5)
    assert (seconds_left(room), room.view()["room"]["matchDeadline"]) == (3 * DAY, None)
    site.pass_time(DAY)
    site.sleep(5 * DAY)
    site.settle()
    assert (steps(room), seconds_left(room)) == ([], 2 * DAY)


def test_being_offline_gives_a_rival_nothing(site, club, ada, boris):
    room = club.sit(ada, boris, host=ada, turnDays=3)
    site.pass_time(2 * DAY)
    assert room.seats[1].view()["standInHost"] is False
    assert error_of(room.seats[1].post("away", {"seat": 0})) == (400, "BAD_REQUEST")
    assert error_of(room.host.post("seats", {"op": "handToBot", "seat": 0})) == (400, "BAD_REQUEST")
    site.pass_time(DAY + 1)
    assert (steps(room), room.view()["room"]["status"]) == ([(0, "timeout")], "playing")


@pytest.mark.parametrize(("game", "reason"), [("conquest", "time"), ("reversi", "abandoned")])
def test_a_game_ends_once_everyone_has_missed_a_move_and_one_misses_another(
    site, club, ada, boris, game, reason
):
    room = club.sit(ada, boris, game=game, host=ada, turnDays=1)
    site.pass_time(2 * DAY + 1)
    assert room.view()["room"]["status"] == "playing"
    site.pass_time(DAY)
    assert room.view()["state"]["result"]["reason"] == reason


def test_it_takes_an_account_and_a_game_that_allows_it(site, ada):
    body = {"game": "reversi", "opponent": "open", "config": {"turnDays": 2}}
    assert error_of(site.post("/api/rooms", body)) == (403, "UNAUTHORIZED")
    assert "needs an account" in submit(site.browser(), "/new/reversi", turnSeconds="3d").text
    assert error_of(ada.post("/api/rooms", body | {"game": "bang"})) == (400, "BAD_REQUEST")
    room = open_by_form(ada, "reversi", intent="room", turnSeconds="3d", bankSeconds=60)["view"]["room"]
    assert (room["config"]["turnDays"], room["config"]["bankSeconds"]) == (3, 0)
    guest = site.browser().at(room["code"])
    assert error_of(guest.post("claim", {"kind": "human", "name": "Gus"})) == (403, "UNAUTHORIZED")
    site.at(room["code"]).ok("POST", "claim", {"kind": "agent", "name": "Invited"})


def test_these_rooms_count_against_the_account_and_not_the_address(site, ada, settings, monkeypatch):
    settings.ARCADE_OPEN_ROOMS = 1
    monkeypatch.setattr(over_days, "MAX_PER_ACCOUNT", 2)
    live = {"game": "reversi", "opponent": "open"}
    days = live | {"config": {"turnDays": 2}}
    statuses = [ada.post("/api/rooms", body).status_code for body in (days, live, days, live, days)]
    assert statuses == [201, 201, 201, 429, 429]


def test_a_room_that_is_changed_to_days_counts_against_the_account(site, ada, monkeypatch):
    monkeypatch.setattr(over_days, "MAX_PER_ACCOUNT", 1)
    room = site.open(by=ada)
    assert submit(ada, f"/r/{room.code}/settings", turnSeconds="3d").status_code == 302
    assert ada.post("/api/rooms", {"game": "reversi", "config": {"turnDays": 2}}).status_code == 429


def test_a_room_waits_two_weeks_for_its_players(site, ada):
    site.open(by=ada, config={"turnDays": 2})
    site.pass_time(14 * DAY - 1)
    assert Room.objects.exists()
    site.pass_time(2)
    assert not Room.objects.exists()


def test_a_long_game_is_kept_from_its_end(site, club, ada, boris, settings):
    settings.ARCADE_KEEP_DAYS = 5
    room = club.sit(ada, boris, host=ada, turnDays=14)
    site.pass_time(10 * DAY)
    assert retention.purge() == 0
    resign(room, 0)
    site.pass_time(4 * DAY)
    assert retention.purge() == 0
    site.pass_time(2 * DAY)
    assert retention.purge() == 1


def test_next_game_goes_through_your_turns_by_deadline(club, ada, boris):
    later, theirs, sooner = (
        club.sit(*players, host=ada, turnDays=days).code
        for players, days in (((ada, boris), 7), ((boris, ada), 1), ((ada, boris), 2))
    )
    games = player_games.turns_first(str(ada.player.pk))
    assert [(game.table.code, game.is_your_turn) for game in games] == [
        (sooner, True),
        (later, True),
        (theirs, False),
    ]
    visited = [ada.get("/next", after=code).headers["location"] for code in (theirs, sooner, later)]
    assert visited == [f"/r/{sooner}", f"/r/{later}", f"/r/{sooner}"]
    assert boris.get("/next", after=theirs).headers["location"] == "/"


def test_the_page_knows_where_its_player_left_off(club, ada, boris):
    room = club.sit(ada, boris, host=ada, turnDays=1)
    for seat in (0, 1, 0):
        room.seats[seat].move()
    assert [room_page(player, f"/r/{room.code}")["lastMove"] for player in (ada, boris)] == [3, 2]


def test_an_offer_is_declined_in_advance_whatever_the_seat_holds(site, club, ada, boris):
    room = club.sit(ada, boris, club.person("Chen"), game="catan", host=ada, turnDays=2)
    while (table := store.read(room.code)).state.turn.phase != "main" or not any(
        table.state.hands[table.state.turn.seat]
    ):
        room.asked().move()
    offerer = table.state.turn.seat
    first, second = (seat for seat in room.seats if seat != offerer)
    hand = dict(zip(RESOURCES, table.state.hands[offerer], strict=True))
    give = max(hand, key=hand.get)

    room.seats[first].ok("POST", "decline-offers", {"decline": True})
    for wanted in (name for name in hand if name != give):
        room.seats[second].ok("POST", "decline-offers", {"decline": False})
        offer = {"type": "offerTrade", "give": {give: 1}, "get": {wanted: 1}}
        room.seats[offerer].act(offer).raise_for_status()
        site.pass_time(0.9)
        assert room.view()["room"]["waitingOn"] == [first, second]
        site.pass_time(0.2)
        assert room.view()["room"]["waitingOn"] == [second]
        assert seconds_left(room) == pytest.approx(2 * DAY, abs=2)
        room.seats[second].ok("POST", "decline-offers", {"decline": True})
        site.pass_time(1.1)
        assert room.view()["room"]["waitingOn"] == [offerer]


def test_a_game_without_offers_has_none_to_decline(site):
    assert error_of(site.playing().seats[0].post("decline-offers", {"decline": True})) == (400, "BAD_REQUEST")
