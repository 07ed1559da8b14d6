"""Conquest's board, on the flat chart. A whole game is tapped in `test_conquest_3d.py`."""

from playwright.sync_api import expect

from tests.browser.pace import after


def territory(table, name):
    return table.board.locator(f"[data-territory={name}] .cq-token")


def press(table, name):
    table.board.get_by_role("button", name=name, exact=True).click()


def tap(table, *names):
    for name in names:
        territory(table, name).click()


def armies(view, name):
    return view["state"]["territories"][name]["armies"]


def opening(open_table, **browser):
    """A table against a rival on auto, who never attacks."""
    table = open_table("conquest", ["human", "agent"], start=False, **browser)
    rival = table.page.context.browser.new_context(base_url=table.page.url)
    room = f"/api/rooms/{table.code}"
    token = rival.request.post(f"{room}/claim", data={"kind": "agent", "name": "Bo"}).json()["token"]
    seated = {"Authorization": f"Bearer {token}"}
    assert rival.request.post(f"{room}/ready", data={}, headers=seated).ok
    table.api("start", {})
    assert rival.request.post(f"{room}/auto", data={"auto": True}, headers=seated).ok
    rival.close()
    return table


def test_a_turn_is_played_by_keyboard_alone(open_table, accessible):
    table = opening(open_table, dark=True)
    view, keys = table.turn(), table.page.keyboard
    focused = table.board.locator(":focus")
    table.board.locator("[data-territory][tabindex]").first.focus()
    keys.press("ArrowDown")
    chosen = focused.get_attribute("data-territory")
    assert chosen in view["legal"]["reinforce"]["territories"][1:]
    keys.press("Enter")
    expect(focused).to_have_attribute("aria-pressed", "true")
    accessible(table.page)
    keys.press("Enter")
    placed = after(table, view)
    assert armies(placed, chosen) == armies(view, chosen) + view["legal"]["reinforce"]["armiesLeft"]

    route = placed["legal"]["fortify"][0]
    table.board.get_by_role("button", name="Fortify").press("Enter")
    for name in (route["from"], route["to"][0]):
        table.board.locator(f"[data-territory={name}][tabindex]").press("Enter")
    table.board.get_by_role("spinbutton").press("Home")
    table.board.get_by_role("button", name="Move and end turn").press("Enter")
    moved = after(table, placed)
    assert armies(moved, route["to"][0]) == armies(placed, route["to"][0]) + 1


def test_fight_to_the_end_rolls_until_one_side_is_spent(open_table):
    table = opening(open_table)
    view = table.turn()
    land = view["state"]["territories"]
    places = table.page.request.get("/api/map").json()["territories"]
    source, target = next(
        (place["id"], other)
        for place in places
        for other in place["neighbors"]
        if land[place["id"]]["owner"] == 0 != land[other]["owner"] and land[other]["armies"] == 2
    )
    tap(table, source, source)
    after(table, view)
    tap(table, target)
    press(table, "Fight to the end")
    expect(table.board.get_by_role("group", name="The last roll")).to_be_visible()
    expect(table.board.get_by_role("button", name="Roll", exact=True)).to_have_count(0)
    view = table.turn()
    assert view["state"]["territories"][target]["owner"] == 0 or armies(view, source) == 1


def test_the_map_is_one_tab_stop_and_keeps_the_focus_between_turns(open_table):
    table = opening(open_table)
    view, keys = table.turn(), table.page.keyboard
    stop = table.board.locator('[data-territory][tabindex="0"]')
    expect(stop).to_have_count(1)
    stop.focus()
    keys.press("Tab")
    expect(table.board.locator("[data-territory]:focus")).to_have_count(0)
    keys.press("Shift+Tab")
    keys.press("Enter")
    keys.press("Enter")
    placed = after(table, view)
    table.send({"type": "endTurn"})
    assert after(table, placed)["legal"]["reinforce"]
    expect(stop).to_be_focused()
