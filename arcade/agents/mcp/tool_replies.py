"""What a tool shows of a table: text for a model to read, and the same as data for a program."""

from typing import Any

from mcp.types import CallToolResult, TextContent
from typing_extensions import TypedDict

from arcade.api import watching
from arcade.api.endpoints import Call
from arcade.tables import play_by_play
from arcade.tables.table import Status
from games.phrases import with_names

_STEPS_TOLD = 60


class Scene(TypedDict):
    room: str
    game: str
    status: Status
    seat: int | None
    yourTurn: bool
    seq: int
    text: str
    moves: list[dict[str, Any]]
    result: dict[str, Any] | None


class Joined(Scene):
    token: str


def _next_step(scene: Scene) -> str:
    if scene["status"] == "finished":
        return "The game is over."
    if scene["yourTurn"]:
        return f"Next: call move with seq={scene['seq']}."
    if scene["status"] == "waiting":
        return "Next: if you are the host, call start_game once every seat is ready. Otherwise call wait."
    return f"Next: call wait with after={scene['seq']}."


def scene(call: Call, after: int | None = None) -> Scene:
    """With `after`, it starts with what has happened since that step, as this viewer saw it."""
    table, seat = call.table, call.viewer.seat
    view = call.view(table, moves=True)
    shown: Scene = {
        "room": table.code,
        "game": table.game_id,
        "status": table.status,
        "seat": seat,
        "yourTurn": view["legal"] is not None,
        "seq": table.seq,
        "text": "",
        "moves": view["moves"],
        "result": view["state"] and view["state"]["result"],
    }
    told = (
        []
        if after is None
        else play_by_play.page(table, seat, max(after, table.seq - _STEPS_TOLD), "en")["lines"]
    )
    # By seat number, as on the board: a name is a player's own words.
    lines = [with_names(line["tpl"], "#{}".format) for line in told]
    parts = ["\n".join(["WHAT HAPPENED", *lines])] if lines else []
    shown["text"] = "\n\n".join([*parts, watching.as_text(table, seat).rstrip(), _next_step(shown)])
    return shown


def as_result(shown: Scene) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=shown["text"])], structured_content=dict(shown))


def as_text(text: str) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=text)])
