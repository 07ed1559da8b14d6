from playwright.sync_api import expect


def two_people(open_table, join_table, **browser):
    """The second seat moves only when the test says so."""
    table = open_table("word-duel", ["human", "human"], start=False, **browser)
    rival = join_table(table, "Boris")
    table.api("start", {})
    table.turn()
    return table, rival


def test_a_game_is_finished_on_the_screens_keyboard(open_table, accessible):
    table = open_table("word-duel", phone=True)
    accessible(table.page)
    keys = table.board.locator(".wd-key")
    assert min(keys.evaluate_all("all => all.map(key => key.offsetWidth)")) >= 32
    while view := table.turn():
        word = view["moves"][0]["word"]
        for letter in word.upper():
            keys.get_by_text(letter, exact=True).tap()
        table.board.get_by_role("button", name="Enter").tap()
        own = table.board.get_by_role("group", name="You", exact=True)
        expect(own.locator(".wd-marked")).to_have_count(5 * view["state"]["round"])
    table.expect_result()
    expect(table.board.locator(".wd-answer strong")).to_have_text(table.view()["state"]["answer"])
    accessible(table.page)


def test_real_keys_type_and_an_unknown_word_can_be_mended(open_table, join_table, accessible):
    table, rival = two_people(open_table, join_table, dark=True)
    keyboard = table.page.keyboard
    keyboard.type("Book\n")
    expect(table.board.get_by_text("A guess has five letters")).to_be_visible()
    keyboard.type("x\n")
    expect(table.page.get_by_text("That word is not in the list")).to_be_visible()
    expect(table.board.get_by_role("img", name="Your guess: B O O K X")).to_be_visible()
    keyboard.press("Backspace")
    keyboard.type("s\n")

    theirs = rival.board.get_by_role("group", name="Ada")
    expect(theirs.get_by_role("img", name="Guessed")).to_be_visible()
    expect(theirs.locator(".wd-marked")).to_have_count(0)
    rival.page.keyboard.type("cakes\n")
    expect(theirs.locator(".wd-marked")).to_have_text([""] * 5)
    expect(table.board.locator(".wd-row .wd-marked")).to_have_text([*"books", *[""] * 5])
    accessible(table.page)


def test_a_russian_layout_types_the_letters_printed_on_its_keys(open_table):
    table = open_table("word-duel", locale="ru")
    table.turn()
    for key, code in zip("сКфту", "CRANE", strict=True):
        table.page.locator("body").dispatch_event("keydown", {"key": key, "code": f"Key{code}"})
    table.page.keyboard.press("Enter")
    expect(table.board.locator(".wd-sheet").first.locator(".wd-marked")).to_have_text(list("crane"))


def test_talk_is_not_typed_into_the_guess(open_table):
    table = open_table("word-duel")
    table.turn()
    table.page.get_by_role("textbox").press_sequentially("hello")
    expect(table.page.get_by_role("textbox")).to_have_value("hello")
    expect(table.board.locator(".wd-typed")).to_have_count(0)
