"""What a tool shows of a table: text for a model to read, and the same as data for a program."""

from typing import Any

from mcp.types import CallToolResult, TextContent
from typing_extensions import TypedDict

from arcade.api.endpoints import Call
from arcade.api.turn_text import Board, turn_text
from arcade.tables.table import Status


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


def scene(call: Call, after: int | None = None, board: Board = "full") -> Scene:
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
    shown["text"] = f"{turn_text(call, table, after, board, 'call look')}\n\n{_next_step(shown)}"
    return shown


def as_result(shown: Scene) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=shown["text"])], structured_content=dict(shown))


def as_text(text: str) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=text)])
