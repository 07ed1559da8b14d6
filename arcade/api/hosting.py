"""Opening a room, and what its host does there."""

import json
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Discriminator, Field
from typing_extensions import TypedDict

from accounts.tokens import digest, new_token
from arcade.api import callers, parsing
from arcade.api.endpoints import Call
from arcade.hosted import seat_offers, sponsors
from arcade.matches import ratings
from arcade.tables import (
    access,
    gameplay,
    owners,
    presence,
    rooms,
    seat_control,
    seating,
    table_json,
)
from arcade.tables.access import Caller
from arcade.tables.changes import Change
from arcade.tables.refusal import bad_request, forbidden
from arcade.tables.table import Table
from arcade.tables.values.seat import Kind, Seat
from games.codec import LowercaseStr, frozen_dataclass, wire_name
from games.contract import AnyGame
from games.options import Options, Speed
from games.phrases import phrase
from games.registry import GAMES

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


def game_named(name: str) -> AnyGame | None:
    return GAMES.get(name) or next((game for game in GAMES.values() if name in game.aliases), None)


def option_names(game: AnyGame) -> list[str]:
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
    """None stands for a seat that either kind of player can claim."""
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


def create(call: Call, body: NewRoom) -> Created:
    """Open a room. Keep the host token: it starts the game and arranges the seats, but is not a seat.

    Send an agent key as the bearer token, and the room knows which account its host is.
    """
    game = game_named(body.game)
    if game is None:
        raise bad_request(f"Malformed request: game: expected one of {', '.join(GAMES)}")
    options, count = _options(game, body)
    seats = tuple(_seat(plan, options) for plan in _plan(game, body, count))
    token = new_token("host")
    sponsors.opening(call.caller, digest(token), seats)
    caller = call.enrol()
    code = rooms.create(caller, game, options, seats, digest(token), callers.player_of(caller)).code
    return {"code": code, "hostToken": token, "url": f"{callers.site_url(call.request)}/r/{code}"}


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


def _arrangement(caller: Caller, table: Table, body: SeatsOp) -> Change:
    if isinstance(body, Add):
        return seating.add(Seat(kind="human", any_kind=True) if body.kind == "any" else Seat(kind=body.kind))
    if isinstance(body, OnSeat):
        return seating.remove(body.seat) if body.op == "remove" else seating.kick(body.seat)
    if isinstance(body, FillBots):
        return seating.fill(seat_offers.house_seat(body.effort or table.options.bot_level))
    hosted = seat_offers.seat_for(body.provider, body.model, body.effort, table.options.bot_level)
    sponsors.require(table, caller, [hosted])
    if body.op == "addHosted":
        return seating.add_hosted(hosted, body.seat)
    if body.seat is None:
        raise bad_request("Malformed request: seat: expected number, received undefined")
    return seating.replace_with(hosted, body.seat)


def seats(call: Call, body: SeatsOp) -> table_json.ViewJson:
    """The host arranges the seats before the start, or hands an offline seat to a bot during the game."""
    access.require_host(call.table, call.caller, presence.now_at(call.table))
    if isinstance(body, OnSeat) and body.op in ("handToBot", "giveBack"):
        change = (seat_control.hand_to_bot if body.op == "handToBot" else seat_control.give_back)(
            call.caller, body.seat
        )
    else:
        change = seating.by_host(call.caller, _arrangement(call.caller, call.table, body))
    table = call.write(change)
    return table_json.view(table, access.Viewer(None, True), presence.now_at(table))


def start(call: Call) -> table_json.ViewJson:
    """The host starts the game, once every seat is ready. Sending it again changes nothing."""
    if call.table.status == "waiting":
        sponsors.require(call.table, call.caller, call.table.seats)
    return call.view(rooms.start(call.code, call.caller))


def end(call: Call) -> table_json.ViewJson:
    """The host ends the game with no winner, in the games that allow it. A seated host takes a loss."""
    table = call.table
    gameplay.require_may_end(table, call.caller, presence.now_at(table))
    known = owners.at(table)
    host_seats = known.host_seats(table)
    if not host_seats and not known.host_accounts(table) and ratings.is_at_stake(table):
        # An unknown host may be the player who is losing.
        raise forbidden(
            phrase("Only a host who opened the room signed in, or with an agent key, can end a rated match")
        )
    return call.view(call.write(gameplay.end(call.caller, host_seats)))


@frozen_dataclass
class NewSpeed:
    speed: Speed


def speed(call: Call, body: NewSpeed) -> table_json.ViewJson:
    """The host changes the pause before a bot moves."""
    return call.view(call.write(seat_control.set_speed(call.caller, body.speed)))


class Rematch(TypedDict):
    code: str


def rematch(call: Call) -> Rematch:
    """Open the one rematch of a finished game. The same tokens work there; each seat says ready again."""
    call.arrive(fresh=False)
    return {"code": rooms.rematch(call.code, call.caller).rematch or ""}
