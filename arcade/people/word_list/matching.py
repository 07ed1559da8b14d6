"""Finds a list's entries in a text.

The text is read once, from left to right, keeping the beginnings of entries that still fit. Each step is a
binary search of the list, so the cost follows the length of the text and hardly that of the list.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex

from arcade.people.word_list import letters
from arcade.people.word_list.letters import Letter

# A single star at either end is a wildcard. Any other is part of the spelling, as in "sh*t" and "f***".
_WILDCARD = regex.compile(r"^\*(?!\*)|(?<!\*)\*$")
_ANY = "\0"
"""Stands for a wildcard in a pattern. No text has this character."""


class Matcher:
    def __init__(self, entries: Iterable[str]) -> None:
        self._entries = {_WILDCARD.sub(_ANY, letters.spelling(entry)): entry for entry in entries}
        self._patterns = sorted(self._entries)

    def entries_in(self, text: str) -> Iterator[str]:
        """The entries that the text holds. One may come more than once."""
        if self._patterns:
            for version in letters.ways_to_read(text):
                yield from self._search(version)

    def _begins_a_pattern(self, beginning: str) -> bool:
        at = bisect_left(self._patterns, beginning)
        return at < len(self._patterns) and self._patterns[at].startswith(beginning)

    def _search(self, text: list[Letter]) -> Iterator[str]:
        fitting: set[str] = set()
        for letter in text:
            before = fitting | {_ANY}
            if letter.can_start:  # A phrase may have lost its space here, as in "BadEgg".
                before |= {"", *(f"{beginning} " for beginning in fitting)}
            longer = {beginning + reading for beginning in before for reading in letter.readings}
            unchanged = {
                beginning
                for beginning in fitting
                if letter.repeated or (" " in letter.readings and beginning.endswith(" "))
            }
            fitting = unchanged | set(filter(self._begins_a_pattern, longer))
            for beginning in fitting:
                for pattern in (beginning + _ANY, beginning) if letter.can_end else (beginning + _ANY,):
                    if pattern in self._entries:
                        yield self._entries[pattern]


@lru_cache(1)
def _matcher(stored_list: str) -> Matcher:
    return Matcher(stored_list.splitlines())


def holds(stored_list: str, text: str) -> bool:
    """Whether the text has one of the list's entries, which stand one to a line."""
    return any(_matcher(stored_list).entries_in(text))
