"""Phones: readable text, maps that zoom, and nothing needed out of sight."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser.conftest import PHONE
from tests.browser.pace import asked_alone, skip
from tests.browser.small_text import small_text
from tests.browser.test_hex_island import best_move

SHORT = {"width": 360, "height": 560}
LANDSCAPE = {"width": 740, "height": 360}
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize("game", GAMES)
def test_no_text_on_a_board_is_under_11_px(open_table, game):
    table = open_table(game, GAMES[game].seats[-1], phone=True)
    table.turn()
    for size in (PHONE, SHORT, LANDSCAPE):
        table.page.set_viewport_size(size)
        table.page.evaluate(NEXT_FRAME)
        assert small_text(table.page) == [], size


def swipe(page, *paths):
    """Move a finger along each path, which is `(x, y, across, down)`."""
    screen = page.context.new_cdp_session(page)
    for step in range(7):
        points = [
            {"id": finger, "x": x + across * step / 6, "y": y + down * step / 6}
            for finger, (x, y, across, down) in enumerate(paths)
        ]
        screen.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("game", ["conquest", "catan"])
def test_a_map_is_pinched_and_panned_without_making_a_move(open_table, accessible, game):
    table = open_table(game, phone=True)
    seq, page = table.turn()["state"]["seq"], table.page
    drawing = table.board.locator(".zoom-content")
    whole = drawing.bounding_box()
    x, y = whole["x"] + whole["width"] / 2, whole["y"] + whole["height"] / 2
    swipe(page, (x - 40, y, -40, 0), (x + 40, y, 40, 0))
    page.evaluate(NEXT_FRAME)
    zoomed = drawing.bounding_box()
    assert zoomed["width"] == pytest.approx(2 * whole["width"], rel=0.05)
    assert zoomed["x"] + zoomed["width"] / 2 == pytest.approx(x, abs=8)
    assert page.evaluate("visualViewport.scale") == 1
    accessible(page)

    swipe(page, (x, y, -90, 0))
    page.wait_for_function(
        f"() => document.querySelector('.zoom-content').getBoundingClientRect().x < {zoomed['x'] - 40}"
    )
    table.board.get_by_role("button", name="Show the whole map").click()
    assert drawing.bounding_box() == whole

    table.board.get_by_role("button", name="Zoom in").click()
    place = table.board.locator(".cq-territory[role=button] .cq-token, .hex-target").first
    place.hover()
    before = place.bounding_box()
    page.mouse.down()
    page.mouse.move(x, y, steps=4)
    page.mouse.up()
    assert place.bounding_box() != before
    expect(table.board.locator(".chosen")).to_have_count(0)
    assert table.view()["state"]["seq"] == seq


def test_the_banks_prices_are_in_sight_on_a_short_phone(open_table):
    table = open_table("catan", 3, phone=True)
    table.page.set_viewport_size(SHORT)
    view = asked_alone(table)
    while view["state"]["phase"] != "main":
        view = skip(table, view, best_move(view))
    table.turn()
    table.board.get_by_role("button", name="Trade").tap()
    expect(table.board.get_by_role("group", name="Or pay the bank")).to_be_in_viewport(ratio=1)


def test_the_talk_stays_in_sight_under_a_result_and_so_does_the_replays_viewer(open_table):
    table = open_table("reversi", phone=True)
    view = asked_alone(table)
    while view:
        view = skip(table, view, {"type": "place", "cell": view["legal"]["cells"][0]})
    table.expect_result()
    expect(table.page.locator(".feed-peek")).to_be_in_viewport(ratio=1)
    table.page.goto(f"/matches/{table.view()['room']['matchId']}/replay")
    expect(table.page.get_by_label("Seen by")).to_be_in_viewport(ratio=1)
