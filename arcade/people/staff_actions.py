"""What staff can do. Each measure reaches open pages at once, and leaves an audit entry."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial, reduce
from itertools import groupby

from accounts.models import Player, User
from arcade.people import guards, related_players, renaming, reports, staff, table_updates
from arcade.people.models import Report, Sanction
from arcade.tables import chat_edits, chat_store, gameplay, models, seating, store, wall_time, writer
from arcade.tables.changes import ChangeResult
from arcade.tables.table import Table
from arcade.tables.values.chat import Voice
from arcade.tables.values.host import Host
from arcade.tables.values.now import Now
from arcade.talk import chat_moderation
from games import play

RECENT = timedelta(days=1)


@dataclass(frozen=True)
class Moderator:
    """A member of staff, and the reason that the audit trail gives for what they do."""

    user: User
    reason: str = ""

    def note(self, action: str, player: Player | None = None, room: str = "") -> None:
        staff.add_audit_entry(self.user, action, player, room, self.reason)

    def may_sanction(self, player: Player) -> bool:
        """Whether this moderator may act against the player. Only an admin may act against staff."""
        owner = related_players.main_player(player).owner
        return self.user.is_superuser or owner is None or not owner.is_staff

    def remove(self, found: list[models.Line]) -> None:
        _remove_lines(found)
        for line in found:
            self.note(f"Removed line {line.number}", line.player, line.room_id)

    def purge(self, player: Player) -> None:
        """Remove the last day's chat lines of the player and of every other player of its account."""
        since = wall_time.moment(wall_time.now()) - RECENT
        found = list(
            models.Line.objects.filter(
                player__in=related_players.all_of_account(player), at__gt=since, removed=False
            )
        )
        _remove_lines(found)
        self.note(f"Purged {len(found)} recent lines", player)

    def sanction(self, player: Player, kind: str, length: timedelta | None) -> None:
        until = wall_time.moment(wall_time.now()) + length if length else None
        Sanction.objects.create(
            kind=kind, player=related_players.main_player(player), until=until, reason=self.reason
        )
        table_updates.mute(related_players.all_of_account(player), unseat=kind == Sanction.Kind.BAN)
        self.note(
            f"{'Banned' if kind == Sanction.Kind.BAN else 'Muted'} {_duration_in_words(length)}", player
        )

    def block(self, address: str, length: timedelta, player: Player | None) -> None:
        until = wall_time.moment(wall_time.now()) + length
        Sanction.objects.create(kind=Sanction.Kind.BLOCK, address=address, until=until, reason=self.reason)
        self.note(f"Blocked an address {_duration_in_words(length)}", player)

    def lift(self, sanction: Sanction) -> None:
        sanction.until = wall_time.moment(wall_time.now())
        sanction.save()
        family = related_players.all_of_account(sanction.player) if sanction.player else []
        if not guards.in_force().filter(player__in=family).exists():
            table_updates.unmute(family)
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
        self.note("Closed a table", room=code)

    def close_report(self, report: Report) -> None:
        reports.close(Report.objects.filter(pk=report.pk))
        self.note(f"Closed report {report.pk}", report.player, report.room)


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
