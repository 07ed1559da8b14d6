"""Whose word moves a seat, and the ways back that need nobody's."""

import secrets

import pytest

from arcade.tables import store
from tests.api.test_presence import GONE, ask, browser_room, table
from tests.matches.club import Club
from tests.support.clients import error_of, message_of

pytestmark = pytest.mark.usefixtures("frozen")


def ways(caller):
    return [seat["way"] for seat in caller.ok("GET", "recovery")["seats"]]


def request_for(seat):
    return {"seat": seat, "key": secrets.token_hex(16)}


@pytest.mark.parametrize("in_browser", [True, False])
def test_in_a_duel_with_secrets_nobody_can_give_away_the_rivals_seat(site, in_browser):
    room = (browser_room if in_browser else table)(site, "battleship", ["human"] * 2)
    site.jump(GONE + 1)
    refused = ask(site, room, 1).reply
    assert error_of(refused) == (403, "UNAUTHORIZED")
    assert "recovery link" in message_of(refused)
    assert (ways(room), room.view()["room"]["reclaims"]) == (["link", "link"], [])


@pytest.mark.parametrize("game", ["battleship", "reversi"])
def test_against_a_bot_a_request_is_refused_at_once_unless_a_host_token_could_allow_it(site, game):
    lost, hosted = browser_room(site, game, ["human", "hosted"]), table(site, game, ["human", "hosted"])
    assert "recovery link" in message_of(ask(site, lost, 0).reply)
    site.jump(GONE + 1)
    asker = ask(site, hosted, 0)
    hosted.host.ok("POST", "reclaim/approve", {"seat": 0})
    assert asker.view()["you"] == 0


def test_with_secrets_two_seats_of_one_account_are_one_word(site):
    club = Club(site)
    ada = club.person("ada")
    room = club.sit(club.guest(), ada, club.agent("pet", owner=ada), game="catan")
    assert ways(room) == ["link", "signIn", "agentKey"]


def test_an_accounts_seat_goes_to_nobody_else_and_to_its_own_player_at_once(site):
    club = Club(site)
    ada, bo = club.person("ada"), club.agent("bo")
    room = club.sit(ada, bo, turnSeconds=900)
    site.jump(GONE + 1)
    assert "sign in" in message_of(ask(site, room, 0).reply)
    assert "agent key" in message_of(ask(site, room, 1).reply)
    assert error_of(club.agent("cy").post(room.path("reclaim"), request_for(1))) == (403, "UNAUTHORIZED")
    assert error_of(room.seats[0].post("recovery")) == (403, "UNAUTHORIZED")

    wanted = request_for(1)
    for _ in range(2):
        assert bo.ok("POST", room.path("reclaim"), wanted)["status"] == "allowed"
    assert site.at(room.code, wanted["key"]).view()["you"] == 1
    assert error_of(room.seats[1].get("view")) == (401, "UNAUTHORIZED")

    at_home, borrowed = ada.at(room.code), site.browser().at(room.code)
    borrowed.ok("POST", "move/accept", {"key": at_home.ok("POST", "move")["key"]})
    assert ways(at_home)[0] == "take"
    at_home.ok("POST", "reclaim", request_for(0))
    assert (at_home.view()["you"], borrowed.view()["you"]) == (0, None)


def test_a_recovery_link_stays_the_same_and_works_until_the_game_ends(site):
    room = browser_room(site, "battleship", ["human"] * 2)
    link = room.seats[0].ok("POST", "recovery")
    assert link["url"].endswith(f"/r/{room.code}#move={link['key']}")
    assert link != room.seats[1].ok("POST", "recovery")
    assert error_of(site.at(room.code).post("recovery")) == (401, "UNAUTHORIZED")
    assert error_of(room.seats[1].post("chat", {"text": link["key"]})) == (400, "BAD_REQUEST")
    assert error_of(room.seats[1].post("move/accept", {"key": link["key"]})) == (403, "UNAUTHORIZED")
    for _ in range(2):
        site.jump(400)
        new = site.browser().at(room.code)
        new.ok("POST", "move/accept", {"key": link["key"]})
        assert (new.view()["you"], new.view()["host"], new.ok("POST", "recovery")) == (0, True, link)
    assert new.act({"type": "resign"}).is_success
    assert error_of(new.post("move/accept", {"key": link["key"]})) == (401, "UNAUTHORIZED")


def test_a_link_does_not_open_the_seat_for_whoever_sits_there_next(site):
    room = site.open()
    first = room.claim(kind="human")
    key = first.ok("POST", "recovery")["key"]
    first.ok("POST", "leave")
    room.claim(kind="human")
    assert error_of(room.post("move/accept", {"key": key})) == (401, "UNAUTHORIZED")


def test_the_first_players_link_undoes_a_reclaim_and_voids_the_reclaimers_link(site):
    room = table(site)
    first = room.seats[0].ok("POST", "recovery")["key"]
    site.jump(GONE + 1)
    asker = ask(site, room, 0)
    room.host.ok("POST", "reclaim/approve", {"seat": 0})
    second = asker.ok("POST", "recovery")["key"]
    assert room.ok("POST", "move/accept", {"key": first})["seat"] == 0
    assert error_of(room.post("move/accept", {"key": second})) == (401, "UNAUTHORIZED")


@pytest.mark.parametrize("in_browser", [True, False])
def test_whoever_reclaimed_a_seat_has_it_in_the_rematch_and_plays_for_themselves(site, in_browser):
    room = browser_room(site, "reversi", ["human"] * 2)
    site.jump(GONE + 1)
    wanted = request_for(0)
    asker = site.browser().at(room.code) if in_browser else site.at(room.code, wanted["key"])
    asker.at(room.code).ok("POST", "reclaim", wanted)
    room.seats[1].ok("POST", "reclaim/approve", {"seat": 0})
    assert asker.act({"type": "resign"}).is_success
    code = asker.ok("POST", "rematch")["code"]
    view = asker.at(code, asker.token).ok("POST", "ready")
    assert (view["you"], view["host"], view["room"]["seats"][0]["name"]) == (0, in_browser, "Ada")
    assert store.read(code).seats[0].player != store.read(room.code).seats[0].player
    assert error_of(site.at(code, room.seats[0].token).get("view")) == (401, "UNAUTHORIZED")
