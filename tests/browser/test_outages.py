"""The table while the server is busy, restarting or out of reach."""

import json
import re
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from arcade.api.replies import failure
from arcade.tables.refusal import unavailable
from tests.browser.conftest import Table
from tests.browser.conftest import _call as call_api
from tests.browser.test_table import FIRST, choose, drop
from tests.support.servers import Server

RESTARTING = failure(unavailable("The server is restarting."))


class Wire:
    """Stands between a page and its sockets. While `busy`, it answers a move as a server in trouble does."""

    def __init__(self, page):
        self.busy = self.silent = False
        self.sockets, self.moves = [], []
        page.route_web_socket(re.compile("/socket"), self.relay)
        page.reload()

    def relay(self, socket):
        self.sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda frame: self.silent or socket.send(frame))

        def from_page(frame):
            action_id = json.loads(frame).get("actionId")
            self.moves += [frame] * bool(action_id)
            if not (action_id and self.busy):
                return server.send(frame)
            refusal = {"type": "result", "actionId": action_id, "status": 503, "retryAfter": 1}
            return socket.send(json.dumps(RESTARTING | refusal))

        socket.on_message(from_page)


def refuse_once(page, path):
    page.route(
        re.compile(path),
        lambda route: route.fulfill(status=503, headers={"Retry-After": "1"}, json=RESTARTING),
        times=1,
    )


@pytest.fixture
def table(open_table):
    return open_table("connect-four", config=FIRST, tolerate="503")


def test_a_move_that_the_server_cannot_take_yet_stays_in_sight_and_is_made_once(table):
    page, wire = table.page, Wire(table.page)
    wire.busy = True
    drop(table, 4)
    expect(page.locator(".status")).to_contain_text("Sending your move")
    page.reload()
    expect(page.locator(".status")).to_contain_text("Sending your move")
    expect(table.board.get_by_role("button", name="Column 4, from the top: Ada")).to_be_visible()
    choose(page, "Menu", "Text board and moves")
    page.locator(".moves button").first.click()
    expect(page.get_by_role("alert")).to_have_text("Your last move is still on its way.")
    page.keyboard.press("Escape")

    wire.busy = False
    assert table.turn()["state"]["seq"] == 2
    assert len(set(wire.moves)) == 1
    expect(page.locator(".status")).to_contain_text("Your turn")


def test_a_move_tapped_while_the_server_is_stopped_is_played_after_its_deadline(chromium, folder):
    with Server(folder) as server, chromium.new_context(base_url=server.url) as context:
        page = context.new_page()
        page.goto("/credits")
        plan = {"game": "connect-four", "opponent": "houseBot", "config": FIRST | {"turnSeconds": 10}}
        table = Table(page, call_api(page, "/api/rooms", plan)["code"])
        table.api("claim", {"kind": "human", "name": "Ada"})
        table.api("ready", {})
        page.goto(f"/r/{table.code}")
        page.wait_for_selector("[data-status]")
        table.api("start", {})
        deadline = datetime.fromisoformat(table.turn()["room"]["turnDeadline"]).timestamp()
        server.process.terminate()
        expect(page.locator(".status")).to_contain_text("Reconnecting")
        drop(table, 4)
        server.process.wait(30)
        time.sleep(max(0, deadline - time.time()))
        with Server(folder, server.port):
            expect(page.locator(".feed-lines")).to_contain_text("Ada drops a disc in column 4")
            assert table.api("history")["entries"][0]["by"] == "player"


def test_what_the_page_reads_is_asked_for_again_and_a_restart_is_not_blamed_on_the_player(table):
    page = table.page
    drop(table, 4)
    table.api("chat", {"text": "Good luck"})
    for path in (r"/chat\?", r"/narration\?", "/chat$", "format=text"):
        refuse_once(page, path)
    page.reload()
    page.get_by_label("Say something").fill("Hello")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The server is restarting.")
    expect(page.get_by_label("Say something")).to_have_value("Hello")
    choose(page, "Menu", "Text board and moves")
    expect(page.locator(".moves button")).to_have_count(7)
    expect(page.locator(".feed-lines")).to_contain_text("Ada drops a disc in column 4")
    expect(page.locator(".feed-lines")).to_contain_text("Good luck")


def test_a_phone_that_wakes_with_a_dead_socket_says_so_and_catches_up(table):
    page, wire = table.page, Wire(table.page)
    drop(table, 4)
    table.turn()
    page.clock.install()
    wire.silent = True
    table.send({"type": "drop", "column": 0})
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(2100)
    expect(page.locator(".status")).to_contain_text("Reconnecting")

    # However long the outage has been, an attempt that hangs is soon given up.
    page.evaluate("for (let times = 0; times < 50; times++) dispatchEvent(new Event('offline'))")
    page.clock.run_for(8000)
    attempts = len(wire.sockets)
    page.clock.run_for(30_000)
    assert len(wire.sockets) > attempts
    wire.silent = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".table")).to_have_attribute("data-seq", "4")


def test_a_seat_that_is_taken_in_one_tab_is_held_in_the_others(open_table, join_table):
    first = join_table(open_table("connect-four", ["human", "human"], start=False)).page
    second = first.context.new_page()
    second.goto(first.url)
    second.get_by_role("button", name="Take a seat").click()
    expect(first.locator(".lobby-seats .badge.gold")).to_have_text("You")
