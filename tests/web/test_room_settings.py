"""Changing a room's settings before its game starts."""

from dataclasses import replace

from arcade.tables import store
from tests.web.pages import open_by_form, submit


def room_with_friends(site, friends):
    host = site.browser()
    code = open_by_form(host, "conquest", intent="room", seats=4, listed="on")["code"]
    guests = [site.browser().at(code) for _ in range(friends)]
    for guest in guests:
        guest.ok("POST", "claim", {"kind": "human", "name": "Friend"})
    return host.at(code), f"/r/{code}/settings", guests


def test_new_settings_change_this_room_and_keep_its_players(site):
    host, page, (friend,) = room_with_friends(site, 1)
    assert submit(host, page, seats=2, turnSeconds=15).headers["location"] == f"/r/{host.code}"
    view = friend.view()
    assert (view["you"], len(view["room"]["seats"]), view["room"]["config"]["turnSeconds"]) == (1, 2, 15)
    assert site.ok("GET", "/api/rooms")["rooms"] == []
    assert friend.ok("GET", "chat")["messages"][-1]["text"] == "The host changed the settings."
    submit(host, page, seats=5)
    assert [seat["status"] for seat in friend.view()["room"]["seats"][2:]] == ["open"] * 3


def test_settings_that_would_unseat_someone_or_come_from_a_guest_change_nothing(site):
    host, page, friends = room_with_friends(site, 2)
    before = store.read(host.code)
    assert "More players are seated" in submit(host, page, seats=2).text
    assert "needs an account" in submit(host, page, turnSeconds="3d").text
    assert submit(host, page, turnSeconds="soon").status_code == 400
    submit(friends[0], page, turnSeconds=15)
    assert store.read(host.code) == before


def test_a_value_that_the_form_does_not_offer_is_kept(site):
    browser = site.browser()
    room = site.open("conquest", by=browser, config={"turnSeconds": 77, "matchMinutes": 7})
    before = store.read(room.code).options
    assert 'value="77" selected' in browser.client.get(f"/r/{room.code}/settings").text
    submit(browser, f"/r/{room.code}/settings", private="on")
    assert store.read(room.code).options == replace(before, private=True)
