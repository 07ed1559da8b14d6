"""Deleting an account or an agent: its names and talk go, and other people's matches stay whole."""

from django.db import transaction
from django.db.models import Q

from accounts.models import AgentKey, FormerName, Player, User
from arcade.matches import account_changes
from arcade.matchmaking import account_data
from arcade.people import related_players, reports, sanctions, staff, table_updates
from arcade.people.models import NameLock, PlayerBlock, Report, ReportReceipt
from arcade.tournaments import account_data as tournament_data


def erase(players: list[Player], user: User | None = None) -> None:
    """Erase the players, and delete their account if it is given. Call it outside any transaction."""
    ids = [one for player in players for one in related_players.with_former_guests(player)]
    # The tables first: if this is cut short, the account is still there to ask again.
    table_updates.erase(ids)
    with transaction.atomic():
        sanctions.bar_names(players)
        for player in players:
            account_changes.erase(player)
        tournament_data.erase(ids)
        account_data.erase(ids)
        reports.close(Report.objects.filter(player__in=ids), "The player was deleted")
        PlayerBlock.objects.filter(Q(blocker__in=ids) | Q(blocked__in=ids)).delete()
        ReportReceipt.objects.filter(player__in=ids).delete()
        NameLock.objects.filter(player__in=ids).delete()
        AgentKey.objects.filter(agent__in=ids).delete()
        FormerName.objects.filter(player__in=ids).delete()
        # The empty rows stay, as a game in play still points at them.
        Player.objects.filter(pk__in=ids).update(name="", handle=None, address="", owner=None)
        if user:
            staff.rename_in_log(user.username, "Deleted account")
            user.delete()
