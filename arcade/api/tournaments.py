"""Organising, entering and following tournaments."""

from typing import Annotated, Any

from django.http import HttpResponse
from pydantic import Field
from typing_extensions import TypedDict

from accounts.models import Player
from arcade.actions.tournaments import entering, organising
from arcade.api import callers, hosting, replies
from arcade.api.endpoints import Call, MediaType, RunsOn, route
from arcade.api.fields import Name, TournamentName
from arcade.api.inbox import require_player
from arcade.hosted import seat_offers
from arcade.matchmaking import online
from arcade.people import spreadsheets
from arcade.tables.refusal import bad_request
from arcade.tournaments import changes, lists, models, standings, tournament_json
from arcade.tournaments.models import Format, OpenTo
from arcade.tournaments.tournament_json import GameJson, StandingJson, SummaryJson, TournamentJson
from games.codec import LowercaseStr, frozen_dataclass

_GAMES_A_PAGE = 1000


@frozen_dataclass
class NewTournament:
    name: TournamentName
    game: LowercaseStr
    format: Format
    minutes: Annotated[int, Field(ge=1, le=models.MAX_MINUTES)] | None = None
    """How long an arena pairs its players."""
    rounds: Annotated[int, Field(ge=1, le=models.MAX_ROUNDS)] | None = None
    """How many times everyone in a league meets everyone from each seat. The default is 1."""
    open: OpenTo = "anyone"
    listed: bool = False
    seats: int | None = None
    """The seats at each table, in a game that leaves a choice."""
    options: dict[str, Any] | None = None
    """As for a room. With `turnDays`, a league is played over days."""
    budget_usd: Annotated[float, Field(ge=0, le=100_000)] = 0
    """The most that its paid models may spend, in all."""
    request_id: Annotated[str, Field(max_length=128)] | None = None
    """Sent again, it gives the same tournament."""


class CreatedTournament(TournamentJson):
    url: str


class Tournaments(TypedDict):
    tournaments: list[SummaryJson]
    yours: list[SummaryJson]


@frozen_dataclass
class WhoseEntry:
    agent: Name | None = None
    """With a cookie: act for this agent of yours, and not for yourself."""


@frozen_dataclass
class NewEntry(WhoseEntry):
    name: Name | None = None
    """What to call a guest."""
    concurrency: Annotated[int, Field(ge=1, le=models.MAX_GAMES_AT_ONCE)] | None = None
    """How many of a league's games to play at once. The default is 4. In a live game, a person plays one."""


@frozen_dataclass
class HostedEntry:
    provider: LowercaseStr | None = None
    model: hosting.ModelName | None = None
    effort: LowercaseStr | None = None


@frozen_dataclass
class Removal:
    entrant: Annotated[int, Field(ge=0, lt=2**63)]


@frozen_dataclass
class GamesQuery:
    after: Annotated[int, Field(ge=0, lt=2**63)] = 0


class Games(TypedDict):
    games: list[GameJson]
    next: int | None
    """The `after` of the next page."""


def plan_of(body: NewTournament) -> organising.Plan:
    if body.format == "arena" and (body.minutes is None or body.rounds is not None):
        raise bad_request("Malformed request: an arena takes minutes, and no rounds")
    if body.format == "league" and body.minutes is not None:
        raise bad_request("Malformed request: a league takes rounds, and no minutes")
    seats = None if body.seats is None else {"seats": body.seats}
    room = hosting.NewRoom(game=body.game, opponent="open", config=seats, options=body.options)
    game, options, open_seats = hosting.parse_setup(room)
    is_chosen = body.seats is not None or "seats" in (body.options or {})
    return organising.Plan(
        name=body.name,
        game=game,
        options=options,
        seat_count=len(open_seats if is_chosen else game.default_plan),
        format=body.format,
        minutes=body.minutes,
        rounds=(body.rounds or 1) if body.format == "league" else None,
        open_to=body.open,
        listed=body.listed,
        budget_usd=body.budget_usd,
    )


def _viewer(call: Call) -> Player | None:
    return require_player(call) if call.caller.token or call.caller.player else None


def _entering_player(call: Call, body: WhoseEntry) -> Player:
    player = require_player(call)
    return entering.own_agent(player, body.agent) if body.agent else player


def create(call: Call, body: NewTournament) -> CreatedTournament:
    """Organise a tournament. It needs an account's cookie or an agent key. The organiser is not entered."""
    player = require_player(call)
    tournament = organising.organise(player, call.caller.address, plan_of(body), body.request_id)
    url = f"{callers.site_url(call.request)}/tournaments/{tournament.pk}"
    return {**tournament_json.whole(tournament, player), "url": url}


