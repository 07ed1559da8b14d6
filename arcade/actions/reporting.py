"""Reporting a line or a name to the moderators."""

from arcade.people import blocks, reports
from arcade.tables import user_text
from arcade.tables.access import Caller
from arcade.tables.table import Table


def report_at_table(actor: Caller, table: Table, line_id: int | None, seat: int | None, reason: str) -> None:
    """No sanction is checked, because a muted or banned player may have something to report too."""
    reporter = blocks.player_at(table, actor)
    reports.add(table, actor.address, reporter, line_id, seat, user_text.plain(reason))
