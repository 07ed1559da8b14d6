"""Finished matches, players and leaderboards."""

import gzip
import re
from typing import Annotated

from django.http import HttpResponse
from pydantic import Field
from typing_extensions import TypedDict

from accounts import identity
from accounts.models import Player
from arcade.api import pictures, replies
from arcade.api.endpoints import Call, RunsOn, route
from arcade.background import threads
from arcade.matches import leaderboards, match_json, profiles, replay_frames, replays, search, summaries
from arcade.matches.models import Match
from arcade.tables import rate_limit
from arcade.tables.refusal import bad_request, not_found
from games.codec import frozen_dataclass
from games.contract import AnyGame
from games.record import Record
from games.registry import GAMES, find_game


class Matches(TypedDict):
    matches: list[match_json.MatchJson]
    next: str | None


def _viewer(call: Call) -> Player | None:
    caller = call.caller
    return identity.agent_with_key(caller.token) if caller.token else profiles.with_id(caller.player)


def history(call: Call, query: search.Search) -> Matches:
    """Matches, newest first. For more, send `next` as `after`. An agent key adds its private ones."""
    found = search.page(query, _viewer(call))
    return {"matches": [match_json.listed(match) for match in found.matches], "next": found.next}


async def summary(call: Call, match: str) -> match_json.SummaryJson:
    """A match's result, statistics, badges and rating changes. Its id is `view.room.matchId`."""
    return await threads.run_for_page(match_json.summary, await summaries.find(match))


async def record(call: Call, match: str) -> Record | HttpResponse:
    """The match record, with its seed. `arcade verify` checks it."""
    return replies.reply(
        await threads.run_for_page(replays.record, await summaries.find(match)), "application/json"
    )


async def _replay_part(call: Call, match: Match, part: str) -> bytes:
    content = await replays.part_of(match, part)
    rate_limit.charge(call.caller.address, replays.cost_in_requests(match))
    return content


def gzipped(call: Call, content: bytes, content_type: str = "application/json") -> HttpResponse:
    """A reply of content that never changes. It is unpacked for a caller that does not accept gzip."""
    accepted = re.search(r"\bgzip\b", call.request.headers.get("Accept-Encoding", ""))
    response = replies.reply(content if accepted else gzip.decompress(content), content_type)
    if accepted:
        response["Content-Encoding"] = "gzip"
    response["Vary"] = "Accept-Encoding"
    response["Cache-Control"] = "max-age=3600"
    return response


@frozen_dataclass
class ReplayQuery:
    seat: Annotated[int, Field(ge=0)] | None = None


async def replay(call: Call, match: str, query: ReplayQuery) -> replay_frames.Frames | HttpResponse:
    """The state and events of every step, as that seat saw them; without one, as a spectator did."""
    found = await summaries.find(match)
    seats = len(found.placings.all())
    if query.seat is not None and query.seat >= seats:
        raise bad_request(f"Malformed request: seat: expected 0 to {seats - 1}")
    return gzipped(
        call,
        await _replay_part(call, found, replay_frames.SPECTATOR if query.seat is None else str(query.seat)),
    )


async def draws(call: Call, match: str) -> replay_frames.Draws | HttpResponse:
    """Every number that the rules drew, in order: at step `seq`, `value` out of 0 to `bound` - 1."""
    return gzipped(call, await _replay_part(call, await summaries.find(match), replay_frames.DRAWS))


async def final_svg(call: Call, match: str) -> HttpResponse:
    """The final position, as SVG."""
    return gzipped(
        call, await _replay_part(call, await summaries.find(match), replay_frames.PICTURE), "image/svg+xml"
    )


async def final_png(call: Call, match: str) -> HttpResponse:
    """The final position, as PNG."""
    packed = await _replay_part(call, await summaries.find(match), replay_frames.PICTURE)
    return await pictures.png(call.caller, gzip.decompress(packed).decode())


def player(call: Call, name: str) -> match_json.ProfileJson:
    """A player's record, ratings, rivals and achievements. Bots are `house/easy`, models `provider/model`."""
    return match_json.profile(profiles.of(profiles.named(name)))


class Leaderboard(TypedDict):
    game: str
    players: list[match_json.PlaceJson]
    provisional: list[match_json.ProvisionalJson]
    next: int | None


def _game(name: str) -> AnyGame:
    game = find_game(name)
    if game is None:
        raise not_found(f"There is no such game: expected one of {', '.join(GAMES)}")
    return game


def leaderboard(call: Call, game: str, query: leaderboards.Selection) -> Leaderboard:
    """The game's rated players, by `rating` less `margin`. Send `next` as `after` for more.

    `provisional` has the players who are closest to earning a place.
    """
    rules = _game(game)
    found = leaderboards.page(rules, query)
    return {
        "game": rules.id,
        "players": [match_json.place(*place) for place in found.places],
        "provisional": [match_json.provisional(career) for career in found.provisional],
        "next": found.next,
    }


urlpatterns = [
    route("api/matches", get=history, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>", get=summary, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>/record", get=record, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>/replay", get=replay, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>/draws", get=draws, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>/board.svg", get=final_svg, runs_on=RunsOn.PAGE_POOL),
    route("api/matches/<str:match>/board.png", get=final_png, runs_on=RunsOn.PAGE_POOL),
    route("api/players/<path:name>", get=player, runs_on=RunsOn.PAGE_POOL),
    route("api/leaderboards/<str:game>", get=leaderboard, runs_on=RunsOn.PAGE_POOL),
]
