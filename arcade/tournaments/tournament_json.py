"""Tournaments as the API shows them."""

from typing import Any, Literal, cast

from typing_extensions import TypedDict

from accounts.models import Player
from arcade.tables import wall_time
from arcade.tournaments import arena_clock, standings
from arcade.tournaments.models import Entrant, Format, OpenTo, Tournament, TournamentGame

_MICROS_A_DOLLAR = 1_000_000
_DECIMALS = 3


class SummaryJson(TypedDict):
    id: str
    name: str
    organiser: str
    game: str
    format: Format
    minutes: int | None
    rounds: int | None
    open: OpenTo
    listed: bool
    seats: int
    options: dict[str, Any]
    budgetUsd: float
    status: Literal["waiting", "playing", "finished"]
    endedBy: str | None
    """`organiser`, `staff` or `expiry`, if it was ended early."""
    createdAt: str
    startedAt: str | None
    finishedAt: str | None


class StandingJson(TypedDict):
    entrant: int
    name: str
    kind: str
    status: str
    """`active`, `paused` or `withdrawn`."""
    rank: int
    points: float
    played: int
    """It includes the games that were won or lost by default."""
    wins: int
    draws: int
    losses: int
    headToHead: float
    sonnebornBerger: float
    trophy: int | None


class GameJson(TypedDict):
    id: int
    status: str
    """`pending`, `playing`, `counted` or `void`."""
    entrants: list[int]
    """In the order of the seats, as are `ranks` and `points`."""
    forfeited: list[int]
    ranks: list[int]
    points: list[float]
    code: str | None
    """The room, while the game is being played."""
    matchId: str | None


class EntryJson(TypedDict):
    entrant: int
    status: str
    reason: str | None
    """Why, if you did not choose that status: `noShow`, `organiser`, `staff` or `banned`."""
    rooms: list[str]
    """The codes of your games that are being played."""


class TournamentJson(SummaryJson):
    secondsLeft: int | None
    """How much longer a running arena pairs its players."""
    standings: list[StandingJson]
    gamesCounted: int
    gamesPending: int
    playing: list[GameJson]
    you: EntryJson | None


def name_of(player: Player) -> str:
    return player.name or (
        "Guest" if player.kind == Player.Kind.GUEST and not player.successor_id else "Deleted player"
    )


def summary(tournament: Tournament) -> SummaryJson:
    return {
        "id": tournament.pk,
        "name": tournament.name or "Tournament",
        "organiser": name_of(tournament.organiser),
        "game": tournament.game,
        "format": cast(Format, tournament.format),
        "minutes": tournament.minutes,
        "rounds": tournament.rounds,
        "open": cast(OpenTo, tournament.open_to),
        "listed": tournament.listed,
        "seats": tournament.seat_count,
        "options": tournament.options,
        "budgetUsd": tournament.budget / _MICROS_A_DOLLAR,
        "status": cast(Literal["waiting", "playing", "finished"], str(tournament.status)),
        "endedBy": tournament.ended_by or None,
        "createdAt": wall_time.iso(tournament.created),
        "startedAt": wall_time.iso(tournament.started) if tournament.started else None,
        "finishedAt": wall_time.iso(tournament.finished) if tournament.finished else None,
    }


def standing(row: standings.Row) -> StandingJson:
    entrant, score = row
    return {
        "entrant": entrant.pk,
        "name": entrant.name or name_of(entrant.player),
        "kind": entrant.player.kind,
        "status": entrant.status,
        "rank": score.rank,
        "points": round(score.points, _DECIMALS),
        "played": score.played,
        "wins": score.wins,
        "draws": score.draws,
        "losses": score.losses,
        "headToHead": round(score.head_to_head, _DECIMALS),
        "sonnebornBerger": round(score.sonneborn_berger, _DECIMALS),
        "trophy": entrant.trophy,
    }


def game(stored: TournamentGame) -> GameJson:
    points = standings.results_of([stored])[0].points().values() if stored.ranks else ()
    return {
        "id": stored.pk,
        "status": stored.status,
        "entrants": stored.entrants,
        "forfeited": stored.forfeited,
        "ranks": stored.ranks,
        "points": [round(float(one), _DECIMALS) for one in points],
        "code": stored.code or None,
        "matchId": (stored.status == TournamentGame.Status.COUNTED and stored.match_id) or None,
    }


def _entry(entrant: Entrant, playing: list[TournamentGame]) -> EntryJson:
    return {
        "entrant": entrant.pk,
        "status": entrant.status,
        "reason": entrant.reason or None,
        "rooms": [one.code for one in playing if entrant.pk in one.playing_entrants],
    }


def whole(tournament: Tournament, viewer: Player | None) -> TournamentJson:
    playing = list(tournament.games.filter(status=TournamentGame.Status.PLAYING).order_by("pk"))
    own = tournament.entrants.filter(player=viewer).first() if viewer else None
    left = arena_clock.seconds_left(tournament)
    return {
        **summary(tournament),
        "secondsLeft": None if left is None else round(left),
        "standings": [standing(row) for row in standings.of(tournament)],
        "gamesCounted": tournament.games.filter(status=TournamentGame.Status.COUNTED).count(),
        "gamesPending": tournament.games.filter(status=TournamentGame.Status.PENDING).count(),
        "playing": [game(one) for one in playing],
        "you": _entry(own, playing) if own else None,
    }
