"""Every catalogue translates exactly what its sources say."""

import re

import pytest
from babel.messages.pofile import read_po
from django.utils import translation

from arcade.tables.refusal import rate_limited
from arcade.web import refusals
from games.phrases import LANGUAGES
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


def test_each_listed_refusal_is_one_that_the_server_makes():
    code = "".join(
        path.read_text("utf-8")
        for path in sources(SITE)
        if path.suffix == ".py" and "web" not in path.relative_to(SITE).parts
    )
    for sentence in refusals.SENTENCES:
        pieces = re.split(r"\{\d\}| until | seconds?\.", sentence)
        assert all(piece in code for piece in pieces), sentence


def test_a_refusal_is_translated_sentence_by_sentence_around_its_numbers():
    with translation.override("ru"):
        assert refusals.translated(rate_limited("At most 6 lines in 60 seconds.", 41).message) == (
            "Не больше 6 сообщений за 60 с. Подождите 41 с."
        )
        assert refusals.translated("A moderator has banned you until 2027-01-03 07:00 UTC") == (
            "Модератор заблокировал вас до 2027-01-03 07:00 UTC"
        )
        assert refusals.translated("Unheard of: {7}") == "Unheard of: {7}"
