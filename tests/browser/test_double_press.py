"""A second tap never does something else.

These pages take the time of each press from the test, so a slow machine cannot stretch a double tap.
"""

import re
import time

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser import test_bang, test_hex_island
from tests.browser.pace import asked_alone, skip
from tests.browser.test_accounts import PASSWORD

WATCH = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return window.pressTime ? window.pressTime - performance.timeOrigin : get.call(this); },
    });
    window.pressed = [];
    document.addEventListener("click", ({ target }) => {
        const control = target.matches("dialog") ? target : target.closest("a, button, [role=button], input");
        if (control) pressed.push(control.ariaLabel ?? control.textContent);
    }, true);
    window.moves = [];
    const { fetch } = window;
    window.fetch = (address, options) => {
        const reply = fetch(address, options);
        if (String(address).endsWith("/signals")) window.signalling = reply;
        return reply;
    };
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
        if (JSON.parse(frame).action) moves.push(JSON.parse(frame).action.type);
        send.call(this, frame);
    };
}"""
# Gives a button in sight that is unlike those tried, by its label or, on a board, by its class.
UNTRIED = """([within, tried]) => {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector(within);
    const untried = [...scope.querySelectorAll("button, [role=button]")].flatMap((button) => {
        const label = (button.ariaLabel ?? button.textContent).replace(/\\d+/g, "").trim();
        const look = button.matches(".button, dialog *") ? label : button.classList[0] ?? "cell";
        const kind = `${look} ${button.ariaDisabled === "true"}`;
        const { x, y, width, height } = button.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2];
        const inSight = button.contains(document.elementFromPoint(...point));
        const leaves = button.matches(".end-turn") || label === "Close";
        const isNew = !tried.includes(kind) && !button.closest("[data-repeats]");
        return inSight && isNew ? [{ kind, point, leaves }] : [];
    });
    return untried.find(({ leaves }) => !leaves) ?? untried[0];
}"""
# The server takes one signal in 1.2 seconds, by its own clock and not by the test's.
AFTER_A_SIGNAL = """async () => {
    if (await window.signalling) await new Promise((resume) => setTimeout(resume, 1250));
    window.signalling = null;
}"""
SETTLED = '.table:is([data-asked="true"], [data-status="finished"])'


class Thumb:
    """Presses a page at chosen times, and sees which presses reach a control."""

    def __init__(self, page):
        self.page, self.now, self.tried = page, time.time() * 1000 + 600_000, []
        page.context.add_init_script(WATCH)
        page.evaluate(f"() => {WATCH}")

    def wait(self, milliseconds):
        self.now += milliseconds
        self.page.evaluate(
            "(now) => { window.pressTime = now; pressed.length = moves.length = 0; }", self.now
        )

    def tap(self, point, after):
        """Tap some milliseconds after the last press, and give the labels of the controls that heard it."""
        self.wait(after)
        self.page.mouse.click(*point)
        return self.page.evaluate("pressed")

    def tap_to_leave(self, point, after):
        """Tap a control that opens another page, and wait for that page. The old one cannot be asked."""
        self.wait(after)
        with self.page.expect_navigation():
            self.page.mouse.click(*point)

    def double_tap_at(self, x, y):
        """The second tap is a little off, and comes once the page has drawn all that the first one did."""
        first = self.tap((x, y), after=1000)
        assert first
        if "endTurn" in self.page.evaluate("moves"):
            assert "end turn" in first[0].lower()
        self.page.wait_for_selector(SETTLED)
        assert self.tap((x + 5, y - 4), after=250) == [], f"after {first}"
        self.page.evaluate(AFTER_A_SIGNAL)

    def double_tap(self, control):
        x, y = point_on(control)
        if control.evaluate("(control) => Boolean(control.closest('[data-repeats]'))"):
            self.tap((x, y), after=1000)
        else:
            self.double_tap_at(x, y)

    def try_every_button(self, within):
        while True:
            if button := self.page.evaluate(UNTRIED, [within, self.tried]):
                self.tried.append(button["kind"])
                self.double_tap_at(*button["point"])
            elif self.page.locator("dialog[open]").count():
                self.page.keyboard.press("Escape")
            else:
                return


def point_on(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    # BangArena's cards overlap, and their left edge always shows.
    across = 12 if control.get_attribute("data-card") else box["width"] / 2
    return box["x"] + across, box["y"] + box["height"] / 2


def button(table, name):
    return table.board.get_by_role("button", name=re.compile(name))


@pytest.mark.parametrize("game", GAMES)
def test_every_button_of_a_board_takes_a_double_tap_as_one(open_table, game):
    table = open_table(game, GAMES[game].seats[0], phone=True, hurried=True)
    thumb = Thumb(table.page)
    for _ in range(3):
        if asked_alone(table):
            thumb.try_every_button(".board-box")
        if view := asked_alone(table):
            skip(table, view, view["moves"][0])
    if game == "word-duel":
        # All its buttons are keys, which are meant to be pressed twice.
        assert table.turn()
        point = point_on(button(table, "^Z"))
        assert thumb.tap(point, after=1000) == thumb.tap(point, after=100) != []
    else:
        assert thumb.tried


def test_double_taps_in_the_menu_confirm_nothing(open_table):
    table = open_table("connect-four", config={"first": 0}, hurried=True)
    table.turn()
    thumb = Thumb(table.page)
    for name in (re.compile("^Resign"), "Leave the game", "End the game", "Text board and moves", "Close"):
        thumb.double_tap(table.page.get_by_role("button", name="Menu"))
        thumb.double_tap(table.page.get_by_role("dialog").get_by_role("button", name=name))
        table.page.keyboard.press("Escape")
    view = table.view()
    assert (view["room"]["status"], view["state"]["seq"]) == ("playing", 0)


def test_a_double_tap_on_play_card_or_cancel_keeps_the_turn_and_end_turn_keeps_its_place(open_table):
    view = None
    while not view:
        table = open_table("bang", 4, phone=True, hurried=True)
        view = asked_alone(table)
        while view and not (
            plays := [m for m in view["moves"] if m["type"] == "play" and m["target"] is None]
        ):
            skip(table, view, view["moves"][-1])
            view = asked_alone(table)
    thumb, end = Thumb(table.page), button(table, "^End turn")
    place = end.bounding_box()
    thumb.double_tap(table.board.locator(f'[data-card="{plays[0]["card"]}"]').first)
    assert end.bounding_box() == place
    thumb.double_tap(button(table, "^Cancel"))
    test_bang.make(table.board, plays[0], thumb.double_tap)
    after = asked_alone(table)
    assert not after or (after["state"]["round"], after["state"]["turn"]) == (view["state"]["round"], 0)


def test_a_double_click_on_a_bank_trade_buys_nothing_beneath_it(open_table):
    view = None
    while not view:
        table = open_table("catan", 3, hurried=True)
        view = asked_alone(table)
        while view and (action := test_hex_island.best_move(view))["type"] != "bankTrade":
            view = skip(table, view, action)
    table.turn()
    test_hex_island.Player(table, Thumb(table.page).double_tap).make(action, view)
    assert table.view()["state"]["seq"] == view["state"]["seq"] + 1


def test_conquest_takes_a_second_enter_as_one_and_a_quick_deliberate_press_as_another(open_table):
    table = open_table("conquest", 2, hurried=True)
    view, thumb, keys = table.turn(), Thumb(table.page), table.page.keyboard
    end = button(table, "^End turn")
    place = end.bounding_box()
    name = view["legal"]["reinforce"]["territories"][0]
    thumb.double_tap(table.board.locator(f"[data-territory={name}] .cq-token"))
    fewer = point_on(button(table, "Fewer"))
    assert thumb.tap(fewer, after=50) == thumb.tap(fewer, after=50) == ["Fewer"]
    table.board.get_by_role("spinbutton").press("End")

    button(table, "^Place").press("Enter")
    expect(button(table, "^Fortify")).to_be_visible()
    thumb.wait(250)
    keys.press("Enter")
    assert table.page.evaluate("pressed") == []
    expect(end).not_to_be_focused()
    thumb.double_tap(button(table, "^Fortify"))
    assert end.bounding_box() == place
    assert table.view()["state"]["seq"] == view["state"]["seq"] + 1


def test_a_button_that_appears_by_itself_waits_a_moment(open_table):
    table = open_table("connect-four", hurried=True)
    table.turn()
    thumb = Thumb(table.page)
    thumb.now = table.page.evaluate("performance.timeOrigin + performance.now()")
    table.api("end", {})
    again = point_on(table.page.get_by_role("button", name="Play again"))
    assert thumb.tap(again, after=200) == []
    thumb.tap_to_leave(again, after=600_000)
    assert table.code not in table.page.url


def test_every_form_is_sent_once_and_works_again_after_going_back(visitor):
    page = visitor(hurried=True)
    thumb = Thumb(page)
    page.goto("/accounts/signup/")
    page.locator("[name=username]").fill("Twice")
    page.locator("[name=password1]").fill(PASSWORD)
    sent = []

    def answer_nothing(route):
        """A 204 leaves the page as it is, like an answer that is still on its way."""
        if not route.request.is_navigation_request():
            return route.fallback()
        sent.append(route.request.url)
        return route.fulfill(status=204)

    def send_each_form_twice():
        page.route("**", answer_nothing)
        for form in page.locator("main form:visible").all():
            form.evaluate("(form) => { form.noValidate = true; }")
            point, before = point_on(form.locator("button:not([type=button]):visible").first), len(sent)
            with page.expect_response(lambda response: response.status == 204):
                thumb.tap(point, after=1000)
            thumb.tap(point, after=100)
            assert thumb.tap(point, after=2000)
            assert len(sent) == before + 1, form.inner_text()
        page.unroute("**")

    send_each_form_twice()
    # A browser that keeps the page for the Back button sends it this event as it leaves.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    thumb.tap_to_leave(point_on(page.get_by_role("button", name="Sign up", exact=True)), after=1000)
    expect(page.get_by_role("heading", level=1)).to_have_text("Twice")
    for path in ("/", "/new/war", "/rules/war", "/account", "/account/delete", "/accounts/password/change/"):
        page.goto(path)
        send_each_form_twice()
    assert len(sent) >= 9


def test_a_second_tap_does_not_land_on_the_next_page(visitor):
    page = visitor(hurried=True)
    page.goto("/credits")
    thumb = Thumb(page)
    point = point_on(page.locator("#preferences button").first)
    thumb.tap_to_leave(point, after=1000)
    assert thumb.tap(point, after=250) == []
    expect(page.locator("html")).to_have_attribute("lang", "ru")
