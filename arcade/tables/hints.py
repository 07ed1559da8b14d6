"""Which hint a first game shows its player. The table remembers those seen, so none returns on any device."""

from collections.abc import Iterable
from dataclasses import replace

from arcade.tables import access
from arcade.tables.access import Caller
from arcade.tables.changes import Change
from arcade.tables.table import Table
from arcade.tables.values.time_and_presence import Now
from games import play
from games.contract import AnyView
from games.hints import Hint


def due(table: Table, seat: int | None) -> Hint[AnyView] | None:
    """The first of the game's hints that the seat's decision calls for, and that it has not seen."""
    if not table.first_game or seat is None or not table.decision_of(seat):
        return None
    if table.seats[seat].control != "self":
        return None
    view = play.view(table.game, table.state, seat)
    unseen = (hint for hint in table.game.hints if hint.id not in table.first_game.hints_seen)
    return next((hint for hint in unseen if hint.is_due(view)), None)


def _with_seen(table: Table, ids: Iterable[str]) -> Table:
    if not table.first_game:
        return table
    seen = {*table.first_game.hints_seen, *ids}
    known = tuple(hint.id for hint in table.game.hints if hint.id in seen)
    if known == table.first_game.hints_seen:
        return table
    return replace(table, first_game=replace(table.first_game, hints_seen=known))


def before_move(table: Table, seat: int) -> Table:
    """A player who moves has read the hint that was showing."""
    hint = due(table, seat)
    return _with_seen(table, [hint.id]) if hint else table


def dismiss(caller: Caller, hint_id: str | None) -> Change:
    """The caller has read that hint. Without an id, they skip all the rest."""

    def change(table: Table, now: Now) -> Table:
        access.require_seat(table, caller)
        return _with_seen(table, [hint.id for hint in table.game.hints] if hint_id is None else [hint_id])

    return change
