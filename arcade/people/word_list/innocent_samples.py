"""Innocent text in both languages, to show an admin which entries would refuse ordinary talk."""

from collections import defaultdict
from collections.abc import Set
from importlib.resources import files
from pathlib import Path

import regex
from babel.messages.pofile import read_po

import games
from arcade.people.word_list.matching import Matcher
from games.word_duel.words import ANSWERS

_GAMES = Path(games.__file__).parent


def site_lines(language: str) -> list[str]:
    """Each line of the games' rules, and each sentence of their narration and boards, in "en" or "ru"."""
    pages = sorted(_GAMES.glob("*/rules.md" if language == "en" else f"*/rules.{language}.md"))
    lines = [line for page in pages for line in page.read_text("utf-8").splitlines()]
    for path in sorted(_GAMES.glob("**/locale/ru.po")):
        for message in read_po(path.read_text("utf-8").splitlines()):
            forms = (message.id if language == "en" else message.string) if message.id else None
            lines += [forms] if isinstance(forms, str) else forms or ()
    without_placeholders = (regex.sub(r"\{\w+\}", "…", line) for line in lines)
    return [line for line in dict.fromkeys(without_placeholders) if line.strip()]


def common_words_refused(entries: Set[str]) -> dict[str, list[str]]:
    """The entries that match ordinary words or phrases, each with those that it matches, shortest first."""
    talk = files(__package__).joinpath("everyday_talk.txt").read_text("utf-8").splitlines()
    # Word Duel's answers include mild insults. An admin who lists one of those means it.
    common = set(ANSWERS) - set(entries)
    for line in (*talk, *site_lines("en"), *site_lines("ru")):
        words = regex.findall(r"\w+", line.lower())
        common.update(words)
        phrases = (" ".join(words[at : at + length]) for length in (2, 3) for at in range(len(words)))
        common.update(phrase for phrase in phrases if phrase.replace("ё", "е") in entries)
    matcher, refused = Matcher(entries), defaultdict(list)
    for text in sorted(common, key=lambda text: (len(text), text)):
        for entry in set(matcher.entries_in(text)):
            refused[entry].append(text)
    return dict(sorted(refused.items(), key=lambda pair: (-len(pair[1]), pair[0])))
