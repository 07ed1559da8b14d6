"""What signing in, renaming, exporting, deleting and a ban do with a player's tournaments."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import F

from accounts.models import Player
from arcade.matchmaking.lock import locked
from arcade.tournaments import changes, standings, tournament_json
from arcade.tournaments.models import Entrant, Tournament
from games.codec import Json


def adopt(guest: Player, person: Player) -> None:
    """Give the account its guest's entries. Where the account has entered too, the guest's is withdrawn."""
    with locked():
        Tournament.objects.filter(entrants__player=guest).update(revision=F("revision") + 1)
        guest.entries.update(guest_name="")
        guest.entries.exclude(tournament__in=person.entries.values("tournament")).update(player=person)
        _withdraw([guest.pk])


def export(player: Player) -> Json:
    entered = Tournament.objects.filter(entrants__player=player).order_by("created")
    organised = player.organised.order_by("created")
    return {
        "tournamentsOrganised": [tournament_json.summary(one) for one in organised],
        "tournamentsEntered": [_entry(one, player) for one in entered],
    }


def _entry(tournament: Tournament, player: Player) -> Json:
    rows = (tournament_json.standing(row) for row in standings.of(tournament) if row.entrant.player == player)
    return {**tournament_json.summary(tournament), "standing": next(rows, {"status": Entrant.Status.REMOVED})}


def erase(players: Collection[UUID]) -> None:
    """An entry stays, with no name, so that the others' results are whole. A running tournament goes on."""
    with locked():
        organised = Tournament.objects.filter(organiser__in=players)
        for tournament in organised.filter(status=Tournament.Status.WAITING):
            changes.finish(tournament, "organiser")
        organised.update(name="", listed=False, revision=F("revision") + 1)
        Tournament.objects.filter(entrants__player__in=players).update(revision=F("revision") + 1)
        Entrant.objects.filter(player__in=players).update(guest_name="")
        _withdraw(players)


def rename_guest(guest: Player) -> None:
    """Show the name that a moderator has given the guest, in place of those that it joined under."""
    with locked():
        Tournament.objects.filter(entrants__player=guest).update(revision=F("revision") + 1)
        guest.entries.update(guest_name=guest.name)


def _withdraw(players: Collection[UUID]) -> None:
    entries = Entrant.objects.filter(player__in=players)
    entries.filter(tournament__started=None).delete()
    running = entries.filter(tournament__status=Tournament.Status.PLAYING, status__in=Entrant.STILL_IN)
    running.update(status=Entrant.Status.WITHDRAWN, reason="")


def unlist(organisers: Collection[UUID]) -> None:
    """Take a banned player's tournaments off the public list."""
    with locked():
        Tournament.objects.filter(organiser__in=organisers).update(listed=False, revision=F("revision") + 1)
