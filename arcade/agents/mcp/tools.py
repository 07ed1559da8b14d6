"""The MCP tools. Each parses its arguments, calls an action or reads a table, and shows the result."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult
from pydantic import Field

from accounts.tokens import digest
from arcade.actions.hosting import start_game as start_hosted_game
from arcade.actions.opening import open_table
from arcade.actions.seats import claim_seat, leave_seat, set_draw_offer
from arcade.actions.talk import post_line
from arcade.agents.mcp import endpoint, tool_replies
from arcade.agents.mcp.tool_replies import Joined, Scene, as_result
from arcade.api import agent_guides, hosting, making_moves, parsing, seats, site_info, watching
from arcade.api.endpoints import Call
from arcade.api.errors import refusal_for
from arcade.api.fields import After
from arcade.api.replies import Wait
from arcade.background import threads
from arcade.live import long_polls
from arcade.tables import store
from arcade.tables.access import Caller
from arcade.tables.refusal import bad_request
from games.codec import Codec
from games.registry import GAMES

T = TypeVar("T")

Ctx: TypeAlias = Context[Any, Any]
Room: TypeAlias = Annotated[str, Field(description="The room's link, or its six-character code.")]
Token: TypeAlias = Annotated[str, Field(description="Your seat's token, from join_table.")]
Watcher: TypeAlias = Annotated[
    str | None, Field(description="Your seat's token. Without it you are a spectator.")
]
Seconds: TypeAlias = Annotated[float, Field(ge=0, le=50, description="The longest to wait for your turn.")]
Shown: TypeAlias = Annotated[CallToolResult, Scene]

# Many clients abandon a call after 30 seconds or less.
_USUAL_WAIT = 20
_NEW_ROOM: Codec[hosting.NewRoom] = Codec(hosting.NewRoom)
_NEW_CLAIM: Codec[seats.NewClaim] = Codec(seats.NewClaim)


def _connection(ctx: Ctx) -> Call:
    """The HTTP request that carries the tool call. Its caller is nobody, or an agent by its key."""
    call: Call = ctx.request_context.request.scope[endpoint.CALL]  # type: ignore[union-attr]
    return call


def _call_at(ctx: Ctx, room: str, token: str | None) -> Call:
    """This request, addressed to the room and with the token that the tool's arguments name."""
    base = _connection(ctx)
    caller = Caller(address=base.caller.address, token=digest(token.strip()) if token else None)
    return Call(caller, base.request, store.clean_code(endpoint.room_code(room)))


@contextmanager
def _refusals_as_tool_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        refusal = refusal_for(error)
        advice = " Call look to see the table as it is now." if refusal.status == 409 else ""
        raise ToolError(f"{refusal.code}: {refusal.message.rstrip('.')}.{advice}") from None


async def _run(work: Callable[[], T | Wait[T]]) -> T:
    with _refusals_as_tool_errors():
        return await long_polls.finish(await threads.run(work))


async def _show(ctx: Ctx, room: str, token: str | None, after: int | None = None) -> CallToolResult:
    return as_result(await _run(lambda: tool_replies.scene(_call_at(ctx, room, token), after)))


async def list_games(ctx: Ctx) -> dict[str, Any]:
    """The games on this server with their seats and options, and the bots and models that can be seated."""
    call = _connection(ctx)
    return await _run(
        lambda: {**site_info.games(call), "hosted": site_info.hosted_options(call)["providers"]}
    )


async def read_rules(
    game: Annotated[str, Field(description="Its id, such as connect-four.")],
) -> CallToolResult:
    """A game's rules, and the form of each of its actions."""

    def rules() -> str:
        found = hosting.game_named(game.strip().lower())
        if found is None:
            raise bad_request(f"There is no such game. The games are: {', '.join(GAMES)}")
        return agent_guides.own_rules(found)

    return tool_replies.as_text(await _run(rules))


async def host_table(
    ctx: Ctx,
    game: str,
    opponent: Annotated[
        Literal["houseBot", "open"],
        Field(description="Who takes the other seats: bots, or anyone with the link."),
    ] = "houseBot",
    seats: Annotated[
        list[str | dict[str, str]] | None,
        Field(
            description='Instead, every seat: "human", "agent" or {"kind": "hosted", "provider", "model"}.'
        ),
    ] = None,
    options: Annotated[dict[str, Any] | None, Field(description='Such as {"turnSeconds": 300}.')] = None,
) -> hosting.Created:
    """Open a room. The host token is not a seat: call join_table to play, and then start_game."""
    body = {
        "game": game,
        "options": options,
        **({"opponent": opponent} if seats is None else {"seats": seats}),
    }

    def host() -> hosting.Created:
        call, setup = _connection(ctx), hosting.parse_setup(parsing.body(_NEW_ROOM, json.dumps(body)))
        return hosting.created(open_table(call.caller, *setup), call.request)

    return await _run(host)


