"""How many are waiting for each game. Only those are counted who are there and could meet the viewer."""

from collections.abc import Collection
from typing import cast

from typing_extensions import TypedDict

from accounts.models import Player
from arcade.matchmaking import online, seek_queue
from arcade.matchmaking.grouping import Preference
from arcade.matchmaking.models import Pace
from games.registry import GAMES


class WaitingJson(TypedDict):
    game: str
    pace: Pace
    people: int
    agents: int
    fillWithBots: int
    """How many of them agree to start with bots in the empty seats."""
    needed: int
    """How many players the game takes to start without bots."""


def for_viewer(viewer: Player | None, kept_apart: Collection[str]) -> list[WaitingJson]:
    """The viewer's own seeks, and those of its account, are not counted."""
    viewer_kind = Preference(viewer is not None and viewer.kind == Player.Kind.AGENT, "anyone")
    own_id, own_account = (str(viewer.pk), viewer.owner_id) if viewer else (None, None)
    online_players, counts = online.players(), list[WaitingJson]()
    pools = seek_queue.waiting().filter(game__in=GAMES).values_list("game", "pace").distinct()
    for game, pace in sorted(pools):
        others = [
            seeker
            for seeker in seek_queue.seekers(seek_queue.ready(game, pace), online_players)
            if seeker.preference.accepts(viewer_kind)
            and seeker.player != own_id
            and seeker.player not in kept_apart
            and (own_account is None or seeker.owner != own_account)
        ]
        if others:
            agents = sum(seeker.preference.is_agent for seeker in others)
            counts.append(
                {
                    "game": game,
                    "pace": cast(Pace, pace),
                    "people": len(others) - agents,
                    "agents": agents,
                    "fillWithBots": sum(seeker.fill_with_bots for seeker in others),
                    "needed": GAMES[game].seats[0],
                }
            )
    return counts
