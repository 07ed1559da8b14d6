"""The frame around every board."""

from playwright.sync_api import expect


def test_a_game_ends_in_a_result_and_play_again_starts_the_next(open_table, accessible):
    table = open_table("connect-four")
    while view := table.turn():
        table.send(view["moves"][0])
    table.expect_result()
    accessible(table.page)
    table.page.get_by_role("button", name="Play again").click()
    expect(table.page.locator(".table")).to_have_attribute("data-status", "playing")
    assert table.code not in table.page.url
