"""Strangers find each other, and are called to their table from any page."""

import re
import time

from playwright.sync_api import expect


def test_two_strangers_on_phones_are_at_one_table_after_a_tap_each(visitor, accessible):
    one, other = visitor(phone=True), visitor(phone=True, dark=True, locale="ru")
    one.goto("/")
    one.get_by_role("button", name="Find an opponent").tap()
    expect(one.get_by_text("Nobody else is waiting for this game.")).to_be_visible()
    accessible(one)

    other.goto("/")
    accessible(other)
    arrived = time.monotonic()
    other.locator("#here-now").get_by_role("button").tap()
    for page in (one, other):
        page.wait_for_selector('.table[data-status="playing"]')
    print(f"Both were at the table {time.monotonic() - arrived:.2f} s after the second one's tap")
    assert one.url == other.url


def test_a_player_with_several_tabs_is_called_away_from_a_bot(visitor):
    waiter, comer = visitor(lan=True), visitor()
    waiter.goto("/")
    waiter.get_by_role("link", name="Checkers").press("Enter")
    waiter.wait_for_url("/new/checkers")
    waiter.get_by_role("button", name="Find an opponent").press("Enter")
    with waiter.expect_request(re.compile(r"/notices\?room=\w")):
        waiter.get_by_role("button", name="Play a bot meanwhile").press("Enter")
    expect(waiter.get_by_role("link", name="Looking for an opponent")).to_be_visible()

    # The newest tab takes over the one request, and the first tab hears through it.
    with waiter.expect_event("requestfailed", lambda request: "/notices" in request.url):
        second_tab = waiter.context.new_page()
        second_tab.goto("/credits")
    comer.goto("/rules/checkers")
    comer.get_by_role("button", name="Find an opponent").click()
    for page in (waiter, second_tab):
        expect(page).to_have_title(re.compile(r"\(1\) Your game has started"))
    waiter.get_by_role("link", name="Go to the table").press("Enter")
    expect(comer).to_have_url(re.compile("/r/"))
    expect(waiter).to_have_url(re.compile(comer.url[-9:]))
