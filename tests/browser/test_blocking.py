"""What a player does about a troll without the staff."""

from playwright.sync_api import expect

from tests.browser.test_table import choose


def test_a_guest_hides_the_talk_blocks_a_troll_and_unblocks_them(open_table, join_table, accessible):
    ada = open_table("connect-four", ["human", "human"], start=False)
    troll, page = join_table(ada, "Troll"), ada.page
    troll.api("chat", {"text": "You play like a turnip"})
    expect(page.locator(".said")).to_have_count(1)

    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Hide all talk at this table").click()
    page.reload()
    expect(page.get_by_text("You have hidden the talk.")).to_be_visible()
    page.get_by_role("button", name="Show the talk").click()

    choose(page, "Options for the line by Troll", "Block")
    expect(page.locator(".said")).to_have_count(0)
    expect(troll.page.locator(".said")).to_have_count(1)

    page.goto("/blocks")
    accessible(page)
    page.get_by_role("button", name="Unblock Troll").click()
    expect(page.get_by_text("You have blocked nobody.")).to_be_visible()
    page.goto(f"/r/{ada.code}")
    expect(page.locator(".said")).to_have_count(1)
