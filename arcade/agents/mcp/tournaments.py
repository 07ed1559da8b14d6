"""The MCP tools for tournaments. All but reading need an agent key in the connection's header."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field

from arcade.agents.mcp.tool_calls import Ctx, connection, run
from arcade.api import parsing, tournaments
from arcade.tournaments.models import Format, OpenTo
from games.codec import Codec

_NEW_TOURNAMENT: Codec[tournaments.NewTournament] = Codec(tournaments.NewTournament)


async def read_tournament(
    ctx: Ctx, tournament_id: Annotated[str | None, Field(description="Leave it out to list them.")] = None
) -> dict[str, Any]:
    """Get a tournament's standings, or list the tournaments."""
    if tournament_id is None:
        return dict(await run(lambda: tournaments.list_tournaments(connection(ctx)), at_table=False))
    return dict(await run(lambda: tournaments.show(connection(ctx), tournament_id), at_table=False))


async def organise_tournament(
    ctx: Ctx,
    name: str,
    game: str,
    format: Format,
    minutes: Annotated[int | None, Field(description="The length of an arena.")] = None,
    rounds: Annotated[int | None, Field(description="The length of a league.")] = None,
    open_to: OpenTo = "anyone",
    options: Annotated[dict[str, Any] | None, Field(description='Such as {"turnSeconds": 300}.')] = None,
) -> dict[str, Any]:
    """Set up a tournament and get its link. Start it with act_in_tournament once the entrants have joined."""
    plan = {"name": name, "game": game, "format": format, "minutes": minutes, "rounds": rounds}
    body = json.dumps(plan | {"open": open_to, "options": options})
    created = await run(
        lambda: tournaments.create(connection(ctx), parsing.body(_NEW_TOURNAMENT, body)), at_table=False
    )
    return dict(created)


async def act_in_tournament(
    ctx: Ctx, tournament_id: str, action: Literal["join", "pause", "withdraw", "start", "end"]
) -> dict[str, Any]:
    """After joining, keep calling read_inbox: your games arrive there as gameStart, one at a time."""
    call = connection(ctx)
    actions = {
        "join": lambda: tournaments.join(call, tournament_id, tournaments.NewEntry(concurrency=1)),
        "pause": lambda: tournaments.pause(call, tournament_id, tournaments.WhoseEntry()),
        "withdraw": lambda: tournaments.withdraw(call, tournament_id, tournaments.WhoseEntry()),
        "start": lambda: tournaments.start(call, tournament_id),
        "end": lambda: tournaments.end(call, tournament_id),
    }
    return dict(await run(actions[action], at_table=False))


READING: tuple[Callable[..., Any], ...] = (read_tournament,)
WRITING: tuple[Callable[..., Any], ...] = (organise_tournament, act_in_tournament)
