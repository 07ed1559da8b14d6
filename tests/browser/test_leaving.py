"""Draws, leaving, an absent rival, a room's settings and a first game's hints, as people meet them."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def server(site):
    return site


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).click()


def test_new_settings_a_draw_and_a_rematch(open_table, join_table, accessible):
    ada = open_table("connect-four", ["human", "human"], start=False, phone=True)
    grace = join_table(ada, "Grace", phone=True)
    ada.page.get_by_role("link", name="Back to the settings").click()
    ada.page.get_by_label("Time per move").select_option("300")
    accessible(ada.page)
    press(ada.page, "Save the settings")
    expect(grace.page.locator(".lobby-head")).to_contain_text("300")
    press(ada.page, "Start the game")
    expect(ada.board).to_be_visible()
    (first,) = ada.view()["room"]["waitingOn"]

    press(ada.page, "Menu")
    expect(ada.page.get_by_role("button", name="Leave the game")).to_be_visible()
    expect(ada.page.get_by_role("button", name="End the game")).to_have_count(0)
    press(ada.page, "Offer a draw")
    expect(grace.page.locator(".table-notices")).to_contain_text("Ada offers a draw.")
    accessible(grace.page)
    press(grace.page, "Agree")
    expect(ada.page.locator(".result")).to_contain_text("Both players agreed to it.")
    press(ada.page, "Play again")
    expect(ada.page.locator(f".lobby-seats .seat-{1 - first}")).to_contain_text("Starts")


def test_the_status_line_offers_a_bot_for_an_offline_rival_and_a_leaver_goes_home(
    site, open_table, join_table
):
    ada = open_table("conquest", ["human"] * 3, start=False, phone=True)
    tables = [ada, join_table(ada, "Grace"), join_table(ada, "Hedy")]
    ada.api("start", {})
    while (asked := ada.view()["room"]["waitingOn"][0]) == 0:
        ada.send(ada.view()["moves"][-1])
    tables[asked].page.goto("about:blank")
    while ada.api("presence")["seats"][asked]["connected"]:
        site.jump(5)
    ada.page.reload()
    status = ada.page.locator(".status")
    expect(status).to_contain_text("is offline.")
    press(status, "Hand to a bot")
    expect(status).not_to_contain_text("is offline.")

    leaver = tables[3 - asked].page
    press(leaver, "Menu", "Leave the game", "Leave for good?")
    leaver.wait_for_url(f"{site.url}/")
    assert ada.view()["room"]["seats"][3 - asked]["left"]


@pytest.mark.parametrize(
    ("game", "phone"),
    [("bang", True), ("word-duel", False)],
)
def test_a_first_game_shows_a_hint_that_stays_skipped(site, visitor, accessible, game, phone):
    page = visitor(phone=phone)
    page.goto(f"/new/{game}")
    hint = page.get_by_role("region", name="Hint")
    with site.worker():
        press(page, "Play against bots")
        expect(hint).to_be_visible()
    expect(page.locator(".status")).to_contain_text("No clock")
    accessible(page)
    press(hint, "Skip hints")
    expect(hint).to_have_count(0)
    page.reload()
    expect(page.locator(".status")).to_contain_text("No clock")
    expect(hint).to_have_count(0)


def test_the_status_line_offers_auto_for_a_host_who_keeps_timing_out(site, open_table, join_table):
    site.freeze()
    ada = open_table("connect-four", ["human", "human"], start=False, config={"first": 0, "turnSeconds": 5})
    grace = join_table(ada, "Grace", phone=True, locale="ru")
    ada.api("start", {})
    for column in range(2):
        site.pass_time(5.1)
        grace.send({"type": "drop", "column": column})
    status = grace.page.locator(".status")
    expect(status).to_contain_text("Ada: два пропуска")
    status.get_by_role("button").click()
    expect(ada.page.locator(".table-notices")).to_contain_text("You are on auto.")
