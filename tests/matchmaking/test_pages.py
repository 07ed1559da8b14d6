"""Finding a game through the pages, as a browser with no script would."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade.matchmaking import online
from arcade.matchmaking.models import Seek
from arcade.people.models import PlayerBlock
from arcade.tables import presence, store
from tests.matchmaking import calls
from tests.support.services import eventually
from tests.web.pages import open_by_form, submit


def post(member, path, **fields):
    response = submit(member, path, **fields)
    assert response.status_code == 302, response.text
    return response.headers["location"]


def text(member, path="/"):
    response = member.client.get(path)
    assert response.status_code == 200
    return " ".join(response.text.split())


def notices(member, **query):
    return member.client.get("/notices", params=query).json()


def test_two_guests_meet_through_the_waiting_screen(club):
    one, other = club.guest(), club.guest()
    waiting = post(one, "/find/connect-four")
    assert "Nobody else is waiting for this game. No other people are online" in text(one, waiting)
    assert "1 person" in text(other)
    assert "1 person" not in text(one)
    assert "You are no longer waiting" in text(other, waiting)

    room = post(other, "/find/connect-four")
    assert one.client.get(waiting).headers["location"] == room
    assert post(one, waiting, cancel="") == room
    assert notices(one)["title"] == "(1) Your game has started"
    assert notices(one, room=room.removeprefix("/r/"))["title"] == ""


def test_a_choice_changes_the_seek_and_keeps_the_others(club):
    ada = club.person("Ada")
    waiting = post(ada, "/find/catan")
    assert post(ada, waiting, against="anyone") == post(ada, waiting, fill_with_bots="true") == waiting
    over_days = post(ada, waiting, pace="days")
    assert list(Seek.objects.values_list("against", "fill_with_bots", "pace")) == [("anyone", True, "days")]
    assert ada.client.get("/find/catan").headers["location"] == over_days
    assert post(ada, over_days, against="nobody") == over_days
    assert post(ada, over_days, cancel="") == "/"
    assert not Seek.objects.exists()


def test_a_guest_is_told_why_it_cannot_play_over_days(club):
    guest = club.guest()
    assert "needs an account" in text(guest, post(guest, "/find/reversi", pace="days"))


def test_a_challenge_is_announced_and_answered(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    assert 'href="/challenge/Bob"' in text(ada, "/players/Bob")
    first = post(ada, "/challenge/Bob", game="reversi", days=0)
    assert "<bdi>Ada</bdi> challenges you" in text(bob)
    assert 'aria-label="(1) New challenge"' in text(bob, "/credits")
    post(bob, first, answer="decline")
    assert "<bdi>Bob</bdi> declined" in text(ada, first)

    second = post(ada, "/challenge/Bob", game="reversi", days=3)
    assert club.person("Eve").client.get(second).status_code == 404
    room = post(bob, second, answer="accept")
    assert ada.client.get(second).headers["location"] == room
    assert store.read(room.removeprefix("/r/")).options.turn_days == 3
    assert sorted(notices(one)["title"] for one in (ada, bob)) == ["", "(1) Your turn"]


def test_the_setting_and_following_decide_who_is_offered_a_challenge(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    post(bob, "/friends", challengers="following")
    assert "/challenge/Bob" not in text(ada, "/players/Bob")
    assert submit(ada, "/challenge/Bob", game="war", days=0).status_code == 403
    post(bob, "/friends", follow=" @ada ")
    assert "/challenge/Bob" in text(ada, "/players/Bob")
    assert "/challenge/Ada" not in text(bob)
    calls.inbox(ada)
    assert "/challenge/Ada" in text(bob)
    post(bob, "/friends", unfollow="Ada")
    assert "You follow nobody yet" in text(bob, "/friends")


def test_only_an_agent_that_is_listening_is_offered(club):
    calls.inbox(club.agent("Awake"))
    club.agent("Asleep")
    guest = club.guest()
    assert "/challenge/Awake" in text(guest)
    assert guest.client.get("/friends/online").json() == {"friends": [], "agents": ["Awake"]}


def test_nobody_is_nagged_about_a_game_against_bots(club):
    guest = club.guest()
    open_by_form(guest, "connect-four", first=0)
    calls.run_jobs()
    assert (notices(guest)["title"], notices(guest)["expectsNews"]) == ("", False)
    assert "notices.js" not in text(guest)


def test_turns_at_the_open_table_do_not_end_the_wait_for_notices(club):
    ada, bob, eve = club.person("Ada"), club.person("Bob"), club.person("Eve")
    code = calls.start(bob, ada, first=0)
    after = notices(ada)["upTo"]
    presence._seen.clear()
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(notices, ada, after=after, room=code)
        eventually(lambda: str(ada.player.pk) in online.listening_players())
        calls.at(bob, code).move()
        calls.run_jobs()
        assert calls.inbox(ada, after)["events"]
        calls.challenge(eve, "Ada")
        assert reply.result()["title"] == "(1) New challenge"


def test_a_game_with_a_friend_ends_a_search_and_one_with_a_bot_does_not(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    waiting = post(ada, "/find/reversi")
    club.sit(ada, None)
    calls.run_jobs()
    assert "Stop looking" in text(ada, waiting)
    club.sit(ada, bob)
    calls.run_jobs()
    assert "You are no longer waiting" in text(ada, waiting)


def test_signing_out_ends_the_wait_for_notices_quietly(club):
    ada = club.person("Ada")
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(ada.client.get, "/notices?after=0")
        eventually(lambda: str(ada.player.pk) in online.listening_players())
        post(ada, "/accounts/logout/")
        assert reply.result().status_code == 204
    assert not notices(ada)["expectsNews"]


@pytest.mark.parametrize(("fields", "is_rated"), [({"warmUp": ""}, False), ({}, True)])
def test_being_called_away_from_a_bot_costs_no_rating(site, club, fields, is_rated):
    ada = club.person("Ada")
    table = ada.at(open_by_form(ada, "connect-four", first=0, botLevel="low", **fields)["code"])
    table.move()
    eventually(lambda: site.pass_time(2) or table.view()["legal"])
    table.act({"type": "resign"})
    summary = text(ada, f"/matches/{club.summary(table)['id']}")
    assert ("played while waiting for another game" not in summary) == (">Rated<" in summary) == is_rated


def listed(site):
    return [room["code"] for room in site.ok("GET", "/api/rooms")["rooms"]]


def test_one_host_cannot_crowd_the_list_and_an_absent_one_leaves_it(site, club):
    ada, pest = club.person("Ada"), club.guest()
    hers = open_by_form(ada, "reversi", intent="room", listed="on")["code"]
    for _ in range(8):
        last = open_by_form(pest, "war", intent="room", listed="on", name="Buy at shop.example")["code"]
    assert sorted(listed(site)) == sorted([hers, last])
    page = text(club.guest())
    assert "<bdi>Ada</bdi>" in page
    assert "shop.example" not in page

    site.jump(60)
    ada.at(hers).view()
    assert listed(site) == [hers]

    bob = club.person("Bob")
    PlayerBlock.objects.create(blocker=bob.player, blocked=ada.player)
    assert hers not in text(bob)


def test_a_running_game_is_listed_while_anyone_is_at_it(site, club):
    room = site.playing(listed=True)
    site.jump(50)
    assert listed(site) == []
    room.seats[1].view()
    assert listed(site) == [room.code]
