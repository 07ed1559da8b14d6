"""Turns a text into letters, each with everything that a reader could take it for."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex
from confusable_homoglyphs.confusables import confusables_data

from arcade.tables import user_text

# Unicode's data lists glyphs that look the same. These only look near enough, and are used by custom.
_LETTERS_FOR_SIGN = {
    "0": "oо",
    "1": "il",
    "3": "eез",
    "4": "aач",
    "5": "s",
    "6": "б",
    "7": "tт",
    "8": "bв",
    "9": "g",
    "@": "aа",
    "$": "s",
    "!": "i",
    "|": "il",
}
_CYRILLIC_FOR_LATIN = {"u": "ий", "n": "п", "b": "ьб", "d": "д", "i": "и", "z": "з"}

_ACCENTS = regex.compile(r"[\u0300-\u036f]")
_UNATTACHED = regex.compile(r"[\p{Script=Inherited}\p{Default_Ignorable_Code_Point}\u0483-\u0489]")
_IN_WORD = r"[\p{L}\p{M}\p{N}]"
_IN_WORD_OR_SIGN = r"[\p{L}\p{M}\p{N}@$!|]"
_WORD_OR_GAP = regex.compile(rf"(?P<word>{_IN_WORD_OR_SIGN}+)|.")
_NUMBER = regex.compile(r"\P{L}*|\$?\d{2,}\p{L}{1,2}!*")  # Also with a unit, as in "45s".
_UNUSUAL = regex.compile(r"\p{Ll}\p{Lu}|\p{L}[\d@$]|[\d@$]\p{L}|[a-zA-Z][^\x00-\x7f]|[^\x00-\x7f][a-zA-Z]")
_STRETCH = regex.compile(r"(.)\1{2,}", regex.IGNORECASE)
# The places inside a name at which one part ends and the next begins: Big|Idiot, BIG|idiot, xX|idiot|Xx.
_SEAM = regex.compile(
    r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{Lu}{2})(?=\p{Ll})"
    r"|(?<=^[xXхХ]{2,4})|(?=[xXхХ]{2,4}$)"
)
_SPELLED_OUT = regex.compile(
    rf"(?<!{_IN_WORD}|\p{{L}}['’])(?P<letter>{_IN_WORD_OR_SIGN})"
    rf"(?P<gap>[^\p{{L}}\p{{M}}\p{{N}}]{{1,3}})(?P<letter>{_IN_WORD_OR_SIGN})"
    rf"(?:(?P=gap)(?P<letter>{_IN_WORD_OR_SIGN}))+(?!{_IN_WORD})"
)
_ONE_LETTER_WORDS = "aiuавикосуя"


class Letter(NamedTuple):
    readings: frozenset[str]
    """The characters of an entry that this one can stand for. Punctuation also stands for a space."""
    can_start: bool
    """Whether a word can start with it."""
    can_end: bool
    repeated: bool
    """Whether it only stretches the letter before it, as in "sooo"."""


def _visible(text: str) -> str:
    composed = unicodedata.normalize("NFKC", " ".join(map(user_text.plain, text.split())))
    return _UNATTACHED.sub("", composed)


def _lower(character: str) -> str:
    """Always one character, which `casefold` alone does not promise."""
    folded = character.casefold()
    return (folded if len(folded) == 1 else character.lower()[0]).replace("ё", "е")


def spelling(text: str) -> str:
    """The form in which an entry is stored: lower case, with no hidden characters or stress marks."""
    return " ".join("".join(map(_lower, _visible(text))).replace("ß", "ss").split())


def _look_alikes(character: str) -> set[str]:
    """The data links each glyph to one model glyph, so its fellows are two steps away."""
    near = {glyph["c"] for glyph in confusables_data.get(character, ())}
    fellows = {glyph["c"] for model in near for glyph in confusables_data.get(model, ())}
    return {_lower(glyph) for glyph in near | fellows if regex.fullmatch("[a-zA-Zа-яА-Я]", glyph)}


@lru_cache(4096)
def _readings(character: str, in_unusual_word: bool) -> frozenset[str]:
    """Only in an unusual word does "t" stand for "т". Otherwise "bot" would be taken for "вот"."""
    lower = _lower(character)
    # The breve of й makes another letter, where other accents only decorate one.
    bare = character if lower == "й" else _ACCENTS.sub("", unicodedata.normalize("NFD", character))
    bare = unicodedata.normalize("NFC", bare)[:1] or character
    found = _look_alikes(bare) | set(_LETTERS_FOR_SIGN.get(character, ""))
    if in_unusual_word or lower in "kк":
        found |= _look_alikes(bare.upper()) | set(_CYRILLIC_FOR_LATIN.get(lower, ""))
    if character.isascii() and character.isalpha() and not (in_unusual_word and character in "Il"):
        found = {letter for letter in found if not letter.isascii()}
    return frozenset(found | {lower, _lower(bare)})


def _is_edge(inside: str, outside: str) -> bool:
    """Whether a word can stop between two characters: after the t of "idiot1", but not the 4 of "p4ss"."""
    if outside.isalpha() or unicodedata.category(outside).startswith("M"):
        return False
    return inside.isalpha() or not outside.isdigit()


def _letters_of_word(word: str) -> list[Letter]:
    is_number, unusual = bool(_NUMBER.fullmatch(word)), bool(_UNUSUAL.search(word))
    seams = {0, len(word), *(seam.start() for seam in _SEAM.finditer(word))}
    stretched = {at for run in _STRETCH.finditer(word) for at in range(run.start() + 1, run.end())}
    letters = []
    for at, character in enumerate(word):
        readings = frozenset(_lower(character)) if is_number else _readings(character, unusual)
        letters.append(
            Letter(
                readings | {" "} if character in "@$!|" else readings,
                can_start=at in seams or _is_edge(character, word[at - 1]),
                can_end=at + 1 in seams or _is_edge(character, word[at + 1]),
                repeated=at in stretched and not is_number,
            )
        )
    return letters


def _letters(text: str) -> list[Letter]:
    letters = []
    for part in _WORD_OR_GAP.finditer(text):
        if part["word"]:
            letters += _letters_of_word(part["word"])
        else:
            letters.append(Letter(frozenset((part[0], " ")), can_start=True, can_end=True, repeated=False))
    return letters


def _joined(run: regex.Match[str], first_apart: bool) -> str:
    word = "".join(run.captures("letter"))
    if 2 * sum(map(str.isdigit, word)) >= len(word):  # Such as "a 5 5", said of dice.
        return run[0]
    return f"{word[0]} {word[1:]}" if first_apart and word[0].lower() in _ONE_LETTER_WORDS else word


def ways_to_read(text: str) -> list[list[Letter]]:
    """The text as typed, and with spelled-out words joined up. "a f o o l" is "afool" or "a fool"."""
    typed = _visible(text).replace("ß", "ss")
    versions = {
        typed,
        _SPELLED_OUT.sub(lambda run: _joined(run, first_apart=False), typed),
        _SPELLED_OUT.sub(lambda run: _joined(run, first_apart=True), typed),
    }
    return [_letters(version) for version in versions]
