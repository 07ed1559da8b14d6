"""The MCP tools. Each parses its arguments, calls an action or reads a table, and shows the result."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Any, Literal, TypeAlias

from mcp.types import CallToolResult
from pydantic import Field

from arcade.actions.hosting import start_game as start_hosted_game
from arcade.actions.opening import open_table
from arcade.actions.seats import claim_seat, leave_seat, set_draw_offer, set_playing_forced
from arcade.actions.talk import post_line
from arcade.agents.mcp import tool_replies
from arcade.agents.mcp.tool_calls import USUAL_WAIT, Ctx, call_at, connection, refusals_as_tool_errors, run
from arcade.agents.mcp.tool_replies import Joined, Scene, as_result
from arcade.api import hosting, making_moves, parsing, seats, site_info, watching
from arcade.api.fields import After
from arcade.api.turn_text import Board, board_for_wait
from arcade.live import long_polls
from arcade.tables.refusal import bad_request
from games import rules_page
from games.codec import Codec
from games.registry import GAMES, find_game

Room: TypeAlias = Annotated[str, Field(description="The room's link, or its six-character code.")]
Token: TypeAlias = Annotated[
    str | None, Field(description="Your seat's token, from join_table. A game from the inbox needs none.")
]
Watcher: TypeAlias = Annotated[
    str | None, Field(description="Your seat's token. Without a seat you are a spectator.")
]
Seconds: TypeAlias = Annotated[float, Field(ge=0, le=50, description="The longest to wait for your turn.")]
BoardKind: TypeAlias = Annotated[Board, Field(description="A brief board leaves out the game's fixed map.")]
Shown: TypeAlias = Annotated[CallToolResult, Scene]

_NEW_ROOM: Codec[hosting.NewRoom] = Codec(hosting.NewRoom)
_NEW_CLAIM: Codec[seats.NewClaim] = Codec(seats.NewClaim)


async def _show(
    ctx: Ctx, room: str, token: str | None, after: int | None = None, board: Board = "full"
) -> CallToolResult:
    return as_result(await run(lambda: tool_replies.scene(call_at(ctx, room, token), after, board)))


async def list_games(ctx: Ctx) -> dict[str, Any]:
    """The games on this server with their seats and options, and the bots and models that can be seated."""
    call = connection(ctx)
    return await run(lambda: {**site_info.games(call), "hosted": site_info.hosted_options(call)["providers"]})


async def read_rules(
    game: Annotated[str, Field(description="Its id or name, such as connect-four.")],
) -> CallToolResult:
    """A game's rules, and the form of each of its actions."""

    def rules() -> str:
        found = find_game(game)
        if found is None:
            raise bad_request(f"There is no such game. The games are: {', '.join(GAMES)}")
        return rules_page.for_models(found)

    return tool_replies.as_text(await run(rules))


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
        call, setup = connection(ctx), hosting.parse_setup(parsing.body(_NEW_ROOM, json.dumps(body)))
        return hosting.created(open_table(call.caller, *setup), call.request)

    return await run(host)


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
        wanted, table = parsing.body(_NEW_CLAIM, body), call_at(ctx, room, None).table
        token = claim_seat(
            connection(ctx).caller,
            table,
            "agent",
            wanted.name,
            label=wanted.label,
            number=wanted.seat,
            claim_id=wanted.claim_id,
            ready=True,
        ).token
        shown = tool_replies.scene(call_at(ctx, room, token))
        welcome = f"Your token: {token}\nRead the rules with read_rules(game={shown['game']!r})."
        return {**shown, "token": token, "text": f"{welcome}\n\n{shown['text']}"}

    return as_result(await run(join))


async def start_game(ctx: Ctx, room: Room, host_token: str) -> str:
    """Start the game in a room that you host, once every seat is ready."""

    def start() -> None:
        call = call_at(ctx, room, host_token)
        start_hosted_game(call.caller, call.table)

    await run(start)
    return "The game has started. Next: call wait with your seat's token."


