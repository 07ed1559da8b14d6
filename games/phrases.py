"""Sentences that are written once and put into the reader's language later."""

import gettext
import io
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeAlias

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from games.codec import frozen_dataclass

LANGUAGES = ("en", "ru")


@frozen_dataclass
class Who:
    """Stands for a seat's name, which the rules never know."""

    seat: int


@frozen_dataclass
class Phrase:
    text: str
    plural: str | None = None
    args: "dict[str, Argument]"


Argument: TypeAlias = Who | Phrase | int | str | tuple["Who | Phrase | int | str", ...]
"""A tuple is listed with commas. A `str` is shown as it is, so never pass a player's own words."""


def who(seat: int) -> Who:
    return Who(seat=seat)


def phrase(text: str, /, **args: Argument) -> Phrase:
    """`phrase("{who} draws {card}.", who=who(2), card=phrase("Flask"))`"""
    return Phrase(text=text, args=args)


def plural_phrase(one: str, many: str, count: int, /, **args: Argument) -> Phrase:
    """`plural_phrase("{count} army", "{count} armies", 3)`"""
    return Phrase(text=one, plural=many, args={"count": count, **args})


def translate(phrase: Argument, words: gettext.NullTranslations) -> str:
    """The translated sentence, with `{n}` in place of seat n's name."""
    match phrase:
        case Who(seat=seat):
            return f"{{{seat}}}"
        case Phrase(text=text, plural=plural, args=args):
            count = args.get("count")
            counted = plural is not None and isinstance(count, int)
            form = words.ngettext(text, plural, count) if counted else words.gettext(text)  # type: ignore[arg-type]
            return form.format_map({name: translate(value, words) for name, value in args.items()})
        case tuple():
            return ", ".join(translate(item, words) for item in phrase)
    return str(phrase)


def with_names(text: str, name_of: Callable[[int], str]) -> str:
    """Fill a template in one pass, so that a name that looks like `{1}` stays a name."""
    return re.sub(r"\{(\d+)\}", lambda found: name_of(int(found[1])), text)


def seats_named(phrase: Argument) -> Iterator[int]:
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