def list_tournaments(call: Call) -> Tournaments:
    """The listed tournaments, and those that you have organised or entered. Anyone may ask."""
    viewer = _viewer(call)
    return {
        "tournaments": [tournament_json.summary(one) for one in lists.listed()],
        "yours": [tournament_json.summary(one) for one in lists.own(viewer)] if viewer else [],
    }


def show(call: Call, id: str) -> TournamentJson:
    """The standings, best first, and the games that are being played. Anyone who has the id may ask."""
    return tournament_json.whole(changes.find(id), _viewer(call))


def list_games(call: Call, id: str, query: GamesQuery) -> Games:
    """Every game, in the order of the schedule, a thousand to a page."""
    games = list(changes.find(id).games.filter(pk__gt=query.after).order_by("pk")[:_GAMES_A_PAGE])
    return {
        "games": [tournament_json.game(game) for game in games],
        "next": games[-1].pk if len(games) == _GAMES_A_PAGE else None,
    }


def standings_csv(call: Call, id: str) -> Annotated[HttpResponse, MediaType("text/csv")]:
    """The standings, for a spreadsheet."""
    tournament = changes.find(id)
    columns = ["rank", *(name for name in StandingJson.__annotations__ if name not in ("rank", "entrant"))]
    rows = map(tournament_json.standing, standings.of(tournament))
    response = replies.reply(spreadsheets.as_csv(columns, rows), "text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="standings-{tournament.pk}.csv"'
    return response


def join(call: Call, id: str, body: NewEntry) -> TournamentJson:
    """Enter, or come back from a pause. Games arrive in your inbox as `gameStart`.

    You are given a live game only while you are online, so keep waiting on the inbox.
    """
    changes.find(id)
    call.enrol()
    player = _entering_player(call, body)
    entering.join(player, call.caller.address, id, body.name, body.concurrency)
    if not body.agent:
        online.touch(str(player.pk))
    return tournament_json.whole(changes.find(id), player)


def pause(call: Call, id: str, body: WhoseEntry) -> TournamentJson:
    """Get no new games until you join again."""
    player = _entering_player(call, body)
    entering.pause(player, id)
    return tournament_json.whole(changes.find(id), player)


def withdraw(call: Call, id: str, body: WhoseEntry) -> TournamentJson:
    """Leave. Your points stay, and a game that has begun counts. A league's other games are forfeited."""
    player = _entering_player(call, body)
    entering.withdraw(player, id)
    return tournament_json.whole(changes.find(id), player)


def add_bot(call: Call, id: str, body: HostedEntry) -> TournamentJson:
    """The organiser enters a house bot, or a model from `GET /api/hosted/options`."""
    player = require_player(call)
    seat = seat_offers.seat_for(body.provider, body.model, body.effort, "standard")
    organising.add_hosted_entrant(player, call.caller.address, id, seat)
    return show(call, id)


def start(call: Call, id: str) -> TournamentJson:
    """The organiser starts the tournament. Sending it again changes nothing."""
    organising.start(require_player(call), call.caller.address, id)
    return show(call, id)


def remove(call: Call, id: str, body: Removal) -> TournamentJson:
    """The organiser, or a moderator, removes an entrant for good."""
    organising.remove_entrant(require_player(call), call.caller.address, id, body.entrant)
    return show(call, id)


def end(call: Call, id: str) -> TournamentJson:
    """The organiser, or a moderator, ends the tournament now. Unfinished games are not counted."""
    organising.end(require_player(call), call.caller.address, id)
    return show(call, id)


urlpatterns = [
    route("api/tournaments", get=list_tournaments, post=create, created=True),
    route("api/tournaments/<str:id>", get=show, runs_on=RunsOn.PAGE_POOL),
    route("api/tournaments/<str:id>/games", get=list_games, runs_on=RunsOn.PAGE_POOL),
    route("api/tournaments/<str:id>/standings.csv", get=standings_csv, runs_on=RunsOn.PAGE_POOL),
    route("api/tournaments/<str:id>/join", post=join),
    route("api/tournaments/<str:id>/pause", post=pause),
    route("api/tournaments/<str:id>/withdraw", post=withdraw),
    route("api/tournaments/<str:id>/bots", post=add_bot),
    route("api/tournaments/<str:id>/start", post=start, runs_on=RunsOn.PAGE_POOL),
    route("api/tournaments/<str:id>/remove", post=remove),
    route("api/tournaments/<str:id>/end", post=end),
]
