"""Seating a model, and looking after it, in the room's page."""

import pytest
from playwright.sync_api import expect

from tests.hosted.provider import BAD_KEY, MockProvider
from tests.support.servers import SEEDED, Server, arcade

SIGN_IN = """
from django.test import Client
from accounts.models import User
from arcade.hosted.models import Permit
browser, ada = Client(), User.objects.create(username="Ada")
Permit.objects.create(account=ada)
browser.force_login(ada, "django.contrib.auth.backends.ModelBackend")
print(browser.cookies["sessionid"].value)
"""


@pytest.fixture(scope="module")
def server(new_data_folder):
    """Its seat budget is too small for one paid call."""
    folder, provider = new_data_folder(), MockProvider()
    with Server(folder, program=SEEDED, **provider.environment, ARCADE_MODEL_SEAT_USD="0.01") as started:
        started.provider = provider
        started.session = arcade("shell", "-c", SIGN_IN, folder=folder).stdout.split()[-1]
        yield started
    provider.close()


def test_a_guest_can_seat_only_a_free_model(open_table, accessible):
    page = open_table("connect-four", ["human", "agent"], start=False, phone=True, dark=True).page
    page.locator(".lobby-seats .vacant .button.small").click()
    expect(page.get_by_role("button", name="Claude")).to_be_disabled()
    accessible(page)
    page.get_by_role("button", name="Tiny").click()
    expect(page.locator(".lobby-seats")).to_contain_text("org/tiny:1b")


def test_the_host_tops_a_model_up_and_asks_it_to_try_again(server, open_table, accessible):
    def in_its_sheet(why, button):
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("dialog").get_by_role("button", name="GPT").click()
        expect(page.get_by_role("dialog")).to_contain_text(why)
        accessible(page)
        page.get_by_role("button", name=button).click()
        expect(page.locator(".toast")).to_be_visible()
        page.keyboard.press("Escape")

    def move():
        table.send(table.turn()["moves"][-1])
        table.turn()

    cookie = {"name": "sessionid", "value": server.session, "url": server.url}
    signed_in = {"cookies": [cookie], "origins": []}
    table = open_table(
        "connect-four", ["human", "agent"], start=False, config={"first": 1}, storage_state=signed_in
    )
    page = table.page
    page.locator(".lobby-seats .vacant .button.small").click()
    page.get_by_role("button", name="GPT").click()
    page.get_by_role("button", name="Low effort").click()
    page.get_by_role("button", name="Start the game").click()
    table.turn()
    in_its_sheet("budget is too low", "Add $1.00")
    server.provider.script.append(BAD_KEY)
    move()
    expect(page.locator(".toast")).to_be_hidden()
    in_its_sheet("turned it down", "try again")
    move()
    used = table.api("usage")["seats"][0]
    assert (used["effort"], used["houseMoves"], used["modelMoves"], used["budgetUsd"]) == ("low", 2, 1, 1.01)


def test_a_top_up_adds_once_after_a_double_tap_or_a_lost_reply(server, open_table):
    def lose_the_reply(route):
        route.fetch()
        route.fulfill(content_type="application/json", body="{")

    cookie = {"name": "sessionid", "value": server.session, "url": server.url}
    signed_in = {"cookies": [cookie], "origins": []}
    table = open_table("connect-four", ["human", "agent"], start=False, phone=True, storage_state=signed_in)
    page = table.page
    page.locator(".lobby-seats .vacant .button.small").click()
    page.get_by_role("button", name="GPT").click()
    page.get_by_role("button", name="Low effort").click()
    page.get_by_role("button", name="Start the game").click()
    table.turn()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="GPT").click()
    top_up = page.get_by_role("button", name="Add $1.00")
    expect(top_up).to_be_visible()
    now = page.evaluate("Date.now()") / 1000
    page.clock.install(time=now - 30)  # It runs until it is paused, and cannot be paused in the past.
    page.clock.pause_at(now)

    page.route("**/topup", lose_the_reply, times=1)
    for _ in range(3):
        # The page itself ignores a quicker second tap.
        page.clock.run_for(450)
        with page.expect_response("**/topup"):
            top_up.click()
    assert table.api("usage")["seats"][0]["budgetUsd"] == 1.01
    expect(page.get_by_role("dialog")).to_contain_text("$1.01")
    page.clock.run_for(2000)
    top_up.click()
    expect(page.get_by_role("dialog")).to_contain_text("$2.01")
