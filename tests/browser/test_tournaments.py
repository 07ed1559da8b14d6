"""A club's evening, from the form to the podium."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.conftest import Table
from tests.matches.club import FOUR_DOWN


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()
    expect(page.get_by_role("button", name="Leave the tournament")).to_be_visible()


def next_game(pages, played):
    """Wait until two pages have gone to a new table by themselves. Returns them in the seats' order."""
    for _ in range(300):
        rooms = [(page, page.url.partition("/r/")[2]) for page in pages]
        for _, code in rooms:
            tables = [Table(page, code) for page, at in rooms if at == code]
            if code and code not in played and len(tables) == 2:
                played.add(code)
                for table in tables:
                    table.page.wait_for_selector('.table[data-status="playing"]')
                return sorted(tables, key=lambda table: table.view()["you"])
        pages[0].wait_for_timeout(100)
    raise AssertionError("No game opened")


def play(tables, moves):
    for number in moves:
        tables[number % 2].send({"type": "drop", "column": FOUR_DOWN[number]})


def test_four_people_finish_an_arena_with_one_joining_late_and_one_leaving(visitor, server, accessible):
    ada, bob, cy, dee = pages = [visitor(), visitor(phone=True), visitor(phone=True), visitor(dark=True)]
    ada.goto("/accounts/signup/")
    ada.locator("[name=username]").fill("ArenaAda")
    ada.locator("[name=password1]").fill("correct horse battery")
    ada.locator("[name=password1]").press("Enter")
    ada.wait_for_url(lambda url: "signup" not in url)
    ada.goto("/tournaments")
    ada.get_by_role("link", name="Organise a tournament").click()
    ada.get_by_label("Name of the tournament").fill("<b>Friday</b> night")
    ada.get_by_label("Game", exact=True).select_option("connect-four")
    accessible(ada)
    ada.get_by_role("button", name="Create the tournament").click()
    expect(ada.get_by_role("heading", level=1)).to_have_text("<b>Friday</b> night")
    link, played = ada.url, set()
    ada.get_by_role("button", name="Join", exact=True).click()
    join(bob, link, "Bob")
    join(cy, link, "Cy")
    ada.get_by_role("button", name="Start the tournament").click()

    first = next_game(pages, played)
    play(first, range(6))
    join(dee, link, "Dee")
    second = next_game(pages, played)
    play(second, range(7))
    dee.get_by_role("button", name="Take a break").click()
    play(first, [6])
    dee.get_by_role("button", name="Leave the tournament").click()
    expect(dee.get_by_role("heading", name="You have left")).to_be_visible()

    last = next_game(pages, played)
    assert dee not in [table.page for table in last]
    with closing(sqlite3.connect(server.log.parent / "arcade.sqlite3", timeout=30)) as database, database:
        database.execute("UPDATE tournaments_tournament SET started = started - 1800")  # Time runs out.
    play(last, range(7))

    expect(last[0].page.get_by_role("link", name="Final standings")).to_be_visible()
    expect(dee.get_by_role("list", name="Podium")).to_be_visible()
    points = dee.locator(".standings td b").all_inner_texts()
    assert (len(points), sum(map(int, points))) == (4, 3)
    expect(dee.get_by_role("row", name=re.compile("Dee.*Withdrawn"))).to_be_visible()
    bob.goto(link)
    accessible(bob)
    bob.locator(".cross-table a.won").first.click()
    bob.wait_for_url(re.compile("/replay"))
