"""Opening a room, and what its host does there."""

import json
from typing import Annotated, Any, Literal, TypeAlias

from django.http import HttpRequest
from pydantic import Discriminator, Field
from typing_extensions import TypedDict

from arcade.actions import hosting, opening, rematches
from arcade.api import callers, parsing
from arcade.api.endpoints import Call
from arcade.hosted import seat_offers
from arcade.tables import (
    access,
    presence,
    table_json,
)
from arcade.tables.access import Caller
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from arcade.tables.values.seat import Kind, Seat
from games.codec import LowercaseStr, frozen_dataclass, wire_name
from games.contract import AnyGame
from games.options import Options, Speed
from games.registry import GAMES, find_game

ModelName: TypeAlias = Annotated[str, Field(max_length=200)]


@frozen_dataclass
class SeatPlan:
    kind: Kind
    provider: LowercaseStr | None = None
    model: ModelName | None = None
    effort: LowercaseStr | None = None


@frozen_dataclass
class NewRoom:
    game: LowercaseStr
    seats: Annotated[list[SeatPlan | Kind], Field(max_length=16)] | None = None
    opponent: Literal["houseBot", "open"] | None = None
    config: dict[str, Any] | None = None
    options: dict[str, Any] | None = None


class Created(TypedDict):
    code: str
    hostToken: str
    url: str


def option_names(game: AnyGame) -> list[str]:
    """The names, as on the wire, of the options that a request for this game may give."""
    return [*map(wire_name, game.types.options.__dataclass_fields__), "seats"]


def _options(game: AnyGame, body: NewRoom) -> tuple[Options, int | None]:
    """The game's options, and the number of seats if they give one."""
    config, options = body.config or {}, body.options or {}
    if any(options.get(name, value) != value for name, value in config.items()):
        raise bad_request("config and options are the same thing, and they disagree")
    given = {**config, **options}
    if not set(given) <= set(option_names(game)):
        raise bad_request(f"Unknown option. The options of {game.id} are: {', '.join(option_names(game))}")
    count = given.pop("seats", None)
    if count is not None and (type(count) is not int or count not in game.seats):
        raise bad_request(f"Malformed request: config.seats: expected {' or '.join(map(str, game.seats))}")
    return parsing.body(game.options_codec, json.dumps(given), under="config"), count


def _plan(game: AnyGame, body: NewRoom, count: int | None) -> list[SeatPlan | None]:
    """A plan for each seat, where None stands for a seat that a person or an agent can claim."""
    if body.seats is not None:
        if body.opponent or count not in (None, len(body.seats)):
            raise bad_request("seats says it all: leave out opponent, and any other number of seats")
        return [SeatPlan(kind=seat) if isinstance(seat, str) else seat for seat in body.seats]
    usual = game.default_plan
    if body.opponent:
        count = count or (len(usual) if "hosted" in usual else game.seats[0])
        return [None, *[SeatPlan(kind="hosted") if body.opponent == "houseBot" else None] * (count - 1)]
    return [SeatPlan(kind=usual[min(n, len(usual) - 1)]) for n in range(count or len(usual))]


def _seat(plan: SeatPlan | None, options: Options) -> Seat:
    if plan is None:
        return Seat(kind="agent", any_kind=True)
    if plan.kind != "hosted":
        return Seat(kind=plan.kind)
    return seat_offers.seat_for(plan.provider, plan.model, plan.effort, options.bot_level)


def parse_setup(body: NewRoom) -> tuple[AnyGame, Options, list[Seat]]:
    """The game, options and seats that a request for a room asks for."""
    game = find_game(body.game)
    if game is None:
        raise bad_request(f"Malformed request: game: expected one of {', '.join(GAMES)}")
    options, count = _options(game, body)
    return game, options, [_seat(plan, options) for plan in _plan(game, body, count)]


def created(opened: opening.OpenedTable, request: HttpRequest) -> Created:
    code = opened.table.code
    return {"code": code, "hostToken": opened.host_token, "url": f"{callers.site_url(request)}/r/{code}"}


