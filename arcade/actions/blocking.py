"""Blocking another player, and undoing that."""

from accounts import names
from accounts.models import Player
from arcade.people import blocks, reports
from arcade.tables.access import Caller
from arcade.tables.refusal import bad_request, not_found, unauthorized
from arcade.tables.table import Table
from games.phrases import phrase


def _require_player(player: str | None) -> str:
    if player is None:
        raise unauthorized(phrase("Blocking needs a seat, a browser or an agent key"))
    return player


def block_at_table(actor: Caller, table: Table, line: int | None, seat: int | None, blocked: bool) -> None:
    """Block or unblock the author of a line, or the player in a seat."""
    blocker = _require_player(blocks.player_at(table, actor))
    subject = reports.subject_of(table, line, seat)
    if subject.player is None:
        raise bad_request(phrase("Only a person or an agent can be blocked"))
    if blocked:
        blocks.block(blocker, subject.player, subject.name)
    else:
        blocks.unblock(blocker, subject.player)


def block_by_name(blocker: str | None, name: str) -> None:
    """Block an account or an agent."""
    blocker, player = _require_player(blocker), names.player_named(name.replace("\0", ""))
    if player is None or player.kind not in (Player.Kind.PERSON, Player.Kind.AGENT):
        raise not_found(phrase("No account or agent has that name"))
    blocks.block(blocker, str(player.pk), player.name)


def remove_block(blocker: str | None, block_id: int) -> None:
    """Remove one entry of the player's list. One that is gone already is no error."""
    blocks.made_by(_require_player(blocker)).filter(pk=block_id).delete()
