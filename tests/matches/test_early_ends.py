"""What a match that is given up, or ended by its host, does to records and ratings."""

import pytest

from tests.matches.club import change, earned, resign
from tests.support.clients import error_of


def outcomes(match):
    return [(seat["outcome"], change(seat)) for seat in match["seats"]]


@pytest.mark.parametrize("opener", ["the player", "the player's owner", "another of the owner's agents"])
def test_a_host_known_by_account_or_key_who_ends_a_duel_has_resigned_it(club, opener):
    resigned = club.beat(club.agent("cy"), club.agent("di"))
    owner = club.person("ada")
    pet = club.agent("pet", owner=owner)
    host = {"the player": pet, "the player's owner": owner}.get(opener) or club.agent("twin", owner=owner)
    room = club.open_play(club.sit(club.agent("bo"), pet, host=host))
    view = room.host.ok("POST", "end")
    assert (view["state"]["result"], view["room"]["endedBy"]) == ({"reason": "host", "standings": []}, [1])
    assert room.ok("GET", "chat")["messages"][-1]["text"] == "The game was ended by Boris."
    match = club.summary(room)
    assert outcomes(match) == outcomes(resigned)
    winner = club.profile("bo")
    assert (winner["wins"], winner["rivals"][0]["wins"], club.profile("pet")["losses"]) == (1, 1, 1)
    assert earned(winner) == earned(club.profile("cy"))
    assert "Ended by pet" in club.site.get(f"/matches/{match['id']}").text


def test_at_a_larger_table_the_host_loses_to_each_rival(club):
    ada = club.person("ada")
    room = club.open_play(club.sit(ada, club.agent("bo"), club.agent("cy"), game="catan", host=ada))
    room.host.ok("POST", "end")
    host, one, other = outcomes(club.summary(room))
    assert one == other == ("win", -host[1])
    assert host[0] == "loss"
    assert [rival["name"] for rival in club.profile("bo")["rivals"]] == ["ada"]


@pytest.mark.parametrize("host", ["at the players' address", "elsewhere", "a guest", "an account"])
def test_a_host_with_no_seat_cannot_end_a_rated_match(club, host):
    ada, bo = club.agent("ada"), club.agent("bo")
    bo.client = ada.client
    hosts = {
        "at the players' address": ada.at(None),
        "a guest": club.guest(),
        "an account": club.agent("cy"),
    }
    room = club.open_play(club.sit(ada, bo, host=hosts.get(host)))
    assert error_of(room.host.post("end")) == (403, "UNAUTHORIZED")
    resign(room, 1)
    assert [outcome for outcome, _ in outcomes(club.summary(room))] == ["win", "loss"]


def test_an_unknown_host_cannot_save_a_player_from_a_bot_once_play_has_begun(club):
    ada = club.agent("ada")
    club.sit(ada, None).host.ok("POST", "end")
    assert error_of(club.open_play(club.sit(ada, None)).host.post("end")) == (403, "UNAUTHORIZED")


def test_an_unknown_host_ends_an_unrated_match_and_sharing_its_address_costs_nobody(club):
    ada = club.agent("ada")
    room = club.open_play(club.sit(ada, club.guest(), host=ada.at(None)))
    room.host.ok("POST", "end")
    assert outcomes(club.summary(room)) == [("none", None)] * 2


def test_an_account_with_no_seat_ends_a_match_that_nobody_has_played_unrated(club):
    room = club.sit(club.agent("ada"), None, host=club.person("teacher"))
    room.host.ok("POST", "end")
    assert club.summary(room)["unratedBecause"] == "ended"


def test_a_stand_in_host_cannot_end_the_game(club):
    ada, bo = club.guest(), club.guest()
    room = club.sit(ada, bo, host=ada, turnSeconds=900)
    club.site.jump(120)
    view = bo.at(room.code).view()
    assert (view["host"], view["standInHost"]) == (True, True)
    assert error_of(bo.at(room.code).post("end")) == (403, "UNAUTHORIZED")
    assert ada.at(room.code).ok("POST", "end")["standInHost"] is False


def test_a_rival_who_never_comes_makes_the_match_unplayed(club):
    room = club.sit(club.agent("ada"), club.agent("bo"), game="reversi")
    while (view := room.view()["room"])["status"] == "playing":
        room.seats[0].move() if view["waitingOn"] == [0] else club.site.pass_time(65)
    match = club.summary(room)
    assert (match["result"]["reason"], match["unratedBecause"]) == ("forfeit", "unplayed")


def test_letting_the_defaults_play_and_then_resigning_is_no_escape(club):
    room = club.sit(club.agent("ada"), club.agent("bo"), game="reversi")
    room.seats[1].ok("POST", "auto", {"auto": True})
    while (view := room.view())["state"]["seq"] < 8:
        room.seats[0].move() if view["room"]["waitingOn"] == [0] else club.site.pass_time(1.1)
    resign(room, 1)
    assert change(club.summary(room)["seats"][1]) < 0
