"""The home page, and finding a room from it."""

import pytest
from django.utils.html import escape

from arcade.tables import rooms
from games.registry import GAMES
from tests.web.pages import open_by_form, room_page


def test_every_game_has_a_tile_with_a_real_picture(site):
    home = site.client.get("/").text
    for game in GAMES.values():
        assert escape(game.tagline.text) in home
        assert f'src="/games/{game.id}/board.svg"' in home
        picture = site.client.get(f"/games/{game.id}/board.svg")
        assert picture.headers["content-type"] == "image/svg+xml"
        assert picture.text.startswith("<svg")


def test_a_table_shows_to_its_players_and_to_others_only_if_listed(site):
    player = site.browser()
    hidden = open_by_form(player, "connect-four", first=0)["code"]
    listed = open_by_form(player, "reversi", intent="room", listed="on", name="<b>Ada</b>")["code"]
    own, public = player.client.get("/").text, site.browser().client.get("/").text
    assert (own.count(f"/r/{hidden}"), own.count(f"/r/{listed}"), own.count("Your turn")) == (1, 1, 1)
    assert hidden not in public
    assert f"/r/{listed}" in public
    assert "1 open seat" in public
    assert "Ada&lt;" not in public  # A guest's name is free text.


def test_a_code_is_found_however_it_was_typed_or_pasted(site, monkeypatch):
    monkeypatch.setattr(rooms, "new_code", lambda: "AB23CX")
    site.open()
    for typed in [
        "AB23CX",
        " ab2 3cx\n",
        "ab2-3cx",
        "\ufeff#AB23CX.",
        "ав23сх",
        "ＡＢ２３ＣＸ",
        "https://games.example/r/ab23cx/?utm=1#top",
        "Play with me. Read http://192.168.1.4:8000/r/AB23CX/agent.md and follow it.",
        "https://chat.example/out?to=http%3A%2F%2Fgames.example%2Fr%2FAB23CX",
    ]:
        assert site.client.get("/join", params={"room": typed}).headers["location"] == "/r/AB23CX", typed
    assert site.client.get("/r/ab23cx/").headers["location"] == "/r/AB23CX"


@pytest.mark.parametrize("typed", ["", "ZZZZZZ", "//elsewhere.example", '"><script>', "x" * 4000])
def test_an_unknown_code_is_offered_for_correction(site, typed):
    response = site.client.get("/join", params={"room": typed})
    assert response.status_code == 404
    assert "No such room" in response.text
    assert f'value="{escape(typed[:500])}"' in response.text


def test_a_name_cannot_break_out_of_the_rooms_page(site):
    name = "</script><script>alert(1)</script>"
    room = site.open()
    room.claim(name=name)
    assert name not in site.client.get(f"/r/{room.code}").text
    assert room_page(site, f"/r/{room.code}")["view"]["room"]["seats"][0]["name"] == name


def test_the_qr_code_holds_the_link_and_nothing_but_a_key_can_be_added(site):
    browser, address = site.browser(), f"/r/{site.open().code}/qr.svg"
    plain, keyed = browser.client.get(address), browser.client.post(address, data={"key": "k" * 40})
    assert plain.headers["content-type"] == "image/svg+xml"
    assert len(keyed.text) > len(plain.text)
    assert browser.client.post(address, data={"key": "x" * 9000}).status_code == 400
    assert browser.client.get("/r/nonsense/qr.svg").status_code == 404


def test_a_russian_page_has_russian_pictures(site):
    page = site.client.get("/", headers={"Accept-Language": "ru"}).text
    assert 'src="/games/conquest/board.svg?lang=ru"' in page
    assert ">Стужа<" in site.client.get("/games/conquest/board.svg?lang=ru").text
    assert (
        ">Frostgate<" in site.client.get("/games/conquest/board.svg", headers={"Accept-Language": "ru"}).text
    )
    assert site.client.get("/games/conquest/board.svg?lang=xx").status_code == 404
