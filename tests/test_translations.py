"""Every catalogue translates exactly what its sources say."""

import ast
import json
import re

import pytest
from babel.messages.pofile import read_po

from arcade.tables.refusal import forbidden, rate_limited
from arcade.web import translations
from games.phrases import LANGUAGES, phrase
from games.registry import GAMES
from tools.catalogues import SITE, marked, sources

FOLDERS = [SITE, SITE.parent / "games", *(game.folder for game in GAMES.values())]


def placeholders(text):
    return set(re.findall(r"\{\w*\}|%\(\w+\)[sd]|</?\w+", text))


def by_id(catalog):
    return {(message.context, message.id): message for message in catalog if message.id}


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_translation_is_missing_or_stale_and_each_keeps_its_placeholders(folder, language):
    catalog = read_po((folder / "locale" / f"{language}.po").read_text("utf-8").splitlines())
    translated = by_id(catalog)
    assert translated.keys() == by_id(marked(folder)).keys(), f"Run: python -m tools.catalogues {folder}"
    for message in translated.values():
        english = message.id[1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (catalog.num_plurals if message.pluralizable else 1), english
        assert all(forms), english
        assert not message.fuzzy, english
        assert all(placeholders(form) == placeholders(english) for form in forms), english


REFUSALS = {"Refusal", "bad_request", "unauthorized", "forbidden", "not_found", "rate_limited", "unavailable"}


def refusals_in_plain_strings(path):
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in REFUSALS and call.args:
            reason = call.args[2 if call.func.id == "Refusal" else 0]
            if isinstance(reason, ast.Constant | ast.JoinedStr):
                yield ast.unparse(reason)


def test_only_the_refusals_that_a_program_earns_are_left_in_english():
    for path in sources(SITE):
        if path.suffix == ".py" and path.relative_to(SITE).parts[0] not in ("api", "live", "agents"):
            assert all("Malformed request" in text for text in refusals_in_plain_strings(path)), path


def test_a_refusal_is_translated_around_its_numbers():
    too_many = phrase("At most {lines} lines in {seconds} seconds.", lines=6, seconds=60)
    assert rate_limited(too_many, 41).message_in("ru") == "Не больше 6 сообщений за 60 с. Подождите 41 с."
    banned = phrase("A moderator has banned you")
    until = phrase("{sanction} until {time} UTC", sanction=banned, time="2027-01-03 07:00")
    assert forbidden(until).message_in("ru") == "Модератор заблокировал вас до 2027-01-03 07:00 UTC"
    assert forbidden("Unheard of: {7}").message_in("ru") == "Unheard of: {7}"


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_table_is_sent_the_words_of_its_board_and_not_its_hints(game):
    sent = translations.module("ru", game)
    board = marked(game.folder / "static")
    texts = [message.id[0] if message.pluralizable else message.id for message in board if message.id]
    assert not [text for text in texts if f"{json.dumps(text, ensure_ascii=False)}:" not in sent]
    assert not [hint.id for hint in game.hints if hint.text.text in sent]
