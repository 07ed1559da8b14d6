"""Which entrants are ready to play, and how many more games each can take just now."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef

from accounts.models import AgentKey
from arcade.matchmaking import online
from arcade.matchmaking.lock import locked
from arcade.people import related_players, sanctions
from arcade.people.models import Sanction
from arcade.tables import downtime, over_days, uptime, wall_time
from arcade.tables.models import Seat
from arcade.tables.refusal import Refusal
from arcade.tournaments.models import Entrant, Tournament, TournamentGame
from games.registry import GAMES

ABSENT_AFTER_SECONDS = 60
_REST_SECONDS = 8
"""A person gets this long to look at a result before their next game."""
_SIGHTING_LASTS = 10


def banned(entrants: Sequence[Entrant]) -> list[Entrant]:
    bans = sanctions.in_force().filter(kind=Sanction.Kind.BAN)
    if not bans.exists():
        return []
    families = related_players.families([entrant.player_id for entrant in entrants])
    members = {UUID(member) for family in families.values() for member in family}
    under_a_ban = bans.filter(player__in=members).values_list("player", flat=True)
    ids = set(map(str, under_a_ban))
    return [entrant for entrant in entrants if families[str(entrant.player_id)] & ids]


def ready(tournament: Tournament, entrants: Sequence[Entrant]) -> list[Entrant]:
    """The active entrants who would hear of a new game, and are not busy outside the tournament."""
    active = [entrant for entrant in entrants if entrant.status == Entrant.Status.ACTIVE]
    players = [entrant.player_id for entrant in active]
    with_keys = set(AgentKey.objects.filter(agent__in=players).values_list("agent", flat=True))
    able = [
        entrant for entrant in active if entrant.hosted or entrant.is_person or entrant.player_id in with_keys
    ]
    if tournament.over_days:
        return able
    own = tournament.games.filter(status=TournamentGame.Status.PLAYING, code=OuterRef("room"))
    paired = Seat.objects.filter(
        player__in=players, room__status="playing", room__over_days=False, room__address=""
    )
    busy = set(paired.filter(~Exists(own), room__game__in=GAMES).values_list("player", flat=True))
    here = online.players()
    return [
        entrant
        for entrant in able
        if entrant.hosted
        or (str(entrant.player_id) in here and not (entrant.is_person and entrant.player_id in busy))
    ]


def note_sightings(entrants: Sequence[Entrant]) -> None:
    """Store that they are ready, so that an absence is measured alike by every process."""
    now = wall_time.now()
    if stale := [entrant.pk for entrant in entrants if now - entrant.seen_at > _SIGHTING_LASTS]:
        with locked():
            Entrant.objects.filter(pk__in=stale).update(seen_at=now)


def seconds_away(entrant: Entrant) -> float:
    """For an entrant who is not ready. Neither the site's downtime nor the entrant's last game counts."""
    since = max(entrant.seen_at + _SIGHTING_LASTS, entrant.free_since)
    return downtime.reachable_seconds(since, wall_time.now(), uptime.monitor.current_outages())


def _is_at_cap_over_days(entrant: Entrant) -> bool:
    try:
        over_days.require_may_join(str(entrant.player_id))
    except Refusal:
        return True
    return False


def free_slots(
    tournament: Tournament, ready_entrants: Sequence[Entrant], playing: Sequence[TournamentGame]
) -> dict[int, int]:
    running = Counter(entrant for game in playing for entrant in game.playing_entrants)

    def games_at_once(entrant: Entrant) -> int:
        if entrant.is_person and not tournament.over_days:
            is_first_game = entrant.free_since == tournament.started
            return int(is_first_game or wall_time.now() - entrant.free_since >= _REST_SECONDS)
        if tournament.over_days and not entrant.hosted and _is_at_cap_over_days(entrant):
            return 0
        return 1 if tournament.format == "arena" else entrant.games_at_once

    return {entrant.pk: games_at_once(entrant) - running[entrant.pk] for entrant in ready_entrants}
