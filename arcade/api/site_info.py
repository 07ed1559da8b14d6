"""What this server offers: its games, their fixed data, its bots and models, and its listed rooms."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache
from typing import Annotated, Any

import orjson
from django.conf import settings
from django.http import HttpResponse
from typing_extensions import TypedDict

from arcade.api import replies
from arcade.api.endpoints import Call, MediaType
from arcade.hosted import seat_offers, sponsors
from arcade.tables import presence, table_json
from arcade.tables.lobby import listed
from games.codec import Json
from games.contract import AnyGame
from games.registry import GAMES


class GameJson(TypedDict):
    id: str
    name: str
    minSeats: int
    maxSeats: int
    rules: str
    rulesPage: str
    rulesVersion: str
    options: dict[str, dict[str, Any]]


class Games(TypedDict):
    games: list[GameJson]


def option_schemas(game: AnyGame) -> dict[str, Json]:
    """The JSON schema of each option that this server accepts for the game, with this server's bounds."""
    options: dict[str, Json] = deepcopy(_declared_options(game))
    if not game.table_rules.over_days:
        del options["turnDays"]
    if "matchMinutes" in options:
        minutes = options["matchMinutes"]
        minutes["maximum"] = min(minutes["maximum"], settings.ARCADE_MAX_MATCH_MINUTES)
    return options


@cache
def _declared_options(game: AnyGame) -> Json:
    return game.options_codec.adapter.json_schema()["properties"]


def describe(game: AnyGame) -> GameJson:
    options = option_schemas(game)
    return {
        "id": game.id,
        "name": game.name.text,
        "minSeats": game.seats[0],
        "maxSeats": game.seats[-1],
        "rules": f"/rules/{game.id}.md",
        "rulesPage": f"/rules/{game.id}",
        "rulesVersion": game.rules_version,
        "options": {
            name: {k: v for k, v in schema.items() if k != "title"} for name, schema in options.items()
        },
    }


def games(call: Call) -> Games:
    """The games on this server. Each option is described by its JSON schema."""
    return {"games": [describe(game) for game in GAMES.values()]}


def resource(game: AnyGame, make: Callable[[], Json]) -> Callable[[Call], HttpResponse]:
    encoded = cache(lambda: orjson.dumps(make()))

    def serve(call: Call) -> Annotated[HttpResponse, MediaType("application/json")]:
        response = replies.reply(encoded(), "application/json")
        response["Cache-Control"] = "public, max-age=3600"
        return response

    serve.__doc__ = f"Fixed data of {game.name.text}, described in /rules/{game.id}.md."
    return serve


def hosted_options(call: Call) -> seat_offers.Offers:
    """Every provider, model and effort that can be seated here."""
    return seat_offers.offers(sponsors.may_pay(call.caller))


class Lobby(TypedDict):
    rooms: list[table_json.RoomJson]


def lobby(call: Call) -> Lobby:
    """The lobby: up to 24 waiting and 24 running rooms that were opened with the option `listed`.

    A room is shown while someone is there, and a host has at most one of each status. Each has the shape of
    `view.room`, so a seat that you can claim has your kind in its `accepts`.
    """
    tables = [*listed("waiting", 24), *listed("playing", 24)]
    return {"rooms": [table_json.room(table, presence.now_at(table)) for table in tables]}
