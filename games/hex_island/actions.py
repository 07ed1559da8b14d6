"""What a seat can send. In a trade, `give` and `get` are always the sender's own."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.codec import LowercaseStr, frozen_dataclass

CardCounts: TypeAlias = Annotated[dict[LowercaseStr, int], Field(max_length=5)]


@frozen_dataclass
class BuildRoad:
    type: Literal["buildRoad"] = "buildRoad"
    edge: LowercaseStr


@frozen_dataclass
class BuildSettlement:
    type: Literal["buildSettlement"] = "buildSettlement"
    corner: int


@frozen_dataclass
class BuildCity:
    type: Literal["buildCity"] = "buildCity"
    corner: int


@frozen_dataclass
class Roll:
    type: Literal["roll"] = "roll"


@frozen_dataclass
class Discard:
    type: Literal["discard"] = "discard"
    cards: CardCounts


@frozen_dataclass
class MoveRobber:
    type: Literal["moveRobber"] = "moveRobber"
    hex: LowercaseStr
    victim: int | None = None
    """Needed only where there is more than one seat to rob."""


@frozen_dataclass
class BuyCard:
    type: Literal["buyCard"] = "buyCard"


@frozen_dataclass
class PlayKnight:
    type: Literal["playKnight"] = "playKnight"


@frozen_dataclass
class PlayRoadBuilding:
    type: Literal["playRoadBuilding"] = "playRoadBuilding"


@frozen_dataclass
class PlayPlenty:
    type: Literal["playPlenty"] = "playPlenty"
    cards: CardCounts


@frozen_dataclass
class PlayMonopoly:
    type: Literal["playMonopoly"] = "playMonopoly"
    resource: LowercaseStr


@frozen_dataclass
class BankTrade:
    type: Literal["bankTrade"] = "bankTrade"
    give: CardCounts
    get: CardCounts


@frozen_dataclass
class OfferTrade:
    type: Literal["offerTrade"] = "offerTrade"
    give: CardCounts
    get: CardCounts


@frozen_dataclass
class AcceptTrade:
    type: Literal["acceptTrade"] = "acceptTrade"


@frozen_dataclass
class DeclineTrade:
    type: Literal["declineTrade"] = "declineTrade"


@frozen_dataclass
class CounterTrade:
    type: Literal["counterTrade"] = "counterTrade"
    give: CardCounts
    get: CardCounts


@frozen_dataclass
class ConfirmTrade:
    type: Literal["confirmTrade"] = "confirmTrade"
    partner: int


@frozen_dataclass
class CancelTrade:
    type: Literal["cancelTrade"] = "cancelTrade"


@frozen_dataclass
class EndTurn:
    type: Literal["endTurn"] = "endTurn"


Action: TypeAlias = (
    BuildRoad
    | BuildSettlement
    | BuildCity
    | Roll
    | Discard
    | MoveRobber
    | BuyCard
    | PlayKnight
    | PlayRoadBuilding
    | PlayPlenty
    | PlayMonopoly
    | BankTrade
    | OfferTrade
    | AcceptTrade
    | DeclineTrade
    | CounterTrade
    | ConfirmTrade
    | CancelTrade
    | EndTurn
)
