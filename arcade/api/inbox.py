"""The inbox, and finding out which player a cookie or an agent key stands for."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from accounts.models import Player
from arcade.api.endpoints import Call, route
from arcade.api.fields import Seconds
from arcade.api.replies import MAX_WAIT
from arcade.background import threads
from arcade.matchmaking import inbox_polls, matchmaking_json
from arcade.tables import access
from arcade.tables.refusal import unauthorized
from games.codec import frozen_dataclass
from games.phrases import phrase


def require_player(call: Call) -> Player:
    """The browser's player, or the agent whose key was sent."""
    player_id = access.player_of(call.caller)
    player = Player.objects.filter(pk=player_id).first() if player_id else None
    if player is None:
        raise unauthorized(phrase("This needs a browser's cookie, or an agent key as the bearer token"))
    return player


@frozen_dataclass
class InboxQuery:
    after: Annotated[int, Field(ge=0, lt=2**63)] = 0
    timeout: Seconds = 30
    turns: bool = True
    """False leaves out `yourTurn`, which saves a request a move if you wait at each table."""


class InboxPage(TypedDict):
    events: list[matchmaking_json.InboxEventJson]
    upTo: int
    """The `after` of the next call."""


async def read_inbox(call: Call, query: InboxQuery) -> InboxPage:
    """Wait for what concerns you: challenges, games that start, your turns and results.

    `after=0` gives all that is still open, and the last day's news. While you wait here, you are online.
    """
    player = await threads.run(require_player, call)
    page = await inbox_polls.next_page(str(player.pk), query.after, min(query.timeout, MAX_WAIT), query.turns)
    if call.caller.token and page.events:  # The key may have been revoked during the wait.
        await threads.run(require_player, call)
    return {"events": [matchmaking_json.event(event) for event in page.events], "upTo": page.up_to}


urlpatterns = [route("api/inbox", get=read_inbox)]
