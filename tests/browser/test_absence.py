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
    finder.page.get_by_role("button", name="Ask the table for this seat").click()
    expect(finder.page.locator(".table-notices")).to_contain_text("The table is deciding")
    ada.page.get_by_role("button", name="Allow").click()
    expect(finder.page.locator(".own")).to_contain_text("Grace")

    grace.page.goto(f"/r/{ada.code}")
    grace.page.get_by_role("button", name="Take my seat back").click()
    expect(grace.page.locator(".own")).to_contain_text("Grace")
    expect(finder.page.locator(".table-bar")).to_contain_text("Watching")


def test_a_guest_in_a_new_browser_is_told_of_the_recovery_link_and_it_works(
    open_table, join_table, accessible
):
    old = open_table("battleship", phone=True)
    old.page.get_by_role("button", name="Menu").click()
    old.page.get_by_role("button", name="Recovery link").click()
    box = old.page.get_by_role("textbox", name="Recovery link")
    expect(box).not_to_have_value("")
    link = box.input_value()

    new = join_table(old, phone=True)
    new.page.get_by_role("button", name="Get my seat").click()
    expect(new.page.get_by_role("dialog")).to_contain_text("Open your recovery link here")
    expect(new.page.get_by_role("button", name="Ask the table")).to_have_count(0)
    accessible(new.page)
    new.page.goto(link)
    expect(new.page.locator(".own")).to_contain_text("Ada")
    assert "move" not in new.page.url
    expect(old.page.locator(".table-notices")).to_contain_text("Is this your game?")
    old.page.get_by_role("button", name="I am only watching").click()
    old.page.reload()
    old.page.wait_for_selector("[data-status]")
    expect(old.page.locator(".notice")).to_have_count(0)
