"""Words and marks for a game's moves, made from the names in its actions."""

import re
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any

from games.codec import Json
from games.contract import AnyView, NarrationLine
from games.defaults.short_rules import MoveMade
from games.move_marks import Mark, control
from games.phrases import Argument, Phrase, phrase, who

# In a translated sentence, braces stand for a seat's name and square brackets for a number to add 1 to.
_ROUND_BRACKETS = str.maketrans("{}[]", "()()")


def plain_words(name: str) -> str:
    """`drawCard`, `draw_card` and `draw-card` all become "draw card"."""
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name).strip().lower()


def title(name: str) -> Phrase:
    """A name from code as a title, which the game's catalogue can translate."""
    return Phrase(text=plain_words(name).capitalize(), args={})


def _value(value: Json) -> Argument:
    match value:
        case bool():
            return phrase("yes") if value else phrase("no")
        case dict():
            return phrase("({items})", items=_fields(value))
        case list():
            return phrase("({items})", items=tuple(phrase("{item}", item=_value(item)) for item in value))
        case None:
            return phrase("none")
    return str(value).translate(_ROUND_BRACKETS)


def _fields(fields: Mapping[str, Json]) -> tuple[Phrase, ...]:
    return tuple(
        phrase("{name} {value}", name=Phrase(text=plain_words(name), args={}), value=_value(value))
        for name, value in fields.items()
    )


def action_in_words(action: Mapping[str, Json]) -> Phrase:
    """An action's JSON in words, such as "Pass", "Take 2" or "Jump: from a1, to c3"."""
    verb, fields = title(action["type"]), {name: value for name, value in action.items() if name != "type"}
    if len(fields) > 1:
        return phrase("{verb}: {fields}", verb=verb, fields=_fields(fields))
    return phrase("{name} {value}", name=verb, value=_value(*fields.values())) if fields else verb


def button_mark(action_json: bytes) -> Mark:
    """The mark on a move's button on the default board."""
    return control(f"move-{sha256(action_json).hexdigest()[:12]}")


def narrator(
    own: Callable[[Any], Sequence[NarrationLine]] | None,
) -> Callable[[Any], Sequence[NarrationLine]]:
    """A game that narrates its own events gets no line for `MoveMade`, which would repeat them."""

    def narrate(event: Any) -> Sequence[NarrationLine]:
        if not isinstance(event, MoveMade):
            return own(event) if own else ()
        if own:
            return ()
        if event.action is None:
            return [NarrationLine(2, phrase("{who} makes a move.", who=who(event.seat)))]
        return [
            NarrationLine(
                2, phrase("{who}: {move}.", who=who(event.seat), move=action_in_words(event.action))
            )
        ]

    return narrate


def explain(view: AnyView, action: Any) -> Phrase:
    return phrase("The Hard bot rates this move highest.")
