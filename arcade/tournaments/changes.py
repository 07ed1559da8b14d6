"""The transactions in which a tournament changes, and the changes that several use cases share.

They hold matchmaking's lock, because most of them post to an inbox. A game's room, its row and its
`gameStart` commit together, as do its result and its status, so a killed process leaves nothing half done.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db.models import F

from arcade.matchmaking import inbox
from arcade.matchmaking.lock import locked
from arcade.tables import wall_time
from arcade.tables.refusal import not_found
from arcade.tournaments import standings
from arcade.tournaments.models import Entrant, Tournament, TournamentGame
from games.phrases import phrase
from games.registry import GAMES

_PODIUM = 3


class Outdated(Exception):
    """The tournament has changed since it was read, so what was decided from that reading is dropped."""


def find(tournament_id: str) -> Tournament:
    """It also takes a link to the tournament's page."""
    wanted = tournament_id.strip().lower().rstrip("/").rpartition("/")[2]
    found = Tournament.objects.filter(pk=wanted, game__in=GAMES).select_related("organiser")
    tournament = found.first() if wanted.isalnum() else None
    if tournament is None:
        raise not_found(phrase("There is no tournament with that id"))
    return tournament


@contextmanager
def changing(tournament_id: str) -> Iterator[Tournament]:
    """A transaction, and the tournament as it is stored at its start."""
    with locked():
        tournament = find(tournament_id)
        tournament.revision += 1
        tournament.save(update_fields=["revision"])
        yield tournament


@contextmanager
def if_unchanged(tournament: Tournament) -> Iterator[None]:
    """A transaction for a change that was worked out without the lock. It may raise `Outdated`."""
    with locked():
        stored = Tournament.objects.filter(pk=tournament.pk, revision=tournament.revision)
        if not stored.update(revision=F("revision") + 1):
            raise Outdated
        yield
    tournament.revision += 1


def tell_entrants(tournament: Tournament, event_type: str) -> None:
    readers = tournament.entrants.filter(hosted__isnull=True, status__in=Entrant.STILL_IN)
    data = {"tournamentId": tournament.pk, "game": tournament.game}
    inbox.post(
        *(inbox.event(player, event_type, data) for player in readers.values_list("player", flat=True))
    )


def set_status(entrant: Entrant, status: str, reason: str = "") -> None:
    """A `reason` means that the entrant did not ask for this, and so it is told."""
    entrant.status, entrant.reason = status, reason
    entrant.save(update_fields=["status", "reason"])
    if reason and not entrant.hosted:
        data: Mapping[str, str] = {"tournamentId": entrant.tournament_id, "status": status, "reason": reason}
        inbox.post(inbox.event(entrant.player_id, "tournamentEntry", data))


def finish(tournament: Tournament, ended_by: str = "") -> None:
    """Fix the standings and give the trophies. A game that is still on goes on, and is not counted."""
    unfinished = (TournamentGame.Status.PENDING, TournamentGame.Status.PLAYING)
    tournament.games.filter(status__in=unfinished).update(status=TournamentGame.Status.VOID, code="")
    tournament.status, tournament.ended_by = Tournament.Status.FINISHED, ended_by
    tournament.finished = wall_time.now()
    tournament.save(update_fields=["status", "ended_by", "finished"])
    rows = standings.of(tournament)
    # Like a rating, a trophy cannot be won among one account's own players, or with no game played.
    sides = {row.entrant.player.owner_id or row.entrant.player_id for row in rows if row.score.played}
    played = tournament.games.filter(status=TournamentGame.Status.COUNTED).exclude(match_id="")
    if ended_by != "staff" and len(sides) > 1 and played.exists():
        for entrant, score in rows:
            if score.rank <= _PODIUM and score.points:
                Entrant.objects.filter(pk=entrant.pk).update(trophy=score.rank)
    tell_entrants(tournament, "tournamentEnd")
