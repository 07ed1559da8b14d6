"""What has happened at a table, as one viewer saw it: its history and its play-by-play."""

from collections.abc import Iterable
from typing import Any

from typing_extensions import TypedDict

from arcade.tables import step_log, table_json, user_text
from arcade.tables.changes import StepEntry
from arcade.tables.table import Table
from arcade.tables.wall_time import iso
from games import narration
from games.phrases import seats_named, translate, with_names
from games.record import By

PAGE_LINES = 200
PAGE_ENTRIES = 500


class HistoryEntry(TypedDict):
    seq: int
    seat: int | None
    events: list[dict[str, Any]]
    at: str
    by: By


class History(TypedDict):
    entries: list[HistoryEntry]
    upTo: int


class NarratedLine(TypedDict):
    id: str
    seq: int
    tier: int
    seats: list[int]
    text: str
    tpl: str


class Narration(TypedDict):
    lines: list[NarratedLine]
    upTo: int


def history(table: Table, seat: int | None, after: int, limit: int) -> History:
    """The steps that follow `after`, each with the events that this seat may see."""
    entries: list[HistoryEntry] = [
        {
            "seq": e.seq,
            "seat": e.seat,
            "events": table_json.events(table, [e], seat),
            "at": iso(e.at),
            "by": e.by,
        }
        for e in step_log.entries(table, after, limit)
    ]
    return {"entries": entries, "upTo": entries[-1]["seq"] if entries else min(after, table.seq)}


def narrate(
    table: Table, entries: Iterable[StepEntry], seat: int | None, language: str
) -> list[NarratedLine]:
    """These steps as sentences, from the events that this seat may see."""
    words, name_of = table.game.translations(language), user_text.seat_names(table)
    lines: list[NarratedLine] = []
    for entry in entries:
        timed_out = entry.seat if entry.by == "timeout" else None
        for index, told in enumerate(
            narration.narrate_step(table.game, table_json.witnessed(table, entry, seat), timed_out)
        ):
            tpl = translate(told.phrase, words)
            lines.append(
                {
                    "id": f"{entry.seq}.{index}",
                    "seq": entry.seq,
                    "tier": told.tier,
                    "seats": list(dict.fromkeys(seats_named(told.phrase))),
                    "text": with_names(tpl, name_of),
                    "tpl": tpl,
                }
            )
    return lines


def page(
    table: Table, seat: int | None, after: int, language: str, tier: int = 3, limit: int = PAGE_LINES
) -> Narration:
    """Whole entries only. One that is longer than `limit` is a page by itself, so that paging goes on."""
    lines: list[NarratedLine] = []
    up_to = min(after, table.seq)
    for entry in step_log.entries(table, after, PAGE_ENTRIES):
        kept = [line for line in narrate(table, [entry], seat, language) if line["tier"] <= tier]
        if lines and len(lines) + len(kept) > limit:
            break
        lines += kept
        up_to = entry.seq
    return {"lines": lines, "upTo": up_to}
