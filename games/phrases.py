"""Sentences that are written once and put into the reader's language later."""

import gettext
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from games.codec import frozen_dataclass

LANGUAGES = ("en", "ru")
_SEAT_OR_INDEX = re.compile(r"\{(\d+)\}|\[(\d+)\]")
_ENGLISH = gettext.NullTranslations()


@frozen_dataclass
class Who:
    """Stands for a seat's name, which the rules never know."""

    seat: int


@frozen_dataclass
class ZeroBased:
    """A number that actions count from 0 and the browser's board labels from 1, such as a column."""

    index: int


@frozen_dataclass
class Phrase:
    """An English sentence with named blanks, and the values for them. `translate` turns it into text."""

    text: str
    plural: str | None = None
    args: "dict[str, Argument]"


Argument: TypeAlias = (
    Who | ZeroBased | Phrase | int | str | tuple["Who | ZeroBased | Phrase | int | str", ...]
)
"""A tuple is listed with commas. A `str` is shown as it is, so never pass a player's own words."""


@lru_cache(maxsize=256)
def who(seat: int) -> Who:
    """The argument that a reader sees as that seat's name."""
    return Who(seat=seat)


@lru_cache(maxsize=256)
def zero_based(index: int) -> ZeroBased:
    """The argument that an agent reads as `index`, and a person in the browser as `index + 1`."""
    return ZeroBased(index=index)


def phrase(text: str, /, **args: Argument) -> Phrase:
    """A sentence to translate later: `phrase("{who} draws {card}.", who=who(2), card=phrase("Flask"))`."""
    return Phrase(text=text, args=args)


def plural_phrase(one: str, many: str, count: int, /, **args: Argument) -> Phrase:
    """A phrase whose form depends on a count: `plural_phrase("{count} army", "{count} armies", 3)`."""
    return Phrase(text=one, plural=many, args={"count": count, **args})


def one_of(items: Iterable[str]) -> Phrase | str:
    """The items joined by "or". There must be at least one."""
    first, *rest = items
    return phrase("{first} or {second}", first=first, second=one_of(rest)) if rest else first


def translate(phrase: Argument, words: gettext.NullTranslations) -> str:
    """The translated sentence, with `{n}` in place of seat n's name and `[n]` for a `ZeroBased`."""
    # This is on the path of every text board, where `match` with class patterns is several times slower.
    if isinstance(phrase, Phrase):
        if phrase.plural is not None and isinstance(count := phrase.args.get("count"), int):
            form = words.ngettext(phrase.text, phrase.plural, count)
        else:
            form = words.gettext(phrase.text)
        blanks = {}
        for name, value in phrase.args.items():
            blanks[name] = value if isinstance(value, (str, int)) else translate(value, words)
        return form.format_map(blanks)
    if isinstance(phrase, Who):
        return f"{{{phrase.seat}}}"
    if isinstance(phrase, ZeroBased):
        return f"[{phrase.index}]"
    if isinstance(phrase, tuple):
        return ", ".join([translate(item, words) for item in phrase])
    return str(phrase)


def with_names(text: str, name_of: Callable[[int], str], count_from: int = 0) -> str:
    """Finish a translated sentence with names, and by default with the numbers that actions use.

    It takes one pass, so that a name that looks like `{1}` or `[1]` stays a name.
    """
    if "{" not in text and "[" not in text:
        return text
    return _SEAT_OR_INDEX.sub(
        lambda found: str(int(found[2]) + count_from) if found[2] else name_of(int(found[1])), text
    )


def in_english(sentence: Phrase) -> str:
    """The sentence as an agent reads it, with seats as `#0` and `#1`."""
    return with_names(translate(sentence, _ENGLISH), "#{}".format)


def seats_named(phrase: Argument) -> Iterator[int]:
    """The seats whose names the sentence holds, in the order of its arguments."""
    match phrase:
        case Who(seat=seat):
            yield seat
        case Phrase(args=args):
            yield from seats_named(tuple(args.values()))  # type: ignore[arg-type]
        case tuple():
            for item in phrase:
                yield from seats_named(item)


@cache
def catalogue(language: str, *folders: Path) -> gettext.NullTranslations:
    """The translations in each folder's `locale/<language>.po`. The first folder that has one wins."""
    words = gettext.NullTranslations()
    for folder in folders:
        path = folder / "locale" / f"{language}.po"
        if path.exists():
            compiled = io.BytesIO()
            write_mo(compiled, read_po(io.BytesIO(path.read_bytes())))
            words.add_fallback(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))
    return words
