"""What staff can do. Each measure reaches open pages at once, and leaves an audit entry."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial, reduce
from itertools import groupby

from django.db.models import Q

from accounts.models import Player, User
from arcade.people import related_players, renaming, reports, sanction_expiry, sanctions, staff, table_updates
from arcade.people.models import AuditEntry, Report, Sanction
from arcade.tables import chat_edits, chat_store, gameplay, models, seating, store, wall_time, writer
from arcade.tables.changes import ChangeResult
from arcade.tables.table import Table
from arcade.tables.values.chat import Voice
from arcade.tables.values.host import Host
from arcade.tables.values.time_and_presence import Now
from arcade.talk import chat_moderation
from arcade.tournaments import account_data as tournament_data
from games import play

RECENT = timedelta(days=1)
_CLOSED_A_TABLE = "Closed a table"


@dataclass(frozen=True)
class Moderator:
    """A member of staff, and the reason that the audit trail gives for what they do."""

    user: User
    reason: str = ""
    done: list[str] = field(default_factory=list)
    """The measures taken so far, which become the outcome of a report."""

    def note(self, action: str, player: Player | None = None, room: str = "") -> None:
        staff.add_audit_entry(self.user, action, player, room, self.reason)
        self.done.append(action)

    def may_sanction(self, player: Player) -> bool:
        """Whether this moderator may act against the player. Only an admin may act against staff."""
        owner = related_players.main_player(player).owner
        return self.user.is_superuser or owner is None or not owner.is_staff

    def may_remove(self, line: models.Line) -> bool:
        return line.player is None or self.may_sanction(line.player)

    def may_close(self, table: Table) -> bool:
        players = filter(None, {*table.host_players, *(seat.player for seat in table.seats)})
        return all(map(self.may_sanction, Player.objects.filter(pk__in=list(players))))

    def remove(self, found: list[models.Line]) -> None:
        _remove_lines(found)
        for line in found:
            self.note(f"Removed line {line.number}", line.player, line.room_id)

    def purge(self, player: Player) -> None:
        """Remove the last day's chat lines of the player and of every other player of its account."""
        since = wall_time.moment(wall_time.now()) - RECENT
        said = models.Line.objects.filter(player__in=related_players.all_of_account(player)).exclude(
            kind="system"
        )
        found = list(said.filter(at__gt=since, removed=False))
        _remove_lines(found)
        self.note(f"Purged {len(found)} recent lines", player)

    def _impose(self, length: timedelta | None, shown: bool = True, **fields: object) -> Sanction:
        until = wall_time.moment(wall_time.now()) + length if length else None
        return Sanction.objects.create(until=until, reason=self.reason, reason_is_shown=shown, **fields)

    def sanction(self, player: Player, kind: str, length: timedelta | None) -> Sanction:
        """Mute or ban a person, for good if there is no length."""
        sanction = self._impose(length, kind=kind, player=related_players.main_player(player))
        family, is_ban = related_players.all_of_account(player), kind == Sanction.Kind.BAN
        if is_ban:
            table_updates.unlist_rooms(family)
            tournament_data.unlist(family)
        table_updates.mute(family, unseat=is_ban)
        self.note(f"{'Banned' if is_ban else 'Muted'} {_duration_in_words(length)}", player)
        return sanction

    def block(self, address: str, length: timedelta, player: Player, came_with: Sanction | None) -> None:
        """Other people share the address, so they are not shown the reason for someone's mute or ban."""
        self._impose(
            length, came_with is None, kind=Sanction.Kind.BLOCK, address=address, came_with=came_with
        )
        self.note(f"Blocked an address {_duration_in_words(length)}", player)

    def lift(self, sanction: Sanction) -> None:
        """End a sanction, with the address block that came with it and its copies for browsers."""
        ending = sanctions.in_force().filter(Q(pk=sanction.pk) | Q(came_with=sanction))
        players = [one.player for one in ending if one.player]
        if not ending.update(until=wall_time.moment(wall_time.now())):
            return
        sanctions.forget_barred_names()
        sanction_expiry.unmute_unless_sanctioned(players)
        self.note(f"Lifted a {sanction.kind}", sanction.player)

    def rename(self, player: Player, name: str) -> None:
        player = player.successor or player
        renaming.by_moderator(player, name)
        self.note("Renamed", player)

    def close_table(self, code: str) -> None:
        """End a table's game with no winner and stop its talk. A room that has not started is deleted."""

        def change(table: Table, now: Now) -> ChangeResult | Table:
            if table.status == "waiting":
                # Open pages see this at once, and the deletion only at their next heartbeat.
                table = reduce(seating.reopened, range(len(table.seats)), table)
            # With no host, nobody can lift the mutes or start a rematch.
            seats = tuple(replace(seat, voice=Voice(muted=True)) for seat in table.seats)
            table = replace(table, seats=seats, host=Host(opened_by=table.host.opened_by))
            return (
                gameplay.stop(table, play.End(reason="closed"), now) if table.status == "playing" else table
            )

        table = writer.write(code, change).table
        if table.status == "waiting":
            store.delete(table)
        self.note(_CLOSED_A_TABLE, room=code)

    def close_report(self, report: Report) -> None:
        rows = Report.objects.filter(pk=report.pk)
        reports.close(rows, "; ".join(self.done) or "No measure taken")
        rows.update(closed_by=self.user)
        self.note(f"Closed report {report.pk}", report.player, report.room)


def was_closed(code: str) -> bool:
    """Whether the staff closed that room. One that had not started is gone, but for its audit entry."""
    return AuditEntry.objects.filter(room=code, action=_CLOSED_A_TABLE).exists()


def _remove_lines(found: list[models.Line]) -> None:
    for code, together in groupby(
        sorted(found, key=lambda line: line.room_id), key=lambda line: line.room_id
    ):
        ids = [line.number for line in together]
        with table_updates.unless_deleted():
            chat_edits.write(
                code, partial(chat_store.numbered, line_ids=ids), partial(chat_moderation.remove, ids)
            )


def _duration_in_words(length: timedelta | None) -> str:
    if length is None:
        return "for good"
    return f"for {length.days} d" if length.days else f"for {length.seconds // 3600} h"
