"""The stored lines of a table's talk."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import QuerySet

from arcade.tables import models, wall_time
from arcade.tables.changes import ChatLine
from arcade.tables.table import Table
from games.codec import Codec
from games.phrases import Phrase

_PHRASE: Codec[Phrase] = Codec(Phrase)


def save(table: Table, lines: Iterable[ChatLine]) -> None:
    """Insert the new lines and update the edited ones, in the table's own transaction."""
    rows = [
        models.Line(
            room_id=table.code,
            number=line.id,
            revision=table.revision,
            at=wall_time.moment(line.at),
            at_seq=line.at_seq,
            kind=line.kind,
            seat=line.seat,
            name=line.name,
            author_kind=line.author_kind,
            model=line.model or "",
            player_id=line.player,
            text=line.text,
            phrase=_PHRASE.encode(line.phrase).decode() if line.phrase else "",
            removed=line.removed,
        )
        for line in lines
    ]
    models.Line.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["room", "number"],
        update_fields=["revision", "name", "player", "text", "phrase", "removed"],
    )


def from_row(row: models.Line) -> ChatLine:
    return ChatLine(
        id=row.number,
        at=row.at.timestamp(),
        at_seq=row.at_seq,
        kind=row.kind,  # type: ignore[arg-type]
        seat=row.seat,
        name=row.name,
        author_kind=row.author_kind,
        model=row.model or None,
        player=str(row.player_id) if row.player_id else None,
        text=row.text,
        phrase=_PHRASE.decode(row.phrase) if row.phrase else None,
        removed=row.removed,
    )


def _rows(table: Table) -> "QuerySet[models.Line]":
    return models.Line.objects.filter(room_id=table.code, number__lte=table.chat.last_line).order_by("number")


def _matching(table: Table, **conditions: object) -> list[ChatLine]:
    return [from_row(row) for row in _rows(table).filter(**conditions)]


def after(table: Table, line_id: int) -> list[ChatLine]:
    """The lines that follow that id, oldest first."""
    return _matching(table, number__gt=line_id) if table.chat.last_line > line_id else []


def last(table: Table, count: int) -> list[ChatLine]:
    """Without those that were removed."""
    newest = _rows(table).filter(removed=False).reverse()[:count] if table.chat.last_line else ()
    return [from_row(row) for row in newest][::-1]


def numbered(table: Table, line_ids: Iterable[int]) -> list[ChatLine]:
    """The lines that have these ids."""
    return _matching(table, number__in=line_ids)


def by_players(table: Table, players: Collection[UUID]) -> list[ChatLine]:
    return _matching(table, player__in=players)


def changed_since(table: Table, revision: int) -> list[ChatLine]:
    """The lines that were added or edited after that revision of the table."""
    return _matching(table, revision__gt=revision) if table.chat.last_line else []
