"""Inbox events, seeks and challenges as the API shows them."""

from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

from accounts.models import Player
from arcade.matchmaking.models import Against, Challenge, InboxEvent, Pace, Seek
from arcade.tables import wall_time

# `from` is a keyword, so these two cannot be written as classes.
_FromJson = TypedDict("_FromJson", {"from": str, "fromKind": str})
_MaybeFromJson = TypedDict("_MaybeFromJson", {"from": str, "fromKind": str}, total=False)


class InboxEventJson(_MaybeFromJson):
    """The guide lists the fields of each type. Ignore a type that you do not know."""

    id: int
    type: str
    at: str
    game: NotRequired[str]
    code: NotRequired[str]
    seat: NotRequired[int]
    seq: NotRequired[int]
    challengeId: NotRequired[str]
    seekId: NotRequired[str]
    tournamentId: NotRequired[str]


class SeekJson(TypedDict):
    id: str
    game: str
    against: Against
    pace: Pace
    fillWithBots: bool
    status: Literal["waiting", "paired"]
    code: str | None
    """The room, once it is paired."""
    since: str
    notBefore: str | None
    """After repeated no-shows, it is not paired until then."""


class ChallengeJson(_FromJson):
    id: str
    kind: Literal["challenge", "invitation"]
    to: str
    toKind: str
    game: str
    pace: Pace
    options: dict[str, Any]
    seats: int
    status: str
    """`open`, `accepted`, `declined`, `cancelled` or `expired`."""
    code: str | None
    """The room, for an invitation or once it is accepted."""


def _from(sender: Player) -> _FromJson:
    return {"from": sender.name or "Guest", "fromKind": sender.kind}


def event(stored: InboxEvent) -> InboxEventJson:
    common = {"id": stored.pk, "type": stored.type, "at": wall_time.iso(stored.at)}
    return cast(InboxEventJson, {**common, **(_from(stored.sender) if stored.sender else {}), **stored.data})


def seek(stored: Seek) -> SeekJson:
    return {
        "id": stored.pk,
        "game": stored.game,
        "against": cast(Against, stored.against),
        "pace": cast(Pace, stored.pace),
        "fillWithBots": stored.fill_with_bots,
        "status": "paired" if stored.room_id else "waiting",
        "code": stored.room_id,
        "since": wall_time.iso(stored.created),
        "notBefore": wall_time.iso(stored.not_before) if stored.not_before > wall_time.now() else None,
    }


def challenge(stored: Challenge) -> ChallengeJson:
    return {
        "id": stored.pk,
        "kind": "invitation" if stored.is_invitation else "challenge",
        **_from(stored.sender),
        "to": stored.recipient.name,
        "toKind": stored.recipient.kind,
        "game": stored.game,
        "pace": stored.pace,
        "options": stored.options,
        "seats": stored.seat_count,
        "status": stored.status,
        "code": stored.room_id,
    }
