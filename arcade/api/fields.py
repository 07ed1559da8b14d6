"""The kinds of field that several requests have."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field, StringConstraints, WithJsonSchema

from arcade.api.parsing import TypedTextError
from arcade.tables import user_text
from arcade.talk import text_rules
from arcade.tournaments.models import NAME_LENGTH
from games.phrases import phrase

_LONGEST_EXAMINED = 1200
"""Longer text is refused unread: tidying it and looking for secrets takes more than linear time."""


def _shown_text(typed: str, least: int, most: int) -> str:
    text = user_text.plain(typed) if len(typed) <= _LONGEST_EXAMINED else typed
    if not least <= len(text) <= most:
        reason = phrase("Write {least} to {most} visible characters.", least=least, most=most)
        raise TypedTextError(f"expected {least} to {most} visible characters", reason)
    if user_text.looks_secret(text):
        reason = phrase("That looks like a secret key, and everyone at the table would see it.")
        raise TypedTextError("that looks like a secret key, and everyone at the table would see it", reason)
    return text


def _chat_text(typed: str) -> str:
    if len(typed) > _LONGEST_EXAMINED:
        raise TypedTextError(text_rules.TOO_LONG, text_rules.TOO_LONG_REASON)
    return typed


def _key(least: int) -> StringConstraints:
    return StringConstraints(min_length=least, max_length=128, pattern="^[A-Za-z0-9_-]+$")


Name: TypeAlias = Annotated[
    str,
    AfterValidator(lambda typed: _shown_text(typed, 1, 40)),
    WithJsonSchema({"type": "string", "minLength": 1, "maxLength": 40}),
]
TournamentName: TypeAlias = Annotated[
    str,
    AfterValidator(lambda typed: _shown_text(typed, 1, NAME_LENGTH)),
    WithJsonSchema({"type": "string", "minLength": 1, "maxLength": NAME_LENGTH}),
]
Label: TypeAlias = Annotated[
    str,
    AfterValidator(lambda typed: _shown_text(typed, 0, 80)),
    WithJsonSchema({"type": "string", "maxLength": 80}),
]
Said: TypeAlias = Annotated[str, AfterValidator(_chat_text)]
ClaimId: TypeAlias = Annotated[str, _key(22)]
Key: TypeAlias = Annotated[str, _key(32)]
Count: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]
After: TypeAlias = Annotated[int, Field(ge=-1, lt=2**31)]
"""A `seq`. From -1, the set-up is included."""
Seconds: TypeAlias = Annotated[float, Field(ge=0)]
Language: TypeAlias = Literal["en", "ru"]
