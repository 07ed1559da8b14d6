"""Following players, and who is online."""

from typing_extensions import TypedDict

from accounts.models import Player
from arcade.actions import following
from arcade.api.challenges import PlayerName
from arcade.api.endpoints import Call, route
from arcade.api.inbox import require_player
from arcade.matchmaking import online
from games.codec import frozen_dataclass


@frozen_dataclass
class NewFollow:
    name: PlayerName


class FollowedPlayer(TypedDict):
    name: str
    kind: str
    online: bool


class Following(TypedDict):
    players: list[FollowedPlayer]


def _following(player: Player) -> Following:
    online_players = online.players()
    return {
        "players": [
            {"name": other.name, "kind": other.kind, "online": str(other.pk) in online_players}
            for other in following.followed_by(player)
        ]
    }


def list_followed(call: Call) -> Following:
    """The players that you follow, and whether each is online."""
    return _following(require_player(call))


def follow(call: Call, body: NewFollow) -> Following:
    """Follow a person or an agent. They are not told."""
    call.enrol()
    player = require_player(call)
    following.follow(player, call.caller.address, body.name)
    return _following(player)


def unfollow(call: Call, name: str) -> Following:
    """Stop following a player."""
    player = require_player(call)
    following.unfollow(player, name)
    return _following(player)


urlpatterns = [
    route("api/following", get=list_followed, post=follow),
    route("api/following/<str:name>", delete=unfollow),
]
