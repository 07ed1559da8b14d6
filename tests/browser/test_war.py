from playwright.sync_api import expect

from tests.browser.pace import after, asked_alone, skip


def test_tactical_war_is_finished_by_tapping_cards(open_table):
    table = open_table("war", config={"maxRounds": 6}, phone=True, motion=True)
    hand = table.board.get_by_role("group", name="Your hand")
    view = asked_alone(table)
    while view:
        card = hand.get_by_role("button", disabled=False).last
        name = card.get_attribute("aria-label")
        card.tap()
        expect(hand.get_by_role("button", name=name)).to_have_count(0)
        expect(table.board.locator(".war-near .war-lane").get_by_role("img", name=name[6:])).to_be_visible()
        view = after(table, view)
    table.expect_result()
    last = table.view()["state"]["last"]
    expect(table.board.locator(f".seat-{last['winner']} .war-gain")).to_have_text(f"+{last['taken']}")


def test_the_keyboard_keeps_its_place_in_the_hand(open_table, accessible):
    table = open_table("war", config={"maxRounds": 3})
    view = asked_alone(table)
    accessible(table.page)
    cards = table.board.get_by_role("group", name="Your hand").get_by_role("button")
    cards.first.focus()
    table.page.keyboard.press("ArrowRight")
    expect(cards.nth(1)).to_be_focused()
    while view:
        expect(cards.and_(table.page.locator(":focus"))).to_be_enabled()
        table.page.keyboard.press("Enter")
        view = after(table, view)
    table.expect_result()
    accessible(table.page)


def test_a_war_is_played_out_and_its_face_down_cards_are_shown(open_table, accessible):
    # Ties come about every 17 rounds, and a game can be won outright before one does.
    while True:
        table = open_table("war", config={"mode": "classic", "maxRounds": 1000}, dark=True)
        if reach_a_war(table):
            break
    expect(table.board.get_by_text("War! 8 cards at stake")).to_be_visible()
    expect(table.board.locator(".war-stake")).to_have_count(6)
    expect(table.board.locator(".war-stake").get_by_role("img")).to_have_count(0)
    accessible(table.page)
    view = asked_alone(table)
    while view and view["state"]["wars"]:
        table.board.get_by_role("button", name="Flip a card").click()
        view = after(table, view)
    ties = table.view()["state"]["last"]["ties"]
    shown = sum(len(down) for tie in ties for down in tie["down"])
    expect(table.board.locator(".war-stake").get_by_role("img")).to_have_count(shown)


def reach_a_war(table):
    view = asked_alone(table)
    while view and view["state"]["pot"] != 8:
        view = skip(table, view, {"type": "flip"})
    return view
