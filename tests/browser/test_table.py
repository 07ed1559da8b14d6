"""The frame around every board."""

import json
import re

import pytest
from playwright.sync_api import expect

FIRST = {"first": 0}


def choose(page, *names):
    """Press buttons one after another, the first of which opens a dialog."""
    page.get_by_role("button", name=names[0]).click()
    for name in names[1:]:
        page.get_by_role("dialog").get_by_role("button", name=name).click()


def drop(table, column):
    table.board.get_by_role("button", name=re.compile(f"column {column}", re.I)).click()


@pytest.fixture
def pair(open_table, join_table):
    """Ada, who hosts and moves first, and Grace, on a phone over plain HTTP."""
    ada = open_table("connect-four", ["human", "human"], start=False, config=FIRST)
    grace = join_table(ada, "Grace", phone=True, lan=True, dark=True)
    ada.page.get_by_role("button", name="Start the game").click()
    ada.turn()
    return ada, grace


def test_a_game_is_finished_from_the_move_list_by_keyboard_and_played_again(open_table, accessible):
    table = open_table("connect-four", config=FIRST)
    page = table.page
    expect(page).to_have_title(re.compile("Your turn"))
    choose(page, "Menu", "Text board and moves")
    expect(page.locator(".text-board")).to_contain_text("1 2 3 4 5 6 7")
    accessible(page)
    while view := table.turn():
        page.locator(f'.moves[data-seq="{view["state"]["seq"]}"] button').first.press("Enter")
    table.expect_result()
    expect(page).not_to_have_title(re.compile("Your turn"))
    expect(page.get_by_role("log")).to_contain_text(re.compile("wins|A draw"))
    summary = page.get_by_role("link", name="Match summary")
    expect(summary).to_have_attribute("href", f"/matches/{table.view()['room']['matchId']}")
    accessible(page)

    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".table")).to_have_attribute("data-status", "playing")
    assert table.code not in page.url


def test_talk_stays_text_and_the_host_removes_it_and_mutes_its_author(pair, accessible):
    ada, grace = pair
    grace.page.locator(".feed-peek").click()
    grace.page.get_by_label("Say something").fill("<img src=x> {0}")
    grace.page.keyboard.press("Enter")
    expect(ada.page.locator(".said")).to_have_text("Grace <img src=x> {0}")
    accessible(grace.page)

    choose(ada.page, "Options for the line by Grace", "Report this line", "Send the report")
    expect(ada.page.get_by_role("alert")).to_contain_text("A moderator will look at it.")
    choose(ada.page, "Options for the line by Grace", "Remove this line")
    expect(grace.page.locator(".said")).to_have_text("Grace This line was removed.")
    ada.page.locator(".rivals button").click()
    ada.page.get_by_role("button", name="Mute").click()
    expect(grace.page.get_by_text("The host has muted you at this table.")).to_be_visible()

    choose(ada.page, "Menu", re.compile("^Resign"), "Give up this game?")
    expect(grace.page.locator(".result")).to_contain_text("You winAda resigned.")
    ada.page.get_by_role("button", name="Play again").click()
    grace.page.locator(".feed").get_by_role("button", name="Close").click()
    grace.page.get_by_role("button", name="Join the rematch").click()
    expect(ada.page.get_by_role("heading", name="Ready to start")).to_be_visible()


