"""Talk as it is sent."""

from collections.abc import Iterable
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
    tpl: NotRequired[str]


class PolicyJson(TypedDict):
    talk: str
    modelsReadTalk: bool
    links: bool
    coachLive: bool
    muted: list[int]


def message(table: Table, line: ChatLine, language: str = "en") -> Message:
    """One line as it is sent. A system line is translated, and gets the seats' names of today."""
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
    if line.phrase:
        shown["tpl"] = translate(line.phrase, catalogue(language, _SITE))
        shown["text"] = with_names(shown["tpl"], user_text.seat_names(table))
    return shown


def messages(table: Table, lines: Iterable[ChatLine], language: str = "en") -> list[Message]:
    return [message(table, line, language) for line in lines]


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
