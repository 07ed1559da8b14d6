"""What every MCP tool needs: its caller, a thread to run on, and refusals that a model can read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError

from accounts.tokens import digest
from arcade.agents.mcp import endpoint
from arcade.api.endpoints import Call
from arcade.api.errors import refusal_for
from arcade.api.replies import Wait
from arcade.background import threads
from arcade.live import long_polls
from arcade.tables import access, store
from arcade.tables.access import Caller

T = TypeVar("T")

Ctx: TypeAlias = Context[Any, Any]

USUAL_WAIT = 20
"""Many clients abandon a call after 30 seconds or less."""


def connection(ctx: Ctx) -> Call:
    """The HTTP request that carries the tool call. Its caller is nobody, or an agent by its key."""
    call: Call = ctx.request_context.request.scope[endpoint.CALL]  # type: ignore[union-attr]
    return call


def call_at(ctx: Ctx, room: str, token: str | None) -> Call:
    """This request, addressed to the room and with the token that the tool's arguments name.

    With no token, the connection's agent key is used if it holds a seat, as it does in a paired game.
    """
    base, code = connection(ctx), store.clean_code(endpoint.room_code(room))
    if not token and base.caller.token and access.seat_held(store.load(code), base.caller) is not None:
        return Call(base.caller, base.request, code)
    caller = Caller(address=base.caller.address, token=digest(token.strip()) if token else None)
    return Call(caller, base.request, code)


@contextmanager
def refusals_as_tool_errors(at_table: bool = True) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        refusal = refusal_for(error)
        advice = " Call look to see the table as it is now." if refusal.status == 409 and at_table else ""
        raise ToolError(f"{refusal.code}: {refusal.message.rstrip('.')}.{advice}") from None


async def run(work: Callable[[], T | Wait[T]], at_table: bool = True) -> T:
    with refusals_as_tool_errors(at_table):
        return await long_polls.finish(await threads.run(work))
