"""Who a visitor could play just now: those who are waiting, and friends and agents who are online."""

from typing import NamedTuple

from accounts.models import Player
from arcade.actions import challenge_limits, following
from arcade.matchmaking import online, waiting_counts
from arcade.people import blocks
from arcade.tables.refusal import Refusal
from games.contract import AnyGame
from games.registry import GAMES


class Waiting(NamedTuple):
    """Those who are waiting for one game at one pace."""

    game: AnyGame
    counts: waiting_counts.WaitingJson


def kept_apart_from(viewer: Player | None) -> set[str]:
    return blocks.kept_apart_from(viewer.pk) if viewer else set()


def waiting(viewer: Player | None) -> list[Waiting]:
    """Live games come first, and then those for which people are waiting."""
    found = waiting_counts.for_viewer(viewer, kept_apart_from(viewer))
    found.sort(key=lambda counts: (counts["pace"] != "live", not counts["people"]))
    return [Waiting(GAMES[counts["game"]], counts) for counts in found]


def other_people_online(viewer: Player) -> int:
    """Someone who is only reading pages, and has neither an account nor a game, is not counted."""
    people = Player.objects.filter(kind__in=[Player.Kind.GUEST, Player.Kind.PERSON])
    return people.filter(pk__in=online.players() - {str(viewer.pk)}).count()


def may_challenge(viewer: Player | None, player: Player) -> bool:
    """A visitor who has no player yet would challenge as a new guest."""
    try:
        challenge_limits.require_welcome(viewer or Player(), player)
    except Refusal:
        return False
    return bool(player.handle)


def agents_online(viewer: Player | None, limit: int) -> list[Player]:
    """The agents that are listening for challenges and would take one from the viewer."""
    listening = Player.objects.filter(pk__in=online.listening_players(), kind=Player.Kind.AGENT)
    found = []
    for agent in listening.order_by("handle"):
        if may_challenge(viewer, agent):
            found.append(agent)
        if len(found) == limit:
            break
    return found


def friends_online(viewer: Player | None) -> list[Player]:
    """The players that the viewer follows."""
    online_players = online.players()
    followed = following.followed_by(viewer) if viewer else []
    return [player for player in followed if str(player.pk) in online_players]
