"""What happens in a step, and how much of it each viewer sees. A hidden card is null."""

from dataclasses import replace
from typing import Literal, TypeAlias

from games.bang.faces import Card
from games.bang.state import Attack, Role, Upgrade
from games.data import data

DrawReason: TypeAlias = Literal["deal", "turn", "card", "ability", "bounty"]
DiscardReason: TypeAlias = Literal["limit", "toss", "replaced", "heal", "penalty", "eliminated"]
Check: TypeAlias = Literal["cover", "jail", "dynamite"]
StarReason: TypeAlias = Literal["glory", "bounty", "last-bullet"]


@data
class Seated:
    type: Literal["seated"] = "seated"
    seat: int
    character: str
    role: Role | None


@data
class TurnBegan:
    type: Literal["turnBegan"] = "turnBegan"
    seat: int
    round: int


@data
class TurnEnded:
    type: Literal["turnEnded"] = "turnEnded"
    seat: int


@data
class HighNoon:
    type: Literal["highNoon"] = "highNoon"


@data
class Reshuffled:
    type: Literal["reshuffled"] = "reshuffled"


@data
class Drew:
    type: Literal["drew"] = "drew"
    seat: int
    count: int
    cards: tuple[Card, ...] | None
    reason: DrawReason


@data
class Looked:
    type: Literal["looked"] = "looked"
    seat: int
    cards: tuple[Card, ...] | None


@data
class Showed:
    type: Literal["showed"] = "showed"
    seat: int
    card: Card


@data
class Played:
    type: Literal["played"] = "played"
    seat: int
    card: Card
    as_: str
    target: int | None


@data
class Answered:
    type: Literal["answered"] = "answered"
    seat: int
    card: Card
    attack: Attack
    stopped: bool


@data
class Took:
    type: Literal["took"] = "took"
    seat: int
    from_: Literal["hand", "play", "discard"]
    owner: int | None
    card: Card | None


@data
class Inherited:
    type: Literal["inherited"] = "inherited"
    seat: int
    owner: int
    count: int
    cards: tuple[Card, ...] | None


@data
class Discarded:
    type: Literal["discarded"] = "discarded"
    seat: int
    cards: tuple[Card, ...]
    reason: DiscardReason


@data
class Checked:
    type: Literal["checked"] = "checked"
    seat: int
    check: Check
    cards: tuple[Card, ...]
    """The cards turned up. Cover's coin turns none."""
    lucky: bool


@data
class DynamitePassed:
    type: Literal["dynamitePassed"] = "dynamitePassed"
    seat: int
    to: int


@data
class Hit:
    type: Literal["hit"] = "hit"
    seat: int
    source: int | None
    cause: Literal[Attack, "dynamite"]
    damage: int
    hearts: int


@data
class Healed:
    type: Literal["healed"] = "healed"
    seat: int
    hearts: int


@data
class Eliminated:
    type: Literal["eliminated"] = "eliminated"
    seat: int
    role: Role
    by: int | None


@data
class Starred:
    type: Literal["starred"] = "starred"
    seat: int
    reason: StarReason


@data
class Upgraded:
    type: Literal["upgraded"] = "upgraded"
    seat: int
    upgrade: Upgrade


Event: TypeAlias = (
    Seated
    | TurnBegan
    | TurnEnded
    | HighNoon
    | Reshuffled
    | Drew
    | Looked
    | Showed
    | Played
    | Answered
    | Took
    | Inherited
    | Discarded
    | Checked
    | DynamitePassed
    | Hit
    | Healed
    | Eliminated
    | Starred
    | Upgraded
)


def witness(event: Event, viewer: int | None, over: bool) -> Event:
    """The end changes nothing here, so that a replay from one seat shows what that seat saw."""
    if isinstance(event, Drew | Looked | Inherited) and viewer != event.seat:
        return replace(event, cards=None)
    if isinstance(event, Took) and event.from_ == "hand" and viewer not in (event.seat, event.owner):
        return replace(event, card=None)
    if isinstance(event, Seated) and event.role != "marshal" and viewer != event.seat:
        return replace(event, role=None)
    return event
