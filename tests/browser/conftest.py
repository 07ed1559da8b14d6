"""A real server, and browsers that fail a test on any error in their console."""

import re
import shutil
from contextlib import ExitStack
from functools import cache

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.browser.small_text import small_text
from tests.support.servers import SEEDED, Server

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1440, "height": 900}
LAN_NAME = "arcade.test"
"""Reaches the same server, but as a friend on the Wi-Fi would: without a secure context."""

UNHURRIED = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return (performance.timeOrigin + get.call(this)) * 1000 - performance.timeOrigin; },
    });
}"""
"""Stretches the time between events a thousandfold, so that a test's quick presses are no double taps."""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server(new_data_folder):
    """`arcade serve`, with a database of its own and room for every test at one address."""
    limits = {"ARCADE_OPEN_ROOMS": 1000, "ARCADE_REQUEST_BURST": 1_000_000, "ARCADE_BOT_TABLES": 1000}
    with Server(new_data_folder(), program=SEEDED, ARCADE_HOSTS=LAN_NAME, **limits) as started:
        yield started


@pytest.fixture(scope="session")
def launch():
    """Starts the named browser program the first time it is asked for, and keeps it for all tests."""
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch, ExitStack() as browsers:
        # Playwright keeps an event loop in this thread, which Django would take for asynchronous code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")

        @cache
        def start(program):
            browser = playwright.chromium.launch(
                executable_path=shutil.which(program),
                args=[f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server"],
            )
            browsers.callback(browser.close)
            return browser

        yield start


@pytest.fixture(scope="session")
def chromium(launch):
    """The headless shell draws no window around a page, so it opens one with a quarter of the CPU time."""
    return launch("chromium-headless-shell")


@pytest.fixture
def visitor(chromium, launch, server):
    """Opens a page in a browser with cookies of its own. `tolerate` matches console errors that are meant."""
    contexts, errors = [], []

    def visit(*, phone=False, dark=False, motion=False, lan=False, tolerate=None, hurried=False, **options):
        # The headless shell always refuses notifications.
        browser = launch("chromium") if "notifications" in options.get("permissions", ()) else chromium
        context = browser.new_context(
            base_url=server.url.replace("127.0.0.1", LAN_NAME) if lan else server.url,
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        contexts.append(context)
        if not hurried:
            context.add_init_script(UNHURRIED)

        def note(message):
            if "409" in message.text and message.location["url"].endswith("/draft"):
                return  # A draft is saved in the background, so the move itself can overtake it.
            if message.type == "error" and not (tolerate and re.search(tolerate, message.text)):
                errors.append(f"{message.text} ({message.location['url']})")

        context.on("console", note)
        context.on("weberror", lambda problem: errors.append(problem.error.stack or problem.error.message))
        return context.new_page()

    yield visit
    found = list(errors)
    for context in contexts:
        context.close()
    assert not found


class Table:
    """A room, open in one browser."""

    def __init__(self, page, code):
        self.page = page
        self.code = code
        self.board = page.locator(".board-box")

    def api(self, path, body=None):
        """Call the room's API as this browser: a GET, or with a body a POST."""
        return _call(self.page, f"/api/rooms/{self.code}/{path}", body)

    def view(self):
        return self.api("view?moves=1")

    def turn(self):
        """Wait until the page asks this seat to move, and give its view; or None, once the game is over."""
        while True:
            table = self.page.wait_for_selector('.table:is([data-asked="true"], [data-status="finished"])')
            view = self.view()
            if view["room"]["status"] == "finished":
                return None
            if view["legal"] is not None and table.get_attribute("data-seq") == str(view["state"]["seq"]):
                return view

    def send(self, action):
        """Make a move without the board, to reach a position quickly."""
        seq = self.view()["state"]["seq"]
        return self.api("actions", {"actionId": f"test-{seq}", "expectedSeq": seq, "action": action})

    def expect_result(self):
        expect(self.page.get_by_role("region", name="Result", exact=True)).to_be_visible()


def _call(page, path, body):
    status, reply = page.evaluate(
        """async ([path, body]) => {
            const headers = { "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1] };
            const post = body === null ? {} : { method: "POST", body: JSON.stringify(body) };
            const response = await fetch(path, { headers, ...post });
            return [response.status, await response.json()];
        }""",
        [path, body],
    )
    assert status < 400, reply
    return reply


@pytest.fixture
def open_table(visitor):
    """Hosts a game, seated in seat 0 against easy bots that do not pause, and opens its table.

    `seats` is their number, or a plan such as `["human", "human"]`. With no human in it, the page watches.
    """

    def host(game, seats=None, *, start=True, config=None, **browser):
        page = visitor(**browser)
        page.goto("/credits")
        config = {"speed": "instant", "botLevel": "low", "turnSeconds": 900, **(config or {})}
        if isinstance(seats, list):
            plan = {"seats": seats, "config": config}
        else:
            plan = {"opponent": "houseBot", "config": config | ({"seats": seats} if seats else {})}
        table = Table(page, _call(page, "/api/rooms", {"game": game, **plan})["code"])
        if not isinstance(seats, list) or "human" in seats:
            table.api("claim", {"kind": "human", "name": "Ada"})
            table.api("ready", {})
        if start:
            table.api("start", {})
        page.goto(f"/r/{table.code}", wait_until="domcontentloaded")
        page.wait_for_selector("[data-status]")
        return table

    return host


@pytest.fixture
def join_table(visitor):
    """Opens a room in another browser. With a name, that browser sits down and is ready."""

    def join(table, name=None, **browser):
        page = visitor(**browser)
        page.goto(f"/r/{table.code}", wait_until="domcontentloaded")
        page.wait_for_selector("[data-status]")
        if name:
            page.locator("#name").fill(name)
            page.locator("#name").press("Enter")
            expect(page.locator(".lobby-seats li:has(.badge.gold) .badge.good")).to_be_visible()
        return Table(page, table.code)

    return join


@pytest.fixture(scope="session")
def accessible():
    """Asserts that axe finds nothing wrong with a page, that it is readable, and that it fits the width."""
    axe = Axe()

    def check(page):
        page.wait_for_load_state()  # After a click, the next page may not have its styles yet.
        # Preloading copies the stylesheets inline, which the content security policy forbids.
        found = axe.run(page, options={"preload": False, "resultTypes": ["violations"]})
        assert not found.violations_count, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert not small_text(page)

    return check
