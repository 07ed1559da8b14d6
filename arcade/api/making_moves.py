"""Making a move, by HTTP or over a socket."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from arcade.actions.moves import finish_fight, make_move
from arcade.api import parsing, turn_text
from arcade.api.agent_views import caller_view
from arcade.api.endpoints import Call, Text
from arcade.api.fields import Seconds
from arcade.api.replies import MAX_WAIT, Wait
from arcade.api.turn_text import Board, Format
from arcade.background import threads
from arcade.tables import access, gameplay, table_json
from arcade.tables.changes import StepEntry
from arcade.tables.refusal import bad_request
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


def applied(
    table: Table, entries: Sequence[StepEntry], duplicate: bool, view: table_json.ViewJson
) -> Applied:
    """The reply to a move, with the events of its steps that its seat may see."""
    events = table_json.events(table, entries, entries[0].seat)
    return {"ok": True, "duplicate": duplicate, "seq": entries[-1].seq, "events": events, "view": view}


@frozen_dataclass
class ActQuery:
    moves: bool = False
    events: bool = False
    wait: Seconds = 0
    to_the_end: bool = False
    format: Format = "json"
    board: Board = "brief"


_ANY_ACTION: Any = reduce(or_, (game.action_codec.shape for game in GAMES.values()))


async def perform(
    call: Call, raw: Annotated[bytes | str, Move[_ANY_ACTION]], query: ActQuery
) -> Applied | Text | Wait[Applied | Text]:
    """Make a move. A retry with the same `actionId` never applies twice.

    With `wait`, the reply is held until it is your turn again, the game ends or the time passes.

    With `toTheEnd`, an attack in Conquest is rolled until it captures or can go no further. Each roll is a
    step: the reply has the events of them all, and the `seq` of the last.

    `format=text` gives what has happened, the board, your legal moves and the next request. The board leaves
    out the game's fixed map, unless `board=full`.
    """
    table = await call.arrive_to_write()
    access.require_seat(table, call.caller)
    move = parsing.body(move_codec(table.game), raw)
    if query.to_the_end and not table.game.next_attack:
        raise bad_request("Malformed request: toTheEnd: this game has no fights of several rolls")
    first = await make_move(call.caller, call.code, move.action_id, move.expected_seq, move.action)
    made = await finish_fight(call.caller, first) if query.to_the_end else [first]
    table, entries, is_text = made[-1].table, [step.entry for step in made], query.format == "text"

    def reply(newest: Table) -> Applied | Text:
        if is_text:
            return turn_text.http_reply(
                call, newest, min(move.expected_seq, first.entry.seq - 1), query.board
            )
        return applied(newest, entries, first.duplicate, caller_view(call, newest, query.moves, query.events))

    def my_turn_again(newest: Table) -> bool:
        return newest.status == "finished" or newest.needs_move_from(first.entry.seat)

    reads = is_text or query.events
    if not query.wait or my_turn_again(table):
        return await threads.run(reply, table) if reads else reply(table)
    seconds = min(query.wait, MAX_WAIT)
    return Wait(
        table=table, caller=call.caller, until=my_turn_again, seconds=seconds, reply=reply, reads=reads
    )
