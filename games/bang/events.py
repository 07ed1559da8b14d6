"""What happens in a step, and how much of it each viewer sees. A hidden card is null."""

from dataclasses import replace
from typing import Literal, TypeAlias

from games.bang.card_codes import Card
from games.bang.state import Attack, Role, Upgrade
from games.codec import frozen_dataclass

DrawReason: TypeAlias = Literal["deal", "turn", "card", "ability", "bounty"]
DiscardReason: TypeAlias = Literal["limit", "toss", "replaced", "heal", "penalty", "eliminated"]
Check: TypeAlias = Literal["cover", "jail", "dynamite"]
StarReason: TypeAlias = Literal["glory", "bounty", "last-bullet"]


@frozen_dataclass
class Seated:
    type: Literal["seated"] = "seated"
    seat: int
    character: str
    role: Role | None


@frozen_dataclass
class TurnBegan:
    type: Literal["turnBegan"] = "turnBegan"
    seat: int
    round: int


@frozen_dataclass
class TurnEnded:
    type: Literal["turnEnded"] = "turnEnded"
    seat: int


@frozen_dataclass
class HighNoon:
    type: Literal["highNoon"] = "highNoon"


@frozen_dataclass
class Reshuffled:
    type: Literal["reshuffled"] = "reshuffled"


@frozen_dataclass
class Drew:
    type: Literal["drew"] = "drew"
    seat: int
    count: int
    cards: tuple[Card, ...] | None
    reason: DrawReason


@frozen_dataclass
class Looked:
    type: Literal["looked"] = "looked"
    seat: int
    cards: tuple[Card, ...] | None


@frozen_dataclass
class Showed:
    type: Literal["showed"] = "showed"
    seat: int
    card: Card


@frozen_dataclass
class Played:
    type: Literal["played"] = "played"
    seat: int
    card: Card
    as_: str
    target: int | None


@frozen_dataclass
class Answered:
    type: Literal["answered"] = "answered"
    seat: int
    card: Card
    attack: Attack
    stopped: bool


@frozen_dataclass
class Took:
    type: Literal["took"] = "took"
    seat: int
    from_: Literal["hand", "play", "discard"]
    owner: int | None
    card: Card | None


@frozen_dataclass
class Inherited:
    type: Literal["inherited"] = "inherited"
    seat: int
    owner: int
    count: int
    cards: tuple[Card, ...] | None


@frozen_dataclass
class Discarded:
    type: Literal["discarded"] = "discarded"
    seat: int
    cards: tuple[Card, ...]
    reason: DiscardReason


@frozen_dataclass
class Checked:
    type: Literal["checked"] = "checked"
    seat: int
    check: Check
    cards: tuple[Card, ...]
    """The cards turned up. Cover's coin turns none."""
    lucky: bool


@frozen_dataclass
class DynamitePassed:
    type: Literal["dynamitePassed"] = "dynamitePassed"
    seat: int
    to: int


@frozen_dataclass
class Hit:
    type: Literal["hit"] = "hit"
    seat: int
    source: int | None
    cause: Literal[Attack, "dynamite"]
    damage: int
    hearts: int


@frozen_dataclass
class Healed:
    type: Literal["healed"] = "healed"
    seat: int
    hearts: int


@frozen_dataclass
class Eliminated:
    type: Literal["eliminated"] = "eliminated"
    seat: int
    role: Role
    by: int | None


@frozen_dataclass
class Starred:
    type: Literal["starred"] = "starred"
    seat: int
    reason: StarReason


@frozen_dataclass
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


def visible_event(event: Event, viewer: int | None, over: bool) -> Event:
    """The event as that viewer saw it. Cards stay hidden after the game too, so that a replay from one seat
    shows what that seat saw.
    """
    if isinstance(event, Drew | Looked | Inherited) and viewer != event.seat:
        return replace(event, cards=None)
    if isinstance(event, Took) and event.from_ == "hand" and viewer not in (event.seat, event.owner):
        return replace(event, card=None)
    if isinstance(event, Seated) and event.role != "marshal" and viewer != event.seat:
        return replace(event, role=None)
    return event
