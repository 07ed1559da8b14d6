from playwright.sync_api import expect

from tests.browser.grid import cell, expect_hint, open_names, tab_to, two_people, wait_past
from tests.games.reversi.positions import BLACK_PASSES


def test_a_game_against_the_bot_is_finished_by_keyboard_and_tapping(open_table, accessible):
    table = open_table("reversi", phone=True, config={"first": 0})
    view = table.turn()
    accessible(table.page)
    tab_to(table, "d3")
    table.page.keyboard.press("ArrowLeft")
    table.page.keyboard.press("Enter")
    expect_hint(table, "would flip nothing")
    table.page.keyboard.press("ArrowDown")
    table.page.keyboard.press("Enter")
    wait_past(table, view)
    expect(cell(table, "c4")).to_be_focused()
    while view := table.turn():
        assert open_names(table) == set(view["legal"]["cells"])
        cell(table, view["legal"]["cells"][0]).tap()
        wait_past(table, view)
    table.expect_result()
    black, white = table.view()["state"]["counts"]
    expect(table.board.locator(".reversi-disc.white")).to_have_count(white)
    expect(table.board.locator(".reversi-disc:not(.white)")).to_have_count(black)
    accessible(table.page)


def test_a_pass_is_announced_to_both_players(open_table, join_table):
    ada, grace = tables = two_people(open_table, join_table, "reversi")
    for number, name in enumerate(BLACK_PASSES.split()):
        tables[number % 2].send({"type": "place", "cell": name})
    expect_hint(ada, "You have no move, so you pass.")
    expect_hint(grace, "Ada has no move and passes.")
    assert open_names(grace) == {"b4", "c3", "g3"}
