"""The pages around the table."""

import re

import pytest
from playwright.sync_api import expect

from games.registry import GAMES


def test_a_room_is_made_and_joined_without_script(visitor):
    page = visitor(java_script_enabled=False, phone=True)
    page.goto("/")
    page.get_by_role("button", name="Dark theme").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_label("Menu").click()
    page.mouse.click(20, 600)
    expect(page.get_by_role("navigation", name="Site")).to_be_hidden()
    page.get_by_label("Menu").click()
    page.get_by_role("navigation").get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="Reversi").click()
    page.get_by_role("link", name="Create room").click()
    page.get_by_role("button", name="Create room").click()
    expect(page).to_have_url(re.compile("/r/"))
    link = page.url
    page.goto("/")
    page.get_by_label("Room code or link").fill(link)
    page.keyboard.press("Enter")
    expect(page).to_have_url(link)


def test_a_host_on_the_wifi_shares_arranges_and_starts_a_room(visitor, accessible):
    page = visitor(lan=True, phone=True)
    page.goto("/new/conquest")
    assert not page.evaluate("isSecureContext")
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("button", name="Create room").click()
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    expect(page.get_by_label("Invitation for an agent")).to_have_value(re.compile(f"{page.url}/agent.md"))
    accessible(page)

    page.get_by_role("button", name="Options for seat 1").click()
    page.get_by_label("Your name at the table").press("ControlOrMeta+a")
    page.keyboard.type("Ada\n")
    page.get_by_role("button", name="Seat a bot").click()
    page.get_by_role("button", name="Easy bot").click()
    page.get_by_role("button", name="Add a seat").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    page.get_by_role("button", name="Fill with bots").click()
    expect(page.locator(".seat-name")).to_have_text(["Ada", "House bot (Orange)", "House bot (Purple)"])
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".rivals .seat-controller")).to_have_text(["Easy bot", "Medium bot"])


@pytest.mark.parametrize(
    "look", [{"phone": True, "dark": True, "locale": "ru"}, {}], ids=["phone", "desktop"]
)
def test_the_pages_pass_axe(visitor, accessible, look):
    page = visitor(tolerate="404", **look)
    for path in ("/", "/new/bang", "/rules", "/rules/war", "/credits", "/r/NOSUCH"):
        page.goto(path)
        accessible(page)


def test_a_library_shows_on_its_rules_page(visitor):
    page = visitor()
    page.goto("/rules/bang")
    page.get_by_role("link", name="Library", exact=True).click()
    expect(page.locator("#library")).to_contain_text("Ricochet")


def test_a_first_load_is_under_300_kb_and_holds_one_game(open_table, visitor):
    def weight(game):
        return sum(path.stat().st_size for path in (game.folder / "static").rglob("*.*"))

    heaviest = max(GAMES.values(), key=weight)
    table = open_table(heaviest.id, config={"speed": "slow"})
    page = visitor(locale="ru")
    page.goto(f"/r/{table.code}", wait_until="networkidle")
    loads = page.evaluate(
        "performance.getEntries().filter((load) => load.transferSize).map((load) => load.toJSON())"
    )
    assert 50_000 < sum(load["transferSize"] for load in loads) < 300_000
    fetched = {
        game.id for game in GAMES.values() for load in loads if f"/{game.folder.name}/" in load["name"]
    }
    assert fetched == {heaviest.id}
