import hashlib
import re
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from games.registry import GAMES


def match_of(table):
    table.expect_result()
    return table.view()["room"]["matchId"]


def expect_frame(page, seq):
    expect(page.locator(".replay")).to_have_attribute("data-seq", str(seq))


def test_a_guest_verifies_a_match_signs_up_finds_it_with_an_achievement_and_replays_it(
    open_table, accessible
):
    table = open_table("connect-four", lan=True, phone=True, tolerate="Cross-Origin-Opener-Policy")
    page = table.page
    while view := table.turn():
        table.send(view["moves"][0])
    steps = table.view()["state"]["seq"]
    page.get_by_role("link", name="Match summary").click()
    expect(page.get_by_role("row", name="Discs dropped")).to_be_visible()
    expect(page.get_by_text("Pull up a chair")).to_be_visible()

    assert not page.evaluate("isSecureContext")
    page.get_by_role("button", name="Check in this browser").click()
    expect(page.locator("[data-finding]:visible")).to_have_text(
        [re.compile("has this fingerprint"), re.compile("saw the same"), re.compile("all as listed: 1")]
    )
    accessible(page)

    page.get_by_role("link", name="Sign up to keep your results").click()
    page.locator("[name=username]").fill("newcomer")
    for field in page.locator("[type=password]").all():
        field.fill("a long walk on a short pier")
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="I have saved it").click()
    expect(page.get_by_role("heading", name="newcomer")).to_be_visible()
    expect(page.locator(".honour:not(.pending)", has_text="Pull up a chair")).to_be_visible()
    expect(page.get_by_role("row", name="Discs dropped")).to_be_visible()
    accessible(page)

    page.locator(".listing-link").click()
    page.get_by_role("link", name="Replay").click()
    expect_frame(page, 0)
    for key, seq in (("ArrowRight", 1), ("End", steps), ("ArrowLeft", steps - 1)):
        page.keyboard.press(key)
        expect_frame(page, seq)
    page.get_by_role("slider").fill("3")
    page.wait_for_url(re.compile("seat=1&move=3"))
    page.reload()
    expect_frame(page, 3)
    accessible(page)
    page.get_by_role("slider").fill(str(steps - 1))
    page.get_by_role("button", name="Play the moves").click()
    expect_frame(page, steps)

    page.get_by_role("link", name="Match summary").click()
    page.get_by_role("button", name="Play again").click()
    page.wait_for_selector('[data-status="playing"]')

    table.code = page.url.rpartition("/")[2]
    table.send(table.turn()["moves"][0])
    table.turn()
    table.send({"type": "resign"})
    page.get_by_role("link", name="Match summary").click()
    expect(page.locator(".standings .down")).to_be_visible()
    page.goto("/leaderboards/connect-four")
    expect(page.locator("tr[aria-current]")).to_contain_text("newcomer")
    accessible(page)


def test_the_fairness_check_catches_a_wrong_seed_and_a_wrong_draw(open_table, accessible):
    table = open_table("war", dark=True)
    table.send({"type": "resign"})
    page, match_id = table.page, match_of(table)
    page.goto(f"/matches/{match_id}")
    record, listed = (
        page.request.get(f"/api/matches/{match_id}/{part}").json() for part in ("record", "draws")
    )

    def findings(expected):
        page.get_by_role("button", name="Check in this browser").click()
        expect(page.locator("[data-finding]:visible").last).to_contain_text(expected)

    findings(f"all as listed: {len(listed['draws'])}")
    listed["draws"][20]["value"] += 1
    page.route("**/draws", lambda route: route.fulfill(json=listed))
    findings("does not follow from the seed")
    page.route("**/record", lambda route: route.fulfill(json=record | {"seed": "0" * 64}))
    findings("does not have this fingerprint")

    messages = [Random(size).randbytes(4 * size) for size in range(14)]
    words = [
        [int.from_bytes(message[at : at + 4]) for at in range(0, len(message), 4)] for message in messages
    ]
    hashes = page.evaluate(
        """async (messages) => {
            const { sha256 } = await import(new URL("sha256.js", document.querySelector("script[src]").src));
            return messages.map(sha256);
        }""",
        words,
    )
    assert [b"".join(word.to_bytes(4) for word in found) for found in hashes] == [
        hashlib.sha256(message).digest() for message in messages
    ]

    page.goto("/matches")
    page.get_by_label("Game").select_option("war")
    page.get_by_role("button", name="Find").click()
    expect(page.locator(f'a[href="/matches/{match_id}"]')).to_be_visible()
    accessible(page)


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.table_rules.early_end])
def test_every_board_replays_for_a_seat_and_for_a_spectator(open_table, game):
    table = open_table(game)
    table.send(table.turn()["moves"][0])
    table.api("end", {})
    page, match_id = table.page, match_of(table)
    steps = table.view()["state"]["seq"]
    page.goto(f"/matches/{match_id}/replay")
    for viewer in ("0", ""):
        page.get_by_label("Seen by").select_option(viewer)
        expect(page.locator(".replay")).to_have_attribute("data-viewer", viewer)
        page.get_by_role("button", name="To the start").click()
        for key, seq in (("ArrowRight", 1), ("End", steps)):
            page.keyboard.press(key)
            expect_frame(page, seq)
            expect(page.locator(".board-box > :not(.empty-state)").first).to_be_visible()


def test_a_models_reason_appears_with_its_move_as_plain_text(open_table):
    table = open_table("connect-four", config={"first": 1})
    table.turn()
    table.send({"type": "resign"})
    page, match_id = table.page, match_of(table)

    def as_a_model(route):
        route.fulfill(body=route.fetch().text().replace('"house"', '"mock"'), content_type="text/html")

    page.route(f"{page.url.partition('/r/')[0]}/matches/{match_id}/replay", as_a_model)
    reasons = [{"seq": 1, "seat": 1, "text": "<b>The centre</b> is best."}]
    page.route("**/reasons", lambda route: route.fulfill(json={"reasons": reasons}))
    page.goto(f"/matches/{match_id}/replay")
    expect_frame(page, 0)
    expect(page.locator(".said")).to_have_count(0)
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".said")).to_contain_text("<b>The centre</b> is best.")


def test_a_match_shows_the_visitors_own_time_and_is_found_under_their_own_date(open_table):
    zone = "Pacific/Kiritimati"
    table = open_table("connect-four", timezone_id=zone, locale="en-GB")
    table.turn()
    table.send({"type": "resign"})
    page = table.page
    page.goto(f"/matches/{match_of(table)}")
    shown = page.locator("time")
    there = datetime.fromisoformat(shown.get_attribute("datetime")).astimezone(ZoneInfo(zone))
    expect(shown).to_have_text(re.compile(rf"^{there.day} {there:%b}\w? {there:%Y, %H:%M}$"))
    page.goto("/matches?mine=1")
    page.get_by_text("More filters").click()
    for label in ("From date", "To date"):
        page.get_by_label(label, exact=True).fill(f"{there:%Y-%m-%d}")
    page.get_by_role("button", name="Find").click()
    expect(page).to_have_url(re.compile("zone=Pacific"))
    expect(page.locator(".listings > li")).to_have_count(1)
