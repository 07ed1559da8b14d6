"""The operator's list of words that are held back."""

import unicodedata
from functools import lru_cache

import regex

from arcade.tables import user_text

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}*]+")
_JOINERS = dict.fromkeys((0x200C, 0x200D))


def _folded(text: str) -> str:
    """Its words, with single spaces between them, however they were typed."""
    plain = unicodedata.normalize("NFKC", user_text.plain(text)).translate(_JOINERS)
    return " ".join(_WORD.findall(plain.casefold().replace("ё", "е")))


def tidied(text: str) -> str:
    """One entry to a line. An entry of nothing but stars would hold back everything, and is dropped."""
    entries = (_folded(line) for line in regex.sub("[,;]", "\n", text).splitlines())
    return "\n".join(sorted({regex.sub(r"\*+", "*", entry) for entry in entries if entry.strip("* ")}))


@lru_cache(1)
def _matcher(words: str) -> tuple[frozenset[str], int, regex.Pattern[str] | None]:
    entries = words.splitlines()
    starred = "|".join(r"\S*".join(map(regex.escape, entry.split("*"))) for entry in entries if "*" in entry)
    longest = max((entry.count(" ") + 1 for entry in entries), default=0)
    return frozenset(entries), longest, regex.compile(rf"(?<!\S)(?:{starred})(?!\S)") if starred else None


def holds(words: str, text: str) -> bool:
    """Whole words only, so that a listed word inside an innocent one is let through."""
    entries, longest, starred = _matcher(words)
    said = _folded(text.replace("*", " ")).split()
    lengths = range(1, min(longest, len(said)) + 1)
    phrases = (" ".join(said[at : at + length]) for length in lengths for at in range(len(said) - length + 1))
    return not entries.isdisjoint(phrases) or bool(starred and starred.search(" ".join(said)))
