"""What a seat can send. In a trade, `give` and `get` are always the sender's own."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.data import Word, data

CardCounts: TypeAlias = Annotated[dict[Word, int], Field(max_length=5)]


@data
class BuildRoad:
    type: Literal["buildRoad"] = "buildRoad"
    edge: Word


@data
class BuildSettlement:
    type: Literal["buildSettlement"] = "buildSettlement"
    corner: int


@data
class BuildCity:
    type: Literal["buildCity"] = "buildCity"
    corner: int


@data
class Roll:
    type: Literal["roll"] = "roll"


@data
class Discard:
    type: Literal["discard"] = "discard"
    cards: CardCounts


@data
class MoveRobber:
    type: Literal["moveRobber"] = "moveRobber"
    hex: Word
    victim: int | None = None
    """Needed only where there is more than one seat to rob."""


@data
class BuyCard:
    type: Literal["buyCard"] = "buyCard"


@data
class PlayKnight:
    type: Literal["playKnight"] = "playKnight"


@data
class PlayRoadBuilding:
    type: Literal["playRoadBuilding"] = "playRoadBuilding"


@data
class PlayPlenty:
    type: Literal["playPlenty"] = "playPlenty"
    cards: CardCounts


@data
class PlayMonopoly:
    type: Literal["playMonopoly"] = "playMonopoly"
    resource: Word


@data
class BankTrade:
    type: Literal["bankTrade"] = "bankTrade"
    give: CardCounts
    get: CardCounts


@data
class OfferTrade:
    type: Literal["offerTrade"] = "offerTrade"
    give: CardCounts
    get: CardCounts


@data
class AcceptTrade:
    type: Literal["acceptTrade"] = "acceptTrade"


@data
class DeclineTrade:
    type: Literal["declineTrade"] = "declineTrade"


@data
class CounterTrade:
    type: Literal["counterTrade"] = "counterTrade"
    give: CardCounts
    get: CardCounts


@data
class ConfirmTrade:
    type: Literal["confirmTrade"] = "confirmTrade"
    partner: int


@data
class CancelTrade:
    type: Literal["cancelTrade"] = "cancelTrade"


@data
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
