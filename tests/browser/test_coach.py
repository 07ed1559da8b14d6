"""The coach marks its move on every game's board."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES

CONFIGS = {"war": {"mode": "tactical"}}


def ask_the_coach(table):
    """Press the coach's button, and give the advice that the page received."""
    page = table.page
    warned = table.turn()["room"]["seats"][0]["coached"]
    with page.expect_response(lambda response: "/coach?" in response.url) as reply:
        page.locator(".table-tools button").first.click()
        if not warned:
            page.locator("dialog .button.primary").click()
    return reply.value.json()


def play_the_advice(table):
    table.page.locator(".coach-advice .primary").click()
    expect(table.page.locator(".marks, .coach-advice")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_the_board_shows_every_mark_of_the_advice_until_the_move_is_made(open_table, game):
    table = open_table(game, config=CONFIGS.get(game), phone=True)
    for _ in range(2):
        advice = ask_the_coach(table)
        places = " ".join(mark["place"] for mark in advice["marks"])
        expect(table.page.locator(".marks")).to_have_attribute("data-places", places)
        expect(table.page.locator(".coach-advice")).to_be_in_viewport()
        play_the_advice(table)
        if not table.turn():
            break


def test_advice_outlasts_a_rivals_move_but_not_its_own_decision(open_table, join_table, accessible):
    ada = open_table("war", ["human", "human"], start=False, config=CONFIGS["war"])
    grace = join_table(ada, "Grace")
    ada.api("start", {})
    advice = ask_the_coach(ada)
    grace.send(grace.turn()["moves"][0])
    expect(ada.page.locator(".table")).to_have_attribute("data-seq", "1")
    expect(ada.page.locator(".marks")).to_have_attribute("data-places", advice["marks"][0]["place"])
    accessible(ada.page)
    ada.send(advice["action"])
    expect(ada.page.locator(".marks, .coach-advice")).to_have_count(0)


def test_a_russian_text_board_has_the_tables_names_and_russian_moves(open_table):
    page = open_table("connect-four", config={"first": 0}, locale="ru").page
    page.locator(".table .skip").press("Enter")
    expect(page.locator(".moves button").first).to_have_text("Бросить фишку в столбец 1")
    expect(page.locator(".text-board")).to_contain_text("X — Ada")
