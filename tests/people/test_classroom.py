"""Many people behind one address are many people. Guessing and flooding are still bounded."""

import re

import pytest

from tests.people.conftest import PASSWORD
from tests.support.clients import error_of

pytestmark = pytest.mark.usefixtures("frozen")
WIFI = "127.8.8.8"


@pytest.fixture
def pupil(site, visitor):
    return lambda address=WIFI: visitor(address)


def play(browser, game="connect-four"):
    return browser.submit(f"/new/{game}", first=0, botLevel="low")


def seat_after(browser, pressed):
    assert pressed.status_code == 302, pressed.status_code
    return browser.at(pressed.headers["Location"].rpartition("/")[2])


def open_page(browser, path):
    """With the pictures that the site draws, as each of those is a request too."""
    page = browser.request("GET", path, follow_redirects=True)
    assert page.status_code == 200, path
    for picture in set(re.findall(r'<img[^>]* src="(/(?!static/)[^"]+)"', page.text)):
        assert browser.get(picture).status_code == 200


def test_a_class_of_thirty_signs_up_signs_in_plays_and_asks_the_coach(site, pupil):
    """All thirty take each step in the same instant, ten seconds after the last step."""
    pupils = {f"Pupil{number}": pupil() for number in range(30)}

    def everyone():
        site.jump(10)
        return pupils.items()

    for _, browser in everyone():
        open_page(browser, "/")
    for name, browser in everyone():
        assert "errorlist" in browser.sign_up("x").text
        open_page(browser, browser.sign_up(name).headers["Location"])
    for name, browser in everyone():
        browser.submit("/accounts/logout/")
        for _ in range(2):
            assert "not correct" in browser.sign_in(name, "typo").text
        assert browser.sign_in(name).status_code == 302
    for _ in range(3):
        seats = [seat_after(browser, play(browser)) for _, browser in everyone()]
    for _ in range(3):
        site.jump(10)
        for seat in seats:
            assert seat.act(seat.ok("POST", "coach", {})["action"]).is_success
        site.pass_time(3)
    for browser in pupils.values():
        assert browser.get("/").status_code == 200


def test_someone_who_keeps_mistyping_locks_out_only_themselves(member, pupil):
    member("Ada")
    fumbler = pupil()
    for _ in range(50):
        fumbler.sign_in("ada", "wrong")
    assert "Too many" in fumbler.sign_in("Ada").text
    assert pupil().sign_in("Ada").status_code == 302


def test_new_cookies_and_new_addresses_buy_few_more_guesses(member, pupil):
    member("Ada")

    def guesses(address):
        return sum("not correct" in pupil(address).sign_in("ADA", "wrong").text for _ in range(12))

    assert guesses(WIFI) == 10
    assert pupil("127.8.8.9").sign_in("Ada", PASSWORD).status_code == 302
    assert [guesses("127.8.8.9"), guesses("127.8.8.10")] == [10, 0]


def test_guesses_at_many_accounts_and_sign_ups_are_bounded_for_an_address(settings, pupil):
    lowered = {"wrong_password_for_any_account": "3/5m/ip", "signup": "2/m/ip"}
    assert all(settings.ACCOUNT_RATE_LIMITS[action].endswith("/ip") for action in lowered)
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | lowered
    assert ["not correct" in pupil().sign_in(f"name{n}").text for n in range(4)] == [True] * 3 + [False]
    assert [pupil().sign_up(f"name{n}").status_code for n in range(3)] == [302, 302, 429]


def test_new_guests_and_deserted_games_are_no_way_round_the_room_cap(site, settings, pupil):
    settings.ARCADE_OPEN_ROOMS = 2
    opened = []
    for _ in range(6):
        opened.append([play(pupil()).status_code for _ in range(3)].count(302))
        site.jump(60)
    assert opened == [2, 2, 2, 2, 2, 0]


def test_the_coach_is_bounded_for_a_player_and_an_address_and_costs_no_page(site, settings, pupil):
    seats = [seat_after(browser, play(browser)) for browser in (pupil(), pupil(), pupil())]
    seats.append(seat_after(greedy := pupil(), play(greedy)))
    seats.append(seat_after(greedy, play(greedy)))
    seats.append(seat_after(greedy, play(greedy)))
    site.jump(10)
    settings.ARCADE_REQUEST_BURST = 20  # The coach then has four searches for an address, two for a player.
    asked = [seat.post("coach", {}) for seat in reversed(seats)]
    assert [reply.status_code for reply in asked] == [200, 200, 429, 200, 200, 429]
    assert error_of(asked[-1]) == (429, "RATE_LIMITED")
    assert not seats[0].view()["room"]["seats"][0]["coached"]
    assert seats[-1].post("coach", {}).status_code == 200  # This advice has been worked out already.
    assert greedy.get("/").status_code == 200


def test_a_thirtieth_of_the_budget_covers_playing_beside_a_waiting_screen(site, settings, pupil):
    """The home page and the waiting screen each refresh every ten seconds, as they do once left open."""
    browser = pupil()
    seat = seat_after(browser, play(browser, "reversi"))
    waiting_screen = f"/find/reversi/{browser.ok('POST', '/api/seeks', {'game': 'reversi'})['id']}"
    site.jump(30)
    settings.ARCADE_REQUESTS_PER_SECOND /= 30
    settings.ARCADE_REQUEST_BURST = 8  # With so little in reserve, any excess shows within a few rounds.
    for _ in range(6):
        for path in ("/", waiting_screen, "/notices"):
            assert browser.request("GET", path, headers={"X-Live-Parts": "1"}).status_code == 200
        site.pass_time(10)
        seat.move()
