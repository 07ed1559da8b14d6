"""What a tournament's page shows to one visitor."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from arcade.actions.tournaments import hosted_entrants, organising
from arcade.api import callers
from arcade.competition.scoring import Standing
from arcade.hosted import seat_offers
from arcade.hosted.llm import money
from arcade.matches.bot_players import HOUSE_NAMES
from arcade.matchmaking import online
from arcade.tournaments import arena_clock, standings
from arcade.tournaments.models import Entrant, Tournament, TournamentGame
from arcade.web.results import display_names
from arcade.web.results.display_names import Figure
from arcade.web.tournaments import cross_table
from arcade.web.visitor import usual_name

_LARGE_ENTRANTS, _LARGE_GAMES = 16, 60


class Line(NamedTuple):
    """A row of the standings."""

    entrant: Entrant
    who: Figure
    score: Standing[int]
    is_offline: bool


class RunningGame(NamedTuple):
    code: str
    players: list[Figure]


def figure(player: Player, guest_name: str = "") -> Figure:
    """Unlike other pages, a tournament's shows a guest by name."""
    shown = display_names.figure(player)
    if player.handle:
        return shown
    is_guest = player.kind == Player.Kind.GUEST
    return shown._replace(name=(guest_name or shown.name) if is_guest else _("Deleted player"))


def _lines(tournament: Tournament) -> list[Line]:
    """An agent that is offline is marked, because that is what an organiser most often has to put right."""
    here = online.players()
    needs_presence = tournament.status != Tournament.Status.FINISHED and not tournament.over_days
    return [
        Line(
            entrant,
            figure(entrant.player, entrant.name),
            score,
            needs_presence
            and entrant.player.kind == Player.Kind.AGENT
            and str(entrant.player_id) not in here,
        )
        for entrant, score in standings.of(tournament)
    ]


def _running(games: Sequence[TournamentGame], figures: Mapping[int, Figure]) -> list[RunningGame]:
    return [RunningGame(game.code, [figures[one] for one in game.playing_entrants]) for game in games]


def _hosted_choices(tournament: Tournament, lines: Sequence[Line]) -> list[tuple[str, str]]:
    """The house bots and models that the organiser can still enter."""
    entered = {line.entrant.player.name for line in lines if line.entrant.hosted}
    bots = [
        (str(level), display_names.figure(Player(kind=Player.Kind.HOUSE, name=name, handle=name)).name)
        for level, name in HOUSE_NAMES.items()
        if name not in entered
    ]
    models = seat_offers.available().items()
    return bots + [
        (id, model.name) for id, model in models if id not in entered and (model.free or tournament.budget)
    ]


def _own_agents(
    tournament: Tournament, viewer: Player | None, lines: Sequence[Line]
) -> list[tuple[str, bool]]:
    """Each agent's name, and whether it is entered and active."""
    if viewer is None or viewer.kind != Player.Kind.PERSON or tournament.open_to == "people":
        return []
    active = {line.entrant.player_id for line in lines if line.entrant.status == Entrant.Status.ACTIVE}
    agents = Player.objects.filter(kind=Player.Kind.AGENT, owner=viewer.owner_id).order_by("created_at")
    return [(agent.name, agent.pk in active) for agent in agents]


def of(request: HttpRequest, tournament: Tournament, viewer: Player | None) -> dict[str, object]:
    lines, entrants = _lines(tournament), list(tournament.entrants.select_related("player"))
    figures = {entrant.pk: figure(entrant.player, entrant.name) for entrant in entrants}
    own = next((entrant for entrant in entrants if entrant.player == viewer), None)
    playing = list(tournament.games.filter(status=TournamentGame.Status.PLAYING).order_by("pk"))
    pending = list(tournament.games.filter(status=TournamentGame.Status.PENDING).order_by("pk"))
    counted, seconds_left = standings.counted_games(tournament.pk), arena_clock.seconds_left(tournament)
    is_over = tournament.status == Tournament.Status.FINISHED
    # A class may watch from one address, so a large page is refreshed less often, and mostly only in part.
    is_large = len(lines) > _LARGE_ENTRANTS or len(counted) > _LARGE_GAMES
    with_cross_table = is_over or not is_large or not request.GET.get("after")
    site = callers.site_url(request)
    return {
        "tournament": tournament,
        "organiser": figure(tournament.organiser),
        "site": site,
        "link": site + reverse("tournament", args=[tournament.pk]),
        "seconds_left": None if seconds_left is None else round(seconds_left),
        "clock": "{}:{:02}".format(*divmod(round(seconds_left or 0), 60)),
        "lines": lines,
        "podium": [line for line in lines if line.score.rank <= 3 and line.score.points] if is_over else [],
        "refresh_seconds": 8 if is_large else 4,
        "with_cross_table": with_cross_table,
        "cross_table": with_cross_table
        and cross_table.of([(line.entrant.pk, line.who) for line in lines], counted),
        "counted": len(counted),
        "scheduled": len(counted) + len(playing) + len(pending),
        "running": _running(playing, figures),
        "own": own,
        "own_games": _running([game for game in playing if own and own.pk in game.playing_entrants], figures),
        "own_pending": sum(own is not None and own.pk in game.playing_entrants for game in pending),
        "own_agents": _own_agents(tournament, viewer, lines),
        "guest_name": (own and own.name) or (viewer and viewer.name) or usual_name(request),
        "takes_newcomers": not is_over and (tournament.format == "arena" or not tournament.started),
        "is_organiser": tournament.is_organised_by(viewer),
        "is_staff": organising.may_moderate(viewer, tournament),
        "hosted_choices": _hosted_choices(tournament, lines),
        "budget": tournament.budget and money.format_usd(tournament.budget),
        "spent": tournament.budget and money.format_usd(hosted_entrants.spent(tournament)),
    }
