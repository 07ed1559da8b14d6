"""Play, Create room and Watch, as plain forms."""

import re

import pytest

from arcade.tables.models import Room
from games.registry import GAMES
from tests.web.pages import choices, open_by_form, room_page, submit


@pytest.mark.parametrize("game", GAMES)
def test_one_click_seats_a_stranger_in_a_running_game_against_bots(site, game):
    view = open_by_form(site.browser(), game)["view"]
    own, *rivals = view["room"]["seats"]
    assert (view["you"], view["host"], view["room"]["status"]) == (0, True, "playing")
    assert (own["kind"], own["name"]) == ("human", "Guest")
    assert {rival["hosted"]["effort"] for rival in rivals} == {"medium"}
    assert view["room"]["config"]["listed"] is False


@pytest.mark.parametrize("game", GAMES)
def test_every_value_that_the_form_offers_reaches_the_room(site, game):
    browser = site.browser()
    groups = choices(browser.client.get(f"/new/{game}").text)
    groups["turnSeconds"] = [
        value for value in groups["turnSeconds"] if value.isdigit()
    ]  # Days need an account.
    assert {choice.option for choice in GAMES[game].choices} < set(groups)
    for turn in range(max(map(len, groups.values()))):
        chosen = {name: values[turn % len(values)] for name, values in groups.items()}
        config = open_by_form(browser, game, intent="room", **chosen)["view"]["room"]["config"]
        assert {name: str(config[name]) for name in chosen} == chosen


def test_a_new_room_seats_its_host_and_leaves_the_rest_open_to_anyone(site):
    view = open_by_form(site.browser(), "conquest", intent="room", seats=3, name="  Ада \u202e")["view"]
    seats = [(seat["name"], seat["status"], seat["accepts"]) for seat in view["room"]["seats"]]
    assert seats == [("Ада", "ready", []), *[(None, "open", ["human", "agent"])] * 2]
    assert view["room"]["status"] == "waiting"


def test_the_home_page_offers_one_game_which_is_the_last_one_started(site):
    browser = site.browser()

    def offered():
        return re.findall(r'<form[^>]* action="/new/([^"]+)"', browser.client.get("/").text)

    assert offered() == ["connect-four"]
    open_by_form(browser, "reversi")
    assert offered() == ["reversi"]


def test_a_bot_match_starts_with_its_host_watching(site):
    view = open_by_form(site.browser(), "bang", intent="watch", seats=8)["view"]
    assert (view["you"], view["host"], view["room"]["status"]) == (None, True, "playing")
    assert [seat["kind"] for seat in view["room"]["seats"]] == ["hosted"] * 8


def test_the_form_remembers_the_settings_while_one_click_play_keeps_only_the_name(site):
    browser = site.browser()
    open_by_form(browser, "reversi", intent="room", name="Жан; 100%", turnSeconds=15, listed="on")
    form = browser.client.get("/new/reversi").text
    assert 'value="Жан; 100%"' in form
    assert '<option value="15" selected>' in form
    room = open_by_form(browser, "reversi")["view"]["room"]
    assert (room["seats"][0]["name"], room["config"]["listed"]) == ("Жан; 100%", False)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"seats": "99"}, "Select a valid choice"),
        ({"turnSeconds": ""}, "This field is required"),
        ({"name": "x" * 41}, "at most 40 characters"),
        ({"name": "a\0b"}, "Null characters"),
        ({"name": "sk-abcdefghijklmnop1234"}, "secret key"),
    ],
)
def test_bad_input_is_explained_and_opens_no_room(site, fields, message):
    response = submit(site.browser(), "/new/conquest", **fields)
    assert response.status_code == 400
    assert message in response.text
    assert not Room.objects.exists()


def test_a_limit_is_explained_on_the_form(site, settings):
    settings.ARCADE_OPEN_ROOMS = 1
    browser = site.browser()
    open_by_form(browser, "war")
    response = submit(browser, "/new/war")
    assert response.status_code == 429
    assert "open rooms" in response.text


def test_a_form_from_another_site_opens_no_room(site):
    response = site.new_client().post("/new/war")
    assert response.status_code == 403
    assert "This form has expired" in response.text
    assert not Room.objects.exists()


def test_another_browser_only_watches(site):
    code = open_by_form(site.browser(), "bang")["code"]
    stranger = site.browser()
    view = room_page(stranger, f"/r/{code}")["view"]
    assert (view["you"], view["host"]) == (None, False)
    assert view == stranger.at(code).view()
