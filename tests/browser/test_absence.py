"""Players who have gone, on a server whose clock the test moves."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def server(site):
    return site


def test_a_lost_seat_is_covered_reclaimed_and_taken_back(site, open_table, join_table):
    ada = open_table("connect-four", ["human", "human"], start=False, config={"first": 0})
    grace = join_table(ada, "Grace")
    ada.api("start", {})
    grace.page.goto("about:blank")
    seat, dialog = ada.page.locator(".rivals button"), ada.page.get_by_role("dialog")
    # The server must have seen the socket close before a minute can pass without it.
    while ada.api("presence")["seats"][1]["connected"]:
        site.jump(5)
    site.jump(61)

    for action, shown in [
        ("Hand to a bot", "Bot standing in"),
        ("Give back to the player", "Offline"),
        ("Put on auto", "On auto"),
    ]:
        seat.click()
        dialog.get_by_role("button", name=action).click()
        expect(seat).to_contain_text(shown)

    finder = join_table(ada)
    finder.page.locator(".rivals button").click()
    finder.page.get_by_role("button", name="This is my seat").click()
    expect(finder.page.locator(".table-notices")).to_contain_text("The table is deciding")
    ada.page.get_by_role("button", name="Allow").click()
    expect(finder.page.locator(".own")).to_contain_text("Grace")

    grace.page.goto(f"/r/{ada.code}")
    grace.page.get_by_role("button", name="Take my seat back").click()
    expect(grace.page.locator(".own")).to_contain_text("Grace")
    expect(finder.page.locator(".table-bar")).to_contain_text("Watching")
