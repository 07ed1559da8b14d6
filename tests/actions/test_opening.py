"""`open_table`, as the server calls it when it pairs players, and as a form that is sent twice does."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import transaction

from accounts.models import Player
from arcade.actions import account_and_agents
from arcade.actions.opening import SERVER, NamedPlayer, open_table
from arcade.hosted.seat_offers import house_seat
from arcade.people.models import Sanction
from arcade.tables import store
from arcade.tables.models import Room
from arcade.tables.refusal import Refusal
from games.registry import GAMES
from tests.matches.club import Club
from tests.support.clients import error_of
from tests.web.pages import room_page

GAME = GAMES["connect-four"]


@pytest.fixture
def club(site):
    return Club(site)


def pair(*members):
    """A game that the server starts. None is a bot."""
    seats = [NamedPlayer(str(member.player.pk)) if member else house_seat("low") for member in members]
    options = GAME.options_codec.load({"first": 0, "speed": "instant"})
    return open_table(SERVER, GAME, options, seats, start=True).table.code


def at(member, code):
    return member.at(code, member.token)


def test_a_paired_person_plays_by_cookie_and_an_agent_by_its_key_and_neither_is_host(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    code = pair(ada, zed)
    assert Room.objects.get().revision == 1
    for number, member in enumerate((ada, zed)):
        view = at(member, code).view()
        assert (view["you"], view["host"], view["room"]["status"]) == (number, False, "playing")
        assert error_of(at(member, code).post("end")) == (403, "UNAUTHORIZED")
        at(member, code).move()
    assert [(seat["kind"], seat["name"]) for seat in view["room"]["seats"]] == [
        ("human", "Ada"),
        ("agent", "Zed"),
    ]
    assert error_of(at(club.agent("Other"), code).get("view")) == (401, "UNAUTHORIZED")

    assert at(ada, code).act({"type": "resign"}).status_code == 200
    club.site.settle()
    assert club.listed(player="Zed") == club.listed(player="Ada") == [at(zed, code).view()["room"]["matchId"]]


def test_a_paired_games_rematch_starts_once_everyone_is_ready(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    code = pair(ada, zed)
    at(ada, code).act({"type": "resign"})
    again = at(zed, code).ok("POST", "rematch")["code"]
    assert at(zed, again).ok("POST", "ready")["room"]["status"] == "waiting"
    assert at(ada, again).ok("POST", "ready")["room"]["status"] == "playing"


def test_a_paired_seat_follows_its_agents_key(club):
    zed = club.agent("Zed")
    code = pair(zed, None)
    renewed = zed.at(code, account_and_agents.replace_agent_key(zed.player, "nonce"))
    assert error_of(at(zed, code).get("view")) == (401, "UNAUTHORIZED")
    assert renewed.view()["you"] == 0
    account_and_agents.revoke_agent_key(zed.player)
    assert error_of(renewed.get("view")) == (401, "UNAUTHORIZED")


def test_nobody_is_asked_to_allow_a_reclaim_that_only_a_host_could(club):
    guest = club.guest()
    guest.player = Player.objects.create()
    code = pair(guest, None)
    assert club.site.at(code).ok("GET", "recovery")["seats"] == [{"seat": 0, "way": "link"}]


def test_the_server_is_outside_the_cap_on_open_rooms(club, settings):
    settings.ARCADE_OPEN_ROOMS = 1
    zed = club.agent("Zed")
    assert len({pair(zed, None) for _ in range(3)}) == 3
    club.site.open(by=zed)


def test_a_bot_is_given_its_first_turn_only_once_the_callers_transaction_commits(club):
    zed = club.agent("Zed")
    with transaction.atomic():
        code = pair(None, zed)
        assert not club.site.queued
        assert store.cached(code) is None
    club.site.run_tasks()
    assert at(zed, code).view()["state"]["seq"] == 1


def test_a_pairing_that_is_rolled_back_leaves_nothing(club):
    zed = club.agent("Zed")
    with transaction.atomic():
        code = pair(None, zed)
        transaction.set_rollback(True)
    assert not club.site.queued
    assert error_of(at(zed, code).get("view")) == (404, "ROOM_NOT_FOUND")


def test_the_sweeper_finds_a_first_turn_whose_task_was_lost(club):
    zed = club.agent("Zed")
    code = pair(None, zed)
    club.site.queued.clear()
    club.site.pass_time(11)
    assert at(zed, code).view()["state"]["seq"] == 1


def test_a_refused_pairing_says_why_and_leaves_the_callers_transaction_usable(club):
    ada, banned, keyless = club.person("Ada"), club.person("Boris"), club.agent("Zed")
    Sanction.objects.create(kind="ban", player=banned.player)
    keyless.player.keys.all().delete()
    with transaction.atomic():
        for rival, why in ((banned, "banned"), (keyless, "no key"), (ada, "only one seat")):
            with pytest.raises(Refusal, match=why):
                pair(ada, rival)
        code = pair(ada, None)
    assert [room.code for room in Room.objects.all()] == [code]


def form_key(browser):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.client.get("/").text)[1]


def play(browser, key, game="war", **fields):
    response = browser.client.post(f"/new/{game}", data={"csrfmiddlewaretoken": key, **fields})
    assert response.status_code == 302, response.text
    return response.headers["location"]


@pytest.mark.parametrize("intent", ["play", "room", "watch"])
def test_a_form_sent_twice_before_its_first_answer_opens_one_table(site, settings, intent):
    settings.ARCADE_OPEN_ROOMS = settings.ARCADE_BOT_TABLES = 1
    first, second = site.browser(), site.browser()
    key = form_key(first)
    second.client.cookies = first.client.cookies  # This copies them, and there is no session among them.
    with ThreadPoolExecutor() as pool:
        (address,) = set(pool.map(lambda browser: play(browser, key, intent=intent), (first, second)))
    assert Room.objects.count() == 1
    for browser in (first, second):  # A real browser keeps the session of whichever answer it reads.
        view = room_page(browser, address)["view"]
        assert (view["host"], view["you"]) == (True, None if intent == "watch" else 0)


def test_another_page_other_settings_or_a_later_press_open_another_table(site):
    browser = site.browser()
    key = form_key(browser)
    rooms = [play(browser, key), play(browser, form_key(browser)), play(browser, key, "reversi")]
    rooms.append(play(browser, key, botLevel="low"))
    site.jump(61)
    rooms.append(play(browser, key))
    assert len(set(rooms)) == 5
    assert play(browser, key) == rooms[-1]


def test_a_refused_form_leaves_no_room_behind(site, settings):
    settings.ARCADE_BOT_TABLES = 0
    assert site.browser().client.post("/new/war", data={"intent": "watch"}).status_code == 429
    assert not Room.objects.exists()
