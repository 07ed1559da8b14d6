"""What follows an aborted game: those who came wait again, and those who did not wait longer next time."""

from uuid import UUID

from accounts.models import Player
from arcade.matchmaking import inbox
from arcade.matchmaking.models import NoShow, Seek
from arcade.tables import wall_time
from arcade.tables.table import Table

REMEMBERED_SECONDS = 24 * 3600
_WAITS = (0, 0, 60, 300, 900, 1800)
"""The seconds to wait after the latest no-show, by how many are remembered. The first is forgiven."""


def may_be_paired_at(player: Player) -> float:
    recent = player.no_shows.filter(at__gt=wall_time.now() - REMEMBERED_SECONDS)
    times = list(recent.order_by("-at").values_list("at", flat=True)[: len(_WAITS) - 1])
    return times[0] + _WAITS[len(times)] if times else 0


def requeue_after_abort(table: Table) -> None:
    """A seek keeps its id and its age, which puts it at the head of the queue. A leaver's is over."""
    now = wall_time.now()
    absent = [table.seats[number] for number in table.clocks.yet_to_move]
    absent_players = {player for seat in absent for player in (seat.player, seat.credentials.current.browser)}
    leavers = [UUID(seat.player) for seat in table.seats if seat.left and seat.player]
    for seek in Seek.objects.filter(room=table.code).exclude(player__in=leavers):
        seeking_again = Seek.objects.filter(player=seek.player_id, game=seek.game, pace=seek.pace, room=None)
        if str(seek.player_id) in absent_players:
            NoShow.objects.create(player_id=seek.player_id, at=now)
        elif not seeking_again.update(created=seek.created):
            seek.room, seek.paired_at = None, None
            seek.save()
            inbox.post(inbox.event(seek.player_id, "seekResumed", {"seekId": seek.pk, "game": seek.game}))