def create(call: Call, body: NewRoom) -> Created:
    """Open a room. Keep the host token: it starts the game and arranges the seats, but is not a seat.

    Send an agent key as the bearer token, and the room knows which account its host is.
    """
    game, options, seats = parse_setup(body)
    opened = opening.open_table(call.enrol(), game, options, seats)
    return created(opened, call.request)


@frozen_dataclass
class Add:
    op: Literal["add"] = "add"
    kind: Literal["human", "agent", "any"]


@frozen_dataclass
class AddHosted:
    """`replace` also takes a seat that is not open."""

    op: Literal["addHosted", "replace"]
    seat: int | None = None
    provider: LowercaseStr | None = None
    model: ModelName | None = None
    effort: LowercaseStr | None = None


@frozen_dataclass
class FillBots:
    op: Literal["fillBots"] = "fillBots"
    effort: LowercaseStr | None = None


@frozen_dataclass
class OnSeat:
    op: Literal["remove", "kick", "handToBot", "giveBack"]
    seat: int


SeatsOp: TypeAlias = Annotated[Add | AddHosted | FillBots | OnSeat, Discriminator("op")]

_ACTIONS_ON_A_SEAT = {
    "remove": hosting.remove_seat,
    "kick": hosting.kick_player,
    "handToBot": hosting.hand_seat_to_bot,
    "giveBack": hosting.give_seat_back,
}


def _change_seats(caller: Caller, table: Table, body: SeatsOp) -> Table:
    if isinstance(body, Add):
        seat = Seat(kind="human", any_kind=True) if body.kind == "any" else Seat(kind=body.kind)
        return hosting.add_open_seat(caller, table, seat)
    if isinstance(body, OnSeat):
        return _ACTIONS_ON_A_SEAT[body.op](caller, table, body.seat)
    if isinstance(body, FillBots):
        return hosting.fill_open_seats(
            caller, table, seat_offers.house_seat(body.effort or table.options.bot_level)
        )
    hosted = seat_offers.seat_for(body.provider, body.model, body.effort, table.options.bot_level)
    if body.op == "addHosted":
        return hosting.add_hosted_seat(caller, table, hosted, body.seat)
    if body.seat is None:
        raise bad_request("Malformed request: seat: expected number, received undefined")
    return hosting.replace_with_hosted(caller, table, hosted, body.seat)


def seats(call: Call, body: SeatsOp) -> table_json.ViewJson:
    """The host arranges the seats before the start, or hands an absent player's seat to a bot.

    At a table with no host, any player can send `handToBot`.
    """
    if not call.table.has_host and isinstance(body, OnSeat) and body.op == "handToBot":
        return call.view(hosting.hand_seat_to_bot(call.caller, call.table, body.seat))
    # Someone who is not the host is told that first, whatever else is wrong with the body.
    access.require_host(call.table, call.caller, presence.now_at(call.table))
    table = _change_seats(call.caller, call.table, body)
    return table_json.view(table, access.Viewer(None, True), presence.now_at(table))


def start(call: Call) -> table_json.ViewJson:
    """The host starts the game, once every seat is ready. Sending it again changes nothing."""
    return call.view(hosting.start_game(call.caller, call.table))


def end(call: Call) -> table_json.ViewJson:
    """The host ends the game with no winner, in the games that allow it. A seated host takes a loss."""
    return call.view(hosting.end_game(call.caller, call.table))


@frozen_dataclass
class NewSpeed:
    speed: Speed


def speed(call: Call, body: NewSpeed) -> table_json.ViewJson:
    """The host changes the pause before a bot moves."""
    return call.view(hosting.set_speed(call.caller, call.table, body.speed))


class Rematch(TypedDict):
    code: str


def rematch(call: Call) -> Rematch:
    """Open the one rematch of a finished game. The same tokens work there; each seat says ready again.

    In a game of two seats the other seat now moves first, unless the host fixed `first`.
    """
    return {"code": rematches.open_rematch(call.caller, call.table)}
