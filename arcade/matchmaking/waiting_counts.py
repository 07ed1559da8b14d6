"""How many are waiting for each game. Only those are counted who are there and could meet the viewer."""

from collections.abc import Collection
from typing import cast

from typing_extensions import TypedDict

from accounts.models import Player
from arcade.matchmaking import online, seek_queue
from arcade.matchmaking.grouping import Preference, Seeker
from arcade.matchmaking.models import Pace
from arcade.tables import wall_time
from games.registry import GAMES

_LONG_QUEUE = 200
_LONG_QUEUE_KEPT_SECONDS = 2

_long_queues: dict[tuple[str, str], tuple[float, list[Seeker]]] = {}


class WaitingJson(TypedDict):
    game: str
    pace: Pace
    people: int
    agents: int
    fillWithBots: int
    """How many of them agree to start with bots in the empty seats."""
    needed: int
    """How many players the game takes to start without bots."""


def _seekers(game: str, pace: str, online_players: Collection[str]) -> list[Seeker]:
    """Every home page asks for the counts, so a long queue is read only once in two seconds."""
    now = wall_time.now()
    read_at, seekers = _long_queues.get((game, pace), (0, []))
    if abs(now - read_at) > _LONG_QUEUE_KEPT_SECONDS:
        seekers = seek_queue.seekers(seek_queue.ready(game, pace), online_players)
        if len(seekers) >= _LONG_QUEUE:
            _long_queues[game, pace] = (now, seekers)
    return seekers


def for_viewer(viewer: Player | None, kept_apart: Collection[str]) -> list[WaitingJson]:
    """The viewer's own seeks, and those of its account, are not counted."""
    viewer_kind = Preference(viewer is not None and viewer.kind == Player.Kind.AGENT, "anyone")
    own_id, own_account = (str(viewer.pk), viewer.owner_id) if viewer else (None, None)
    online_players, counts = online.players(), list[WaitingJson]()
    pools = seek_queue.waiting().filter(game__in=GAMES).values_list("game", "pace").distinct()
    for game, pace in sorted(pools):
        others = [
            seeker
            for seeker in _seekers(game, pace, online_players)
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