@pytest.mark.parametrize("lost", ["the move", "the reply"])
def test_a_move_survives_a_dropped_connection_and_a_reload_and_applies_once(open_table, join_table, lost):
    table = open_table("connect-four", ["human", "agent"], start=False, config=FIRST)
    agent = join_table(table)
    agent.api("claim", {"kind": "agent", "name": "Patient"})
    agent.api("ready", {})
    table.api("start", {})
    page, line = table.page, {"up": True, "sabotaged": True, "sent": []}

    def relay(socket):
        if not line["up"]:
            return socket.close()
        server = socket.connect_to_server()
        server.on_message(lambda frame: line["up"] and socket.send(frame))

        def from_page(frame):
            is_move = json.loads(frame)["type"] == "action"
            line["sent"] += [frame] * is_move
            if not (is_move and line["sabotaged"] and lost == "the move"):
                server.send(frame)
            if is_move and line["sabotaged"]:
                line.update(up=False, sabotaged=False)
                socket.close()

        return socket.on_message(from_page)

    page.route_web_socket(re.compile("/socket"), relay)
    page.reload()
    drop(table, 4)
    expect(page.locator(".status")).to_contain_text("Reconnecting")
    page.reload()
    line["up"] = True
    expect(page.locator(".feed-lines")).to_contain_text("Ada drops a disc in column 4")
    page.wait_for_function("() => sessionStorage.length === 0")
    assert len(line["sent"]) >= 2
    assert len(set(line["sent"])) == 1
    assert table.view()["state"]["seq"] == 1
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_coach_warns_first_and_its_move_can_be_played(open_table):
    table = open_table("war", config={"mode": "tactical"})
    table.turn()
    choose(table.page, "Coach")
    expect(table.page.get_by_role("dialog")).to_contain_text("no rating")
    assert not table.view()["room"]["seats"][0]["coached"]
    choose(table.page, "Ask the coach")
    table.page.get_by_role("region", name="Coach").get_by_role("button", name="Play this move").click()
    expect(table.page.locator(".feed-lines")).to_contain_text("Ada is using the coach.")
    expect(table.page.locator(".table")).not_to_have_attribute("data-seq", re.compile("^[01]$"))


def test_the_menu_changes_the_speed_the_focus_and_auto_and_ends_the_game(pair, accessible):
    ada, grace = pair
    page = ada.page
    drop(ada, 1)
    choose(page, "Menu", "Slow")
    expect(page.get_by_role("button", name="Slow")).to_have_attribute("aria-pressed", "true")
    accessible(page)
    for switch in ("Sound on your turn", "Focus mode", "Auto"):
        page.get_by_role("switch", name=switch).click()
    expect(grace.page.locator(".rivals")).to_contain_text("On auto")

    page.reload()
    page.get_by_role("button", name="Take my seat back").click()
    expect(page.locator(".feed")).to_be_hidden()
    expect(grace.page.locator(".rivals")).to_contain_text("Person")
    choose(page, "Menu")
    expect(page.get_by_role("button", name="Resign", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="End the game")).to_have_count(0)
    ada.api("end", {})
    expect(grace.page.locator(".result")).to_contain_text("Ada ended the game, which counts as resigning.")


def test_a_host_who_plays_bots_ends_the_game_from_the_menu(open_table):
    page = open_table("connect-four", config=FIRST).page
    choose(page, "Menu", "End the game", "End it, and take the loss?")
    expect(page.locator(".result")).to_contain_text("You ended the game")


def test_a_seat_moves_to_another_device_by_its_single_use_link(open_table, visitor):
    table = open_table("connect-four", config=FIRST)
    choose(table.page, "Menu", "Move to another device")
    expect(table.page.get_by_alt_text("QR code that moves your seat")).to_be_visible()
    link = table.page.get_by_label("Link that moves your seat").input_value()
    phone = visitor(phone=True)
    phone.goto(link)
    expect(phone.locator(".table")).to_have_attribute("data-asked", "true")
    assert "move=" not in phone.url
    expect(table.page.locator(".table-bar")).to_contain_text("Watching")


def test_a_reaction_reaches_the_other_people_at_the_table(open_table, join_table, accessible):
    ada = open_table("bang", ["human", "hosted", "hosted", "hosted"], config={"speed": "slow"})
    watcher = join_table(ada)
    choose(ada.page, "Signals")
    accessible(ada.page)
    ada.page.get_by_role("button", name="Funny").click()
    expect(watcher.board).to_contain_text("😂")
    assert ada.board.bounding_box()["height"] > 700