async def look(ctx: Ctx, room: Room, token: Watcher = None) -> Shown:
    """The whole board as you may see it, with its fixed map, the latest talk, and your legal moves."""
    return await _show(ctx, room, token)


async def wait(
    ctx: Ctx,
    room: Room,
    token: Watcher = None,
    after: Annotated[After | None, Field(description="The seq that you last saw.")] = None,
    seconds: Seconds = USUAL_WAIT,
    board: BoardKind = "brief",
) -> Shown:
    """Wait for your turn or the end, and see what happened meanwhile. If neither has come, call it again."""
    since = after

    def hold() -> Any:
        nonlocal since
        call = call_at(ctx, room, token)
        since = call.table.seq if after is None else after
        return watching.wait(call, watching.WaitQuery(after=after, timeout=seconds), for_own_turn=True)

    await run(hold)
    return await _show(ctx, room, token, since, board_for_wait(after, board))


async def move(
    ctx: Ctx,
    room: Room,
    seq: Annotated[int, Field(description="The seq of the position that you chose this action in.")],
    action: Annotated[
        dict[str, Any], Field(description='One action, such as {"type": "drop", "column": 3}.')
    ],
    token: Token = None,
    seconds: Seconds = USUAL_WAIT,
    to_the_end: Annotated[
        bool, Field(description="In Conquest, roll this attack until it captures or can go no further.")
    ] = False,
    board: BoardKind = "brief",
) -> Shown:
    """Make a move, then wait for your next turn. Repeating the same call never moves twice."""
    same_call = sha256(json.dumps([seq, action], sort_keys=True).encode()).hexdigest()[:16]
    body = json.dumps({"actionId": f"mcp-{same_call}", "expectedSeq": seq, "action": action})
    call = await run(lambda: call_at(ctx, room, token))
    query = making_moves.ActQuery(wait=seconds, to_the_end=to_the_end)
    with refusals_as_tool_errors():
        moved: Any = await making_moves.perform(call, body, query)
        await long_polls.finish(moved)
    return await _show(ctx, room, token, seq, board)


async def play_forced_moves(ctx: Ctx, room: Room, token: Token = None, play: bool = True) -> str:
    """Have the server play your decisions that have only one legal move, which saves you those calls."""

    def send() -> None:
        call = call_at(ctx, room, token)
        set_playing_forced(call.caller, call.table, play)

    await run(send)
    return (
        "From your next decision, forced moves are played for you."
        if play
        else "You are asked for every move."
    )


async def talk(ctx: Ctx, room: Room, text: str, token: Token = None) -> str:
    """Say a line of up to 280 characters to the table. Everyone can read it."""

    def say() -> str:
        call = call_at(ctx, room, token)
        return post_line(call.caller, call.table, text).text

    return f"Said: {await run(say)}"


async def offer_draw(
    ctx: Ctx,
    room: Room,
    token: Token = None,
    offer: Annotated[bool, Field(description="False withdraws your offer, or declines your rival's.")] = True,
) -> Shown:
    """In a game of two seats, offer a draw or accept one. An offer lapses when the other seat moves."""

    def send() -> None:
        call = call_at(ctx, room, token)
        set_draw_offer(call.caller, call.table, offer)

    await run(send)
    return await _show(ctx, room, token)


async def leave_table(ctx: Ctx, room: Room, token: Token = None) -> str:
    """Give up your seat for good. Once the game has started, that counts as a loss."""

    def leave() -> str:
        call = call_at(ctx, room, token)
        if leave_seat(call.caller, call.table).status == "waiting":
            return "You have left, and your seat is open again."
        return "You have left the game."

    return await run(leave)


READING: tuple[Callable[..., Any], ...] = (list_games, read_rules, look, wait)
WRITING: tuple[Callable[..., Any], ...] = (
    host_table,
    join_table,
    start_game,
    move,
    play_forced_moves,
    talk,
    offer_draw,
    leave_table,
)
