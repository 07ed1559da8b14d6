"""Making a move, by HTTP or over a socket."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from arcade.actions.moves import make_move
from arcade.api import parsing
from arcade.api.endpoints import Call
from arcade.api.fields import Seconds
from arcade.api.replies import MAX_WAIT, Wait
from arcade.tables import access, gameplay, table_json
from arcade.tables.changes import StepEntry
from arcade.tables.table import Table
from games.codec import Codec, frozen_dataclass
from games.contract import AnyGame
from games.registry import GAMES

A = TypeVar("A")


def _check_action_id(action_id: str) -> str:
    if action_id.startswith(gameplay.SERVER_PREFIXES):
        raise ValueError(f"ids that start with {', '.join(gameplay.SERVER_PREFIXES)} are the server's")
    if not action_id.isprintable():
        raise ValueError("expected printable characters")
    return action_id


@frozen_dataclass
class Move(Generic[A]):
    action_id: Annotated[str, Field(min_length=1, max_length=128), AfterValidator(_check_action_id)]
    expected_seq: Annotated[int, Field(ge=0)]
    action: A


class Applied(TypedDict):
    ok: Literal[True]
    duplicate: bool
    seq: int
    events: list[dict[str, Any]]
    view: table_json.ViewJson


@cache
def move_codec(game: AnyGame) -> Codec[Move[Any]]:
    """The codec of a request for a move, whose `action` depends on the game."""
    return Codec(Move[game.action_codec.shape])  # type: ignore[name-defined]


def applied(table: Table, entry: StepEntry, duplicate: bool, view: table_json.ViewJson) -> Applied:
    """The reply to a move, with the events that its seat may see."""
    events = table_json.events(table, [entry], entry.seat)
    return {"ok": True, "duplicate": duplicate, "seq": entry.seq, "events": events, "view": view}


@frozen_dataclass
class ActQuery:
    moves: bool = False
    wait: Seconds = 0


_ANY_ACTION: Any = reduce(or_, (game.action_codec.shape for game in GAMES.values()))


async def perform(
    call: Call, raw: Annotated[bytes | str, Move[_ANY_ACTION]], query: ActQuery
) -> Applied | Wait[Applied]:
    """Make a move. A retry with the same `actionId` never applies twice.

    With `wait`, the reply is held until it is your turn again, the game ends or the time passes.
    """
    table = await call.arrive_to_write()
    access.require_seat(table, call.caller)
    move = parsing.body(move_codec(table.game), raw)
    table, entry, duplicate = await make_move(
        call.caller, call.code, move.action_id, move.expected_seq, move.action
    )

    def reply(newest: Table) -> Applied:
        return applied(newest, entry, duplicate, call.view(newest, query.moves))

    def my_turn_again(newest: Table) -> bool:
        return newest.status == "finished" or newest.decision_of(entry.seat) is not None

    if not query.wait or my_turn_again(table):
        return reply(table)
    return Wait(
        table=table, caller=call.caller, until=my_turn_again, seconds=min(query.wait, MAX_WAIT), reply=reply
    )
