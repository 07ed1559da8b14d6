from playwright.sync_api import expect

from tests.browser.grid import cell, expect_hint, open_names, tab_to, two_people, wait_past


def test_a_game_against_the_bot_is_finished_by_tapping(open_table, accessible):
    table = open_table("connect-four", phone=True)
    accessible(table.page)
    while view := table.turn():
        assert open_names(table) == set(map(str, view["legal"]["columns"]))
        cell(table, view["legal"]["columns"][0]).tap()
        wait_past(table, view)
    table.expect_result()
    expect(table.board.locator(".four-won")).to_have_count(len(table.view()["state"]["winningLine"]))
    accessible(table.page)


def test_the_keyboard_alone_wins_and_a_full_column_says_so(open_table, join_table):
    ada, grace = two_people(open_table, join_table, "connect-four")
    ada.turn()
    tab_to(ada, "0")
    for keys, reply in [("Enter", 0)] * 3 + [("Enter ArrowRight Space", 6), ("Enter", 6), ("Enter", 6)]:
        ada.turn()
        for key in keys.split():
            ada.page.keyboard.press(key)
            if key == "ArrowRight":
                expect_hint(ada, "That column is full.")
        grace.turn()
        grace.send({"type": "drop", "column": reply})
    ada.turn()
    ada.page.keyboard.press("Enter")
    ada.expect_result()
    assert ada.view()["state"]["result"]["standings"][0] == {"seat": 0, "rank": 1}
