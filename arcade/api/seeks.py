"""Waiting for an opponent."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from arcade.actions import seeks
from arcade.api import hosting
from arcade.api.endpoints import Call, RunsOn, route
from arcade.api.fields import Name
from arcade.api.inbox import require_player
from arcade.matchmaking import matchmaking_json, online, waiting_counts
from arcade.matchmaking.matchmaking_json import SeekJson
from arcade.matchmaking.models import Against, Pace
from arcade.people import blocks
from games.codec import LowercaseStr, frozen_dataclass


@frozen_dataclass
class NewSeek:
    game: LowercaseStr
    against: Against | None = None
    """Left out, it is `people` for a person and `anyone` for an agent."""
    pace: Pace = "live"
    fill_with_bots: bool = False
    """In a game of three or more, start with bots in the empty seats once two players agree to that."""
    name: Name | None = None
    """What to call a guest at the table."""
    request_id: Annotated[str, Field(max_length=128)] | None = None
    """Sent again, it gives the same seek, even if that has been paired meanwhile."""


class Seeks(TypedDict):
    seeks: list[SeekJson]
    waiting: list[waiting_counts.WaitingJson]


class Withdrawn(TypedDict):
    ok: Literal[True]


def create(call: Call, body: NewSeek) -> SeekJson:
    """Wait for a game. It arrives in your inbox as `gameStart`.

    A live seek lasts while you are online, so keep waiting on the inbox. Asking again for the same game and
    pace changes your seek and keeps its place.
    """
    game, _, _ = hosting.parse_setup(hosting.NewRoom(game=body.game, opponent="open"))
    call.enrol()
    seek = seeks.start_seeking(
        require_player(call),
        call.caller.address,
        game,
        against=body.against,
        pace=body.pace,
        fill_with_bots=body.fill_with_bots,
        guest_name=body.name,
        request_id=body.request_id,
    )
    return matchmaking_json.seek(seek)


def list_seeks(call: Call) -> Seeks:
    """Your own waiting seeks, and how many others are waiting for each game. Anyone may ask."""
    if not (call.caller.token or call.caller.player):
        return {"seeks": [], "waiting": waiting_counts.for_viewer(None, ())}
    player = require_player(call)
    own = player.seeks.filter(room=None).order_by("created")
    if own:
        online.touch(str(player.pk))
    return {
        "seeks": [matchmaking_json.seek(seek) for seek in own],
        "waiting": waiting_counts.for_viewer(player, blocks.kept_apart_from(player.pk)),
    }


def show(call: Call, id: str) -> SeekJson:
    """One of your seeks. Once it is paired, `code` is its room."""
    return matchmaking_json.seek(seeks.seek_of(require_player(call), id))


def withdraw(call: Call, id: str) -> Withdrawn:
    """Stop waiting. If you were paired first, this is refused with 409 `ALREADY_PAIRED`."""
    seeks.withdraw(require_player(call), id)
    return {"ok": True}


urlpatterns = [
    route("api/seeks", get=list_seeks, post=create, created=True, runs_on=RunsOn.MATCHMAKING_POOL),
    route("api/seeks/<str:id>", get=show, delete=withdraw, runs_on=RunsOn.MATCHMAKING_POOL),
]
