"""Talk as it is sent."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from arcade.tables import user_text
from arcade.tables.changes import ChatLine
from arcade.tables.table import Table
from arcade.tables.wall_time import iso
from arcade.talk.chat import policy_of
from games.phrases import catalogue, translate, with_names

_SITE = Path(__file__).parent.parent


class Author(TypedDict):
    kind: str
    seat: int
    name: str
    model: NotRequired[str]


class Message(TypedDict):
    id: int
    at: str
    atSeq: int | None
    seat: int
    name: str
    text: str
    kind: str
    author: Author
    removed: NotRequired[bool]
    blocked: NotRequired[bool]
    tpl: NotRequired[str]


class PolicyJson(TypedDict):
    talk: str
    modelsReadTalk: bool
    links: bool
    coachLive: bool
    muted: list[int]


def message(table: Table, line: ChatLine, language: str = "en", blocked: bool = False) -> Message:
    """One line as it is sent. A system line is translated, and gets the seats' names of today.

    A line whose author the reader has blocked is sent without its text, so that the reader's cursor moves on.
    """
    name = "Table" if line.kind == "system" else line.name
    shown: Message = {
        "id": line.id,
        "at": iso(line.at),
        "atSeq": line.at_seq,
        "seat": line.seat,
        "name": name,
        "text": line.text,
        "kind": line.kind,
        "author": {"kind": line.author_kind, "seat": line.seat, "name": name},
    }
    if line.model:
        shown["author"]["model"] = line.model
    if line.removed:
        shown["removed"] = True
    if blocked and line.kind != "system":
        shown["text"], shown["removed"], shown["blocked"] = "", True, True
    if line.phrase and line.name:  # The line has kept the name of whoever was in the seat then.
        shown["text"] = with_names(translate(line.phrase, catalogue(language, _SITE)), lambda seat: line.name)
    elif line.phrase:
        shown["tpl"] = translate(line.phrase, catalogue(language, _SITE))
        shown["text"] = with_names(shown["tpl"], user_text.seat_names(table))
    return shown


def messages(
    table: Table, lines: Iterable[ChatLine], language: str, blocked: Collection[str]
) -> list[Message]:
    """`blocked` are the players whom the reader has blocked."""
    return [message(table, line, language, line.player in blocked) for line in lines]


def policy(table: Table) -> PolicyJson:
    """The policy that is in force, and the seats that are muted."""
    current = policy_of(table)
    return {
        "talk": current.talk,
        "modelsReadTalk": current.models_read_talk,
        "links": current.links,
        "coachLive": current.coach_live,
        "muted": [number for number, seat in enumerate(table.seats) if seat.voice.muted],
    }
