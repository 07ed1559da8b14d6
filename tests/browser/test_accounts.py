"""Signing up, an account's pages and moderation, as people meet them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import arcade

PASSWORD = "correct horse"


def submit(page, button, **fields):
    for name, value in fields.items():
        page.locator(f"main [name={name}]").fill(value)
    page.get_by_role("button", name=button, exact=True).click()


def sign_up(page, name):
    page.goto("/accounts/signup/")
    submit(page, "Sign up", username=name, password1=PASSWORD)
    page.get_by_role("button", name="I have saved it").click()
    expect(page).to_have_url(re.compile("/players/"))


def say(table, text):
    table.page.get_by_role("textbox").fill(text)
    table.page.keyboard.press("Enter")


def test_a_guest_signs_up_and_keeps_the_match_its_statistics_its_achievement_and_its_replay(
    open_table, visitor, accessible
):
    table = open_table("connect-four")
    while view := table.turn():
        table.send(view["moves"][0])
    steps = table.view()["state"]["seq"]
    table.page.get_by_role("link", name="Match summary").click()
    expect(table.page.get_by_role("row", name="Discs dropped")).to_be_visible()
    table.page.get_by_role("navigation", name="Site").get_by_role("link", name="Sign in").click()
    table.page.get_by_role("link", name="Create an account").click()
    accessible(table.page)
    submit(table.page, "Sign up", username="Лада", password1=PASSWORD)
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Лада")

    # On another device, so that nothing is owed to the guest's cookie.
    page = visitor(phone=True)
    page.goto("/accounts/login/")
    submit(page, "Sign in", login="лада", password="wrong horse")
    expect(page.locator(".errorlist")).to_contain_text("not correct")
    accessible(page)
    submit(page, "Sign in", password=PASSWORD)
    expect(page.get_by_role("heading", level=1)).to_have_text("Лада")
    expect(page.locator(".honour:not(.pending)", has_text="Pull up a chair")).to_be_visible()
    expect(page.get_by_role("row", name="Discs dropped")).to_be_visible()

    page.locator(".listing-link").click()
    page.get_by_role("button", name="Check in this browser").click()
    expect(page.locator("[data-finding]:visible")).to_have_text(
        [re.compile("has this fingerprint"), re.compile("all as listed")]
    )
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".replay")).to_have_attribute("data-seq", "0")
    page.keyboard.press("End")
    expect(page.locator(".replay")).to_have_attribute("data-seq", str(steps))


def test_an_agents_key_is_shown_once_the_password_changes_and_the_account_is_deleted(visitor, accessible):
    page = visitor(phone=True, dark=True)
    sign_up(page, "Keeper")
    page.goto("/account")
    submit(page, "Add agent", name="keeper-bot")
    first_key = page.locator("#key").inner_text()
    page.get_by_role("link", name="Key and name").click()
    page.get_by_text("New key", exact=True).click()
    accessible(page)
    page.get_by_role("button", name="Replace the key").click()
    key = page.locator("#key").inner_text()
    assert key != first_key
    page.reload()
    expect(page.locator("#key")).to_have_text(key)
    page.get_by_role("button", name="Copy").click()
    page.locator("main [name=name]").press("ControlOrMeta+v")
    expect(page.locator("main [name=name]")).to_have_value(key[:24])
    accessible(page)
    page.goto("/account")
    expect(page.get_by_role("link", name="keeper-bot")).to_be_visible()
    assert key
    assert key not in page.content()

    page.get_by_role("link", name="Change password").click()
    accessible(page)
    submit(
        page, "Change password", oldpassword=PASSWORD, password1="battery staple", password2="battery staple"
    )
    accessible(page)
    page.get_by_role("button", name="I have saved it").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.locator(".site-account")).to_have_text("Sign in")
    page.goto("/account/delete")
    submit(page, "Sign in", login="Keeper", password="battery staple")
    submit(page, "Delete my account for good", password="battery staple")
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()


def test_a_reported_line_is_removed_from_the_open_table_and_its_banned_author_posts_no_more(
    server, visitor, open_table, join_table, accessible
):
    ada = open_table("connect-four", ["human", "human"], start=False)
    troll = join_table(ada, "Troll", locale="ru", tolerate="403")
    ada.api("start", {})
    troll.page.wait_for_selector('[data-status="playing"]')
    say(troll, "You play like a turnip")
    ada.page.get_by_role("button", name="Options for the line by Troll").click()
    ada.page.get_by_role("button", name="Report this line").click()
    ada.page.get_by_role("button", name="Send the report").click()
    expect(ada.page.get_by_text("A moderator will look at it.")).to_be_visible()

    made = arcade(
        *("createsuperuser", "--no-input", "--username", "Warden", "--email", "warden@example.org"),
        folder=server.log.parent,
        DJANGO_SUPERUSER_PASSWORD=PASSWORD,
    )
    assert made.returncode == 0, made.stderr
    staff = visitor()
    staff.goto("/admin/")
    submit(staff, "Sign in", login="Warden", password=PASSWORD)
    reported = staff.get_by_role("link", name="You play like a turnip")
    expect(reported).to_be_visible()
    accessible(staff)
    reported.click()
    staff.get_by_label("Remove this line").check()
    staff.get_by_label("Ban", exact=True).select_option(label="For good")
    accessible(staff)
    staff.get_by_role("button", name="Apply, and close the report").click()
    expect(staff.get_by_text("Done.")).to_be_visible()
    expect(staff.get_by_text("turnip")).to_have_count(0)

    for table, removed in ((ada, "This line was removed."), (troll, "Сообщение удалено.")):
        expect(table.page.locator(".said")).to_have_text(f"Troll {removed}")
        assert "turnip" not in table.page.content()
    expect(troll.page.get_by_text("Модератор заблокировал вас. Срок не ограничен.")).to_be_visible()
    expect(troll.page.get_by_role("textbox")).to_have_count(0)
    with pytest.raises(AssertionError, match="UNAUTHORIZED"):
        troll.api("chat", {"text": "Parsnip, then"})
    say(ada, "Peace at last")
    expect(ada.page.locator(".said")).to_have_text(["Troll This line was removed.", "Ada Peace at last"])

    elsewhere = server.caller().ok("POST", "/api/rooms", {"game": "war", "seats": ["human", "human"]})
    troll.page.goto(f"/r/{elsewhere['code']}")
    troll.page.locator("#name").press("Enter")
    expect(troll.page.get_by_role("alert")).to_contain_text("Модератор заблокировал вас")


def test_someone_takes_a_long_name_forgets_the_password_and_gets_back_in_with_the_code(visitor, accessible):
    page, name = visitor(phone=True), "W" * 24
    page.goto("/accounts/signup/")
    submit(page, "Sign up", username="Forgetful", password1=PASSWORD)
    code = page.locator("#recovery-code").inner_text()
    page.goto("/account/name")
    submit(page, "Change name", name=name)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page = visitor()
    page.goto("/accounts/login/")
    page.get_by_role("link", name="Forgot your password?").click()
    page.get_by_role("button", name="Show").click()
    expect(page.get_by_label("New password")).to_have_attribute("type", "text")
    accessible(page)
    submit(page, "Change password", login=name, code=code, password1="battery staple")
    expect(page.locator("#recovery-code")).not_to_have_text(code)
    expect(page.locator(".site-account")).to_have_text(name)
