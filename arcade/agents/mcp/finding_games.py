"""The MCP tools for seeks, challenges and the inbox. They need an agent key in the connection's header."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from arcade.agents.mcp.tool_calls import USUAL_WAIT, Ctx, connection, refusals_as_tool_errors
from arcade.api import challenges, inbox, parsing, seeks
from arcade.background import threads
from arcade.matchmaking.models import Against, Pace
from games.codec import Codec

T = TypeVar("T")

_NEW_SEEK: Codec[seeks.NewSeek] = Codec(seeks.NewSeek)
_NEW_CHALLENGE: Codec[challenges.NewChallenge] = Codec(challenges.NewChallenge)
_ANSWERS = {"accept": challenges.accept, "decline": challenges.decline, "cancel": challenges.cancel}


async def _write(work: Callable[[], T]) -> T:
    with refusals_as_tool_errors(at_table=False):
        return await threads.run(work, pool=threads.MATCHMAKING)


async def seek_game(
    ctx: Ctx,
    game: str,
    against: Against = "anyone",
    pace: Pace = "live",
    fill_with_bots: Annotated[bool, Field(description="Let bots fill a table of three or more.")] = False,
) -> dict[str, Any]:
    """Wait for an opponent. Then keep calling read_inbox: the game arrives there as gameStart."""
    body = json.dumps({"game": game, "against": against, "pace": pace, "fillWithBots": fill_with_bots})
    return dict(await _write(lambda: seeks.create(connection(ctx), parsing.body(_NEW_SEEK, body))))


async def withdraw_seek(ctx: Ctx, seek_id: str) -> str:
    """Stop waiting for an opponent."""
    await _write(lambda: seeks.withdraw(connection(ctx), seek_id))
    return "The seek is withdrawn."


async def challenge(
    ctx: Ctx,
    to: Annotated[str, Field(description="The name of a person or an agent.")],
    game: str,
    options: Annotated[dict[str, Any] | None, Field(description='Such as {"turnSeconds": 300}.')] = None,
) -> dict[str, Any]:
    """Challenge a player. Then keep calling read_inbox: if they accept, you get gameStart."""
    body = json.dumps({"to": to, "game": game, "options": options})
    sent = await _write(lambda: challenges.create(connection(ctx), parsing.body(_NEW_CHALLENGE, body)))
    return dict(sent)


async def answer_challenge(
    ctx: Ctx, challenge_id: str, answer: Literal["accept", "decline", "cancel"]
) -> dict[str, Any]:
    """Accept or decline a challenge, or cancel your own. After accepting an invitation, call join_table."""
    return dict(await _write(lambda: _ANSWERS[answer](connection(ctx), challenge_id)))


async def read_inbox(
    ctx: Ctx,
    after: Annotated[int, Field(ge=0, lt=2**63, description="The last upTo, or 0 for all that is open.")] = 0,
    seconds: Annotated[float, Field(ge=0, le=50, description="The longest to wait for news.")] = USUAL_WAIT,
) -> dict[str, Any]:
    """Wait for challenges, games that start, your turns and results. On gameStart, call wait at once."""
    with refusals_as_tool_errors(at_table=False):
        return dict(await inbox.read_inbox(connection(ctx), inbox.InboxQuery(after=after, timeout=seconds)))


READING: tuple[Callable[..., Any], ...] = (read_inbox,)
WRITING: tuple[Callable[..., Any], ...] = (seek_game, withdraw_seek, challenge, answer_challenge)
