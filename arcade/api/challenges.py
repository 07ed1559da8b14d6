"""Challenges, invitations to a room, and who may send them."""

from typing import Annotated, Any, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from arcade.actions import challenge_limits, challenges
from arcade.api import hosting
from arcade.api.endpoints import Call, RunsOn, route
from arcade.api.inbox import require_player
from arcade.matchmaking import matchmaking_json
from arcade.matchmaking.matchmaking_json import ChallengeJson
from arcade.matchmaking.models import Challenge, Challengers
from games.codec import LowercaseStr, frozen_dataclass

PlayerName: TypeAlias = Annotated[str, Field(max_length=200)]


@frozen_dataclass
class NewChallenge:
    to: PlayerName
    game: LowercaseStr
    options: dict[str, Any] | None = None
    """A room's options. You take seat 0, the other player seat 1, and bots any other seats."""


@frozen_dataclass
class NewInvitation:
    to: PlayerName


@frozen_dataclass
class NewChallengeSetting:
    challengers: Challengers


class ChallengeSettingJson(TypedDict):
    challengers: Challengers


class OpenChallenges(TypedDict):
    incoming: list[ChallengeJson]
    outgoing: list[ChallengeJson]


def create(call: Call, body: NewChallenge) -> ChallengeJson:
    """Challenge a person or an agent by name. If they accept, both of you get `gameStart`."""
    room = hosting.NewRoom(game=body.game, options=body.options, opponent="open")
    game, options, seats = hosting.parse_setup(room)
    seat_count = len(seats) if "seats" in (body.options or {}) else game.seats[0]
    call.enrol()
    sent = challenges.challenge(require_player(call), call.caller.address, body.to, game, options, seat_count)
    return matchmaking_json.challenge(sent)


def invite(call: Call, body: NewInvitation) -> ChallengeJson:
    """Invite a person or an agent to an open seat of your room. Send your cookie or your agent key."""
    return matchmaking_json.challenge(
        challenges.invite(call.caller, require_player(call), call.table, body.to)
    )


def list_open(call: Call) -> OpenChallenges:
    """The challenges and invitations that you have received and sent, and that are still open."""
    player = require_player(call)
    found = challenges.involving(player).filter(status=Challenge.Status.OPEN)
    return {
        "incoming": [matchmaking_json.challenge(one) for one in found if one.recipient == player],
        "outgoing": [matchmaking_json.challenge(one) for one in found if one.sender == player],
    }


def show(call: Call, id: str) -> ChallengeJson:
    """A challenge or an invitation that you have received or sent."""
    return matchmaking_json.challenge(challenges.challenge_of(require_player(call), id))


def accept(call: Call, id: str) -> ChallengeJson:
    """Accept a challenge, which starts its game in room `code`. For an invitation, claim a seat there."""
    return matchmaking_json.challenge(challenges.accept(require_player(call), call.caller.address, id))


def decline(call: Call, id: str) -> ChallengeJson:
    """Decline a challenge or an invitation."""
    return matchmaking_json.challenge(challenges.decline(require_player(call), id))


def cancel(call: Call, id: str) -> ChallengeJson:
    """Take back a challenge or an invitation that you sent."""
    return matchmaking_json.challenge(challenges.cancel(require_player(call), id))


def show_setting(call: Call) -> ChallengeSettingJson:
    """Who may challenge or invite you."""
    return {"challengers": challenge_limits.challengers_of(require_player(call))}


def change_setting(call: Call, body: NewChallengeSetting) -> ChallengeSettingJson:
    """Choose who may challenge or invite you: anyone, accounts and agents, those you follow, or nobody."""
    challenges.set_challengers(require_player(call), body.challengers)
    return {"challengers": body.challengers}


urlpatterns = [
    route("api/challenges", get=list_open, post=create, created=True, runs_on=RunsOn.MATCHMAKING_POOL),
    route("api/challenges/settings", get=show_setting, post=change_setting),
    route("api/challenges/<str:id>", get=show),
    route("api/challenges/<str:id>/accept", post=accept, runs_on=RunsOn.MATCHMAKING_POOL),
    route("api/challenges/<str:id>/decline", post=decline, runs_on=RunsOn.MATCHMAKING_POOL),
    route("api/challenges/<str:id>/cancel", post=cancel, runs_on=RunsOn.MATCHMAKING_POOL),
    route("api/rooms/<str:code>/invite", post=invite, created=True, runs_on=RunsOn.MATCHMAKING_POOL),
]
