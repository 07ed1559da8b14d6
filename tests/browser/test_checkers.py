from playwright.sync_api import expect

from tests.browser.grid import cell, expect_hint, open_names, tab_to, two_people, wait_past

# After these, seat 0 must jump two pieces.
BEFORE_A_CHAIN = ["a3 b4", "b6 c5", "b2 a3", "a7 b6", "b4 a5", "c5 b4"]


def test_a_game_against_the_bot_is_finished_by_keyboard_and_tapping(open_table, accessible):
    table = open_table("checkers", phone=True, config={"first": 0, "botLevel": "medium"})
    view = table.turn()
    accessible(table.page)
    tab_to(table, "c3")
    for key in ("Enter", "ArrowUp", "ArrowRight", "Enter"):
        table.page.keyboard.press(key)
    wait_past(table, view)
    expect(cell(table, "d4")).to_be_focused()
    while view := table.turn():
        for name in view["legal"]["routes"][0]["path"]:
            cell(table, name).tap()
        wait_past(table, view)
    table.expect_result()
    accessible(table.page)


def test_a_compulsory_chain_is_shown_and_dragged_hop_by_hop(open_table, join_table):
    ada, grace = tables = two_people(open_table, join_table, "checkers")
    for number, path in enumerate(BEFORE_A_CHAIN):
        tables[number % 2].send({"type": "move", "path": path.split()})
    view = ada.turn()
    (route,) = view["legal"]["routes"]
    start, middle, end = route["path"]
    assert open_names(ada) == {start, middle, end}
    expect(ada.board.locator(".checkers-victims path")).to_have_count(1)
    cell(ada, "a1").click(force=True)
    expect_hint(ada, "Capturing is compulsory")

    cell(ada, start).drag_to(cell(ada, middle))
    expect_hint(ada, "Keep jumping.")
    assert open_names(ada) == {middle, end}
    ada.board.get_by_role("button", name="Start again").click()
    expect(cell(ada, start)).to_have_accessible_name(f"{start}, man of Ada")
    assert ada.view()["state"]["seq"] == view["state"]["seq"]

    cell(ada, start).drag_to(cell(ada, middle))
    cell(ada, middle).drag_to(cell(ada, end))
    assert grace.turn()["state"]["last"]["path"] == route["path"]
    expect(grace.board.locator(".checkers-taken")).to_have_count(2)
    # Each player sits behind their own men.
    assert [table.board.locator("[data-cell]").last.get_attribute("data-cell") for table in tables] == [
        "h1",
        "a8",
    ]
