"""What people type, made safe to show beside other people's words; and what the seats are called."""

import unicodedata
from collections import Counter
from collections.abc import Callable

import regex

from accounts.tokens import PREFIX
from arcade.tables.table import Table

# Controls, direction marks and fillers go. Joiners stay, as emoji and several scripts need them, and so
# do the tags of a flag.
_HIDDEN = regex.compile(
    r"(?V1)(?:\U0001F3F4[\U000E0020-\U000E007E]{2,6}\U000E007F)(*SKIP)(*FAIL)"
    r"|[[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u3164\uffa0\ufffe\uffff]--[\u200c\u200d]]"
)
_PILED_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")
_VISIBLE = regex.compile(r"(?V1)[[\p{L}\p{N}\p{P}\p{S}\p{Cn}]--[\u2800]]")
_KNOWN_SECRET = regex.compile(
    rf"{PREFIX}_[a-z]+_[\w-]{{12}}|\b(?:sk|pk|rk|gh[pousr]|github_pat|xox[abp]|hf)[-_][\w-]{{16}}"
    r"|\bAKIA[0-9A-Z]{16}|\bAIza[\w-]{30}|\beyJ[\w-]{10,}\.|-----BEGIN |\bbearer\s+[\w-]{20}",
    regex.ASCII | regex.IGNORECASE,
)
_LONG_WORD = regex.compile(r"[A-Za-z0-9_-]{32,}")


def plain(typed: str) -> str:
    """One line of visible text, or nothing."""
    text = " ".join(_HIDDEN.sub("", " ".join(typed.split())).split())
    text = _PILED_MARKS.sub(r"\1", unicodedata.normalize("NFC", text))
    return text if _VISIBLE.search(text) else ""


def long_words(text: str) -> list[str]:
    """The parts of a text that have the form of a token."""
    return _LONG_WORD.findall(text)


def looks_secret(text: str) -> bool:
    """Whether the text seems to hold a token or an API key."""

    def random_looking(word: str) -> bool:
        mixed = (
            sum(map(str.isdigit, word)) >= 3
            or min(sum(map(str.isupper, word)), sum(map(str.islower, word))) >= 10
        )
        return mixed and len(set(word)) >= 10

    return bool(_KNOWN_SECRET.search(text)) or any(map(random_looking, long_words(text)))


def seat_names(table: Table) -> Callable[[int], str]:
    """A function from a seat's number to its name. Seats that share a name get their number too."""
    counts = Counter(seat.name for seat in table.seats)

    def name_of(number: int) -> str:
        name = table.seats[number].name if number < len(table.seats) else None
        if name is None:
            return f"#{number}"
        return name if counts[name] == 1 else f"{name} (#{number})"

    return name_of
