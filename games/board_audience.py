"""Who a text board or a picture is made for: an agent, or a person in their own language."""

import gettext
from collections.abc import Callable
from dataclasses import dataclass, replace

from games.phrases import Argument, Phrase, Who, translate, with_names


@dataclass(frozen=True, eq=False)
class Reader:
    """An agent reads the numbers and codes that actions use. A person reads numbers from 1, and names."""

    words: gettext.NullTranslations
    name_of: Callable[[int], str]
    is_person: bool
    knows_map: bool = False
    """The reader has seen a whole board of this game, so a text board may leave out what never changes."""

    def say(self, text: str, /, **args: Argument) -> str:
        """A sentence in the reader's language. It takes what `phrase` takes."""
        for name, value in args.items():
            if not isinstance(value, (str, int)):
                args[name] = self.read(value)
        return self.words.gettext(text).format_map(args)

    def read(self, value: Argument) -> str:
        """A phrase, or any argument of one, as finished text."""
        if isinstance(value, (str, int)):
            return str(value)
        if isinstance(value, Who):
            return self.name_of(value.seat)
        return with_names(translate(value, self.words), self.name_of, count_from=int(self.is_person))

    def term(self, code: str, name: Phrase) -> str:
        """A thing that actions call by a code, such as `frostgate`, and people by a name."""
        return self.read(name) if self.is_person else code

    def seat(self, seat: int) -> str:
        return self.name_of(seat)

    def seat_or_you(self, seat: int, you: int | None) -> str:
        """The seat's name, with a note if it is the reader's own."""
        return self.say("{who} (you)", who=self.seat(seat)) if seat == you else self.seat(seat)

    def or_none(self, listed: str) -> str:
        """A list that has been joined already, or the word for an empty one."""
        return listed or self.say("none")


AGENT = Reader(gettext.NullTranslations(), "#{}".format, is_person=False)
"""Reads English, with seats as `#0` and `#1`."""
AGENT_WITH_MAP = replace(AGENT, knows_map=True)
