"""Rules, credits, error pages, languages and themes."""

import json
import re
from pathlib import Path

import pytest
from django.template.loader import render_to_string

from games.phrases import LANGUAGES
from games.registry import GAMES
from tests.web.pages import submit

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rules_page_has_its_headings_its_pictures_and_the_protocol(site, language):
    for game in GAMES.values():
        html = site.client.get(f"/rules/{game.id}", headers={"Accept-Language": language}).text
        source = (game.folder / ("rules.md" if language == "en" else f"rules.{language}.md")).read_text(
            "utf-8"
        )
        assert re.search(r"^## ([\w ]+)", source, re.M)[1] in html
        assert "expectedSeq" in html
        assert html.count("<h1") == 1
        assert " style=" not in html
        anchors = re.findall(r' id="([^"]+)"', html)
        assert len(anchors) == len(set(anchors)), game.id
        assert set(re.findall(r'href="#([^"]+)"', html)) <= set(anchors), game.id
        for address in set(re.findall(r'<img src="([^"]+)"', html)):
            assert site.client.get(address).status_code == 200, address


def test_a_games_other_name_finds_its_rules(site):
    assert "<h1>Hex Island</h1>" in site.client.get("/rules/Hex-Island").text


def test_the_credits_name_the_art_the_translator_and_each_games_sources(site):
    html = site.client.get("/credits").text
    assert "CC BY 3.0" in html
    assert "model-translated" in html
    assert "SCOWL" in html


@pytest.mark.parametrize("path", ["/nowhere", "/rules/chess", "/new/chess", "/words/xx/war.js"])
def test_a_wrong_address_gets_the_sites_own_page(site, path):
    response = site.client.get(path)
    assert response.status_code == 404
    assert "Nothing on this square" in response.text


def test_the_page_for_a_crash_needs_no_request_and_no_database():
    assert "We dropped the dice" in render_to_string("500.html")


def test_the_language_and_the_theme_are_kept_and_lead_back_to_the_page(site):
    browser = site.browser()
    assert submit(browser, "/preferences", language="ru", next="/rules").headers["location"] == "/rules"
    submit(browser, "/preferences", theme="dark")
    html = browser.client.get("/rules").text
    assert '<html lang="ru" data-theme="dark">' in html
    assert GAMES["checkers"].translations("ru").gettext("Checkers") in html


def test_a_switch_never_leads_to_another_site_or_sets_an_unknown_theme(site):
    browser = site.browser()
    response = submit(browser, "/preferences", theme='"><b>', next="https://elsewhere.example/")
    assert response.headers["location"] == "/"
    assert '<html lang="en">' in browser.client.get("/").text


def test_a_table_is_sent_its_own_games_words_with_their_plural_forms(site):
    module = site.client.get("/words/ru/conquest.js").text
    forms = json.loads(re.search(r"const forms = (.*);", module)[1])
    assert len(forms["{count} army"]) == 3
    assert "Checkers" not in forms


def test_every_icon_that_a_page_names_is_in_the_sprite():
    sprite = set(
        re.findall(r'id="([^"]+)"', (ROOT / "arcade/web/static/arcade/icons.svg").read_text("utf-8"))
    )
    for path in [*ROOT.glob("templates/**/*.html"), *ROOT.glob("arcade/web/static/**/*.js")]:
        named = re.findall(r'(?:\{% icon |Icon\}\s+name=|\bicon[=:] ?)"([\w-]+)"', path.read_text("utf-8"))
        assert set(named) <= sprite, path
