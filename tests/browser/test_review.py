import re

from playwright.sync_api import expect

from tests.browser.conftest import Table

SPARE_TIME_MS = 120_000
"""A review gets only the CPU that the other tests leave."""


def test_a_player_reviews_a_loss_jumps_to_the_mistake_and_tries_again(open_table, accessible):
    table = open_table("connect-four", config={"first": 0, "botLevel": "medium"}, phone=True)
    page = table.page
    for column in (3, 0, 0):
        table.turn()
        table.send({"type": "drop", "column": column})
    table.turn()
    table.send({"type": "resign"})
    page.get_by_role("link", name="Match summary").click()
    page.get_by_role("button", name="Review this match").click()
    expect(page.get_by_role("heading", name="What decided it")).to_be_visible(timeout=SPARE_TIME_MS)
    accessible(page)

    page.locator("#review").get_by_role("link", name="Replay").click()
    panel = page.get_by_role("region", name="Review")
    expect(panel.get_by_role("button", name="Next mistake")).to_be_enabled()
    page.keyboard.press("n")
    expect(panel).to_contain_text(
        re.compile("Blunder.*Ada: Drop a disc in column 1.*With perfect play.*Better: Drop", re.DOTALL)
    )
    expect(page.locator(".marks")).to_have_attribute("data-places", re.compile("."))
    position = page.locator(".replay").get_attribute("data-seq")
    accessible(page)

    panel.get_by_role("button", name="Try again from here").click()
    page.wait_for_url(re.compile("/r/"))
    retry = Table(page, page.url.rpartition("/")[2])
    assert retry.turn()["you"] == 0
    retry.send({"type": "resign"})
    page.get_by_role("link", name="Match summary").click()
    page.get_by_role("link", name=f"A retry of another match, from move {position}").click()
    expect(page.locator(".replay")).to_have_attribute("data-seq", position)
