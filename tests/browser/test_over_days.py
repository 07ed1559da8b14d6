"""Time banks, games over days and notifications, as a person meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

from arcade.notifications import collecting
from arcade.notifications.models import PushDevice
from tests.matches.club import Club
from tests.notifications.services import PushService

SUBSCRIBE_LOCALLY = """
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""
"""Stands in for the browser's own push service, which a test must not call."""


@pytest.fixture
def club(chromium, site):
    return Club(site)


@pytest.fixture
def page_of(site, visitor):
    def signed_in(member, path, **browser):
        page = visitor(**browser)
        session = member.client.cookies["sessionid"]
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        page.goto(site.url + path)
        return page

    return signed_in


def test_a_clock_counts_down_the_move_and_then_the_bank(site, club, page_of):
    ada = club.person("Ada")
    room = club.sit(ada, club.person("Boris"), turnSeconds=600, bankSeconds=300)
    page = page_of(ada, f"/r/{room.code}")
    expect(page.locator(".status").get_by_role("timer")).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))
    site.jump(700)
    page.reload()
    expect(page.locator(".status").get_by_role("timer")).to_have_text(re.compile(r"^\+[23]:\d\d$"))


def test_a_player_comes_back_sees_what_happened_moves_and_goes_to_the_next_game(club, page_of, accessible):
    ada, boris = club.person("Ada"), club.person("Boris")
    first, second = (club.sit(ada, boris, host=ada, turnDays=days) for days in (3, 7))
    first.seats[0].move()
    first.seats[1].move()
    page = page_of(ada, "/next", phone=True)
    expect(page.get_by_role("timer")).to_have_text(re.compile("2d 23h|3d 0h"))
    page.get_by_role("button", name="Since you left").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text([re.compile("^Boris")])
    accessible(page)
    assert str(ada.player.pk) in collecting.looking_players()
    page.keyboard.press("Escape")

    board = page.locator(".board-box").bounding_box()
    page.get_by_role("button", name=re.compile("column 4", re.IGNORECASE)).click()
    expect(page.get_by_role("button", name="A game over days")).to_be_visible()
    assert page.locator(".board-box").bounding_box() == board
    expect(page.locator(".table")).to_have_attribute("data-seq", "3")
    page.get_by_role("link", name="Next game").click()
    expect(page).to_have_url(re.compile(second.code))


def test_pushes_are_turned_on_shown_by_the_service_worker_and_turned_off(
    site, club, page_of, settings, accessible
):
    with PushService() as service:
        settings.ARCADE_PUSH_SERVICES = [re.escape(service.url)]
        keys = service.subscription("phone")
        service.shutdown()
    page = page_of(club.person("Ada"), "/account", phone=True, permissions=["notifications"])
    page.add_init_script(SUBSCRIBE_LOCALLY % json.dumps({"endpoint": keys.pop("endpoint"), "keys": keys}))
    page.get_by_role("link", name="Notifications").click()
    page.get_by_role("button", name="Turn on notifications").click()
    expect(page.get_by_text("Turned on")).to_be_visible()
    accessible(page)
    assert PushDevice.objects.get().auth == keys["auth"]

    [worker] = page.context.service_workers
    shown = worker.evaluate("""() => new Promise((resolve) => {
        registration.showNotification = async (title, { body, data }) => resolve([title, body, data]);
        const data = JSON.stringify({ title: "Your turn", body: "Soon", path: "/next" });
        const event = new PushEvent("push", { data });
        event.waitUntil = () => {};
        dispatchEvent(event);
    })""")
    assert shown == ["Your turn", "Soon", "/next"]

    page.get_by_role("button", name="Turn off notifications").click()
    expect(page.get_by_text("Turned off")).to_be_visible()
    assert not PushDevice.objects.exists()