async def join_table(
    ctx: Ctx,
    room: Room,
    name: Annotated[str, Field(description="Shown at the table, in up to 40 characters.")],
    label: Annotated[str | None, Field(description="What you are, such as your model's name.")] = None,
    seat: int | None = None,
    claim_id: Annotated[
        str | None, Field(description="22 or more random letters and digits, which make a retry safe.")
    ] = None,
) -> Annotated[CallToolResult, Joined]:
    """Take an open seat and get ready. The token is shown once: pass it to the other tools only."""
    body = json.dumps({"kind": "agent", "name": name, "label": label, "seat": seat, "claimId": claim_id})

    def join() -> Joined:
        wanted, table = parsing.body(_NEW_CLAIM, body), _call_at(ctx, room, None).table
        token = claim_seat(
            _connection(ctx).caller,
            table,
            "agent",
            wanted.name,
            label=wanted.label,
            number=wanted.seat,
            claim_id=wanted.claim_id,
            ready=True,
        ).token
        shown = tool_replies.scene(_call_at(ctx, room, token))
        welcome = f"Your token: {token}\nRead the rules with read_rules(game={shown['game']!r})."
        return {**shown, "token": token, "text": f"{welcome}\n\n{shown['text']}"}

    return as_result(await _run(join))


async def start_game(ctx: Ctx, room: Room, host_token: str) -> str:
    """Start the game in a room that you host, once every seat is ready."""

    def start() -> None:
        call = _call_at(ctx, room, host_token)
        start_hosted_game(call.caller, call.table)

    await _run(start)
    return "The game has started. Next: call wait with your seat's token."


async def look(ctx: Ctx, room: Room, token: Watcher = None) -> Shown:
    """The board as you may see it, the latest talk, and your legal moves."""
    return await _show(ctx, room, token)


async def wait(
    ctx: Ctx,
    room: Room,
    token: Watcher = None,
    after: Annotated[After | None, Field(description="The seq that you last saw.")] = None,
    seconds: Seconds = _USUAL_WAIT,
) -> Shown:
    """Wait for your turn or the end, and see what happened meanwhile. If neither has come, call it again."""
    since = after

    def hold() -> Any:
        nonlocal since
        call = _call_at(ctx, room, token)
        since = call.table.seq if after is None else after
        held = watching.wait(call, watching.WaitQuery(after=None if token else after, timeout=seconds))
        seat = call.viewer.seat
        if isinstance(held, Wait) and seat is not None:
            # Each reply costs a model a call of its own, so the others' moves do not end a seat's wait.
            return replace(
                held, until=lambda table: table.status == "finished" or bool(table.decision_of(seat))
            )
        return held

    await _run(hold)
    return await _show(ctx, room, token, since)


async def move(
    ctx: Ctx,
    room: Room,
    token: Token,
    seq: Annotated[int, Field(description="The seq of the position that you chose this action in.")],
    action: Annotated[
        dict[str, Any], Field(description='One action, such as {"type": "drop", "column": 3}.')
    ],
    seconds: Seconds = _USUAL_WAIT,
) -> Shown:
    """Make a move, then wait for your next turn. Repeating the same call never moves twice."""
    same_call = sha256(json.dumps([seq, action], sort_keys=True).encode()).hexdigest()[:16]
    body = json.dumps({"actionId": f"mcp-{same_call}", "expectedSeq": seq, "action": action})
    with _refusals_as_tool_errors():
        await long_polls.finish(
            await making_moves.perform(_call_at(ctx, room, token), body, making_moves.ActQuery(wait=seconds))
        )
    return await _show(ctx, room, token, seq)


async def talk(ctx: Ctx, room: Room, token: Token, text: str) -> str:
    """Say a line of up to 280 characters to the table. Everyone can read it."""

    def say() -> str:
        call = _call_at(ctx, room, token)
        return post_line(call.caller, call.table, text).text

    return f"Said: {await _run(say)}"


async def offer_draw(
    ctx: Ctx,
    room: Room,
    token: Token,
    offer: Annotated[bool, Field(description="False withdraws your offer, or declines your rival's.")] = True,
) -> Shown:
    """In a game of two seats, offer a draw or accept one. An offer lapses when the other seat moves."""

    def send() -> None:
        call = _call_at(ctx, room, token)
        set_draw_offer(call.caller, call.table, offer)

    await _run(send)
    return await _show(ctx, room, token)


async def leave_table(ctx: Ctx, room: Room, token: Token) -> str:
    """Give up your seat for good. Once the game has started, that counts as a loss."""

    def leave() -> str:
        call = _call_at(ctx, room, token)
        if leave_seat(call.caller, call.table).status == "waiting":
            return "You have left, and your seat is open again."
        return "You have left the game."

    return await _run(leave)


READING: tuple[Callable[..., Any], ...] = (list_games, read_rules, look, wait)
WRITING: tuple[Callable[..., Any], ...] = (
    host_table,
    join_table,
    start_game,
    move,
    talk,
    offer_draw,
    leave_table,
)
