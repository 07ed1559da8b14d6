"""A move of Hex Island in words, and as marks on the board."""

from games.hex_island import actions, display_names
from games.hex_island.actions import Action
from games.hex_island.cards import Cards
from games.hex_island.display_names import CARD_NAMES, RESOURCE_NAMES
from games.hex_island.geometry import (
    CORNER_HEXES,
    EDGE_CORNERS,
    EDGE_NAMED,
    EDGE_NAMES,
    HEX_CORNERS,
    HEX_NAMED,
)
from games.hex_island.view import BoardView, VisibleState
from games.move_marks import Mark, control
from games.phrases import Phrase, phrase, who

_FIXED_WORDS = {
    "roll": phrase("Roll the dice"),
    "buyCard": phrase("Buy a development card"),
    "playKnight": phrase("Play {card}", card=CARD_NAMES["knight"]),
    "playRoadBuilding": phrase("Play {card}", card=CARD_NAMES["roadBuilding"]),
    "cancelTrade": phrase("Withdraw the offer"),
    "endTurn": phrase("End the turn"),
}


def describe(board: BoardView, action: Action) -> Phrase:
    visible = board.state
    match action:
        case actions.BuildRoad():
            edge = EDGE_NAMED[action.edge]
            one, other = EDGE_CORNERS[edge]
            beside = display_names.tiles(
                visible, (at for at in CORNER_HEXES[one] if at in CORNER_HEXES[other])
            )
            return phrase("Build a road on edge {edge} ({beside})", edge=EDGE_NAMES[edge], beside=beside)
        case actions.BuildSettlement(corner=corner):
            return phrase(
                "Build a settlement on corner {corner}", corner=display_names.corner(visible, corner)
            )
        case actions.BuildCity(corner=corner):
            return phrase("Build a city on corner {corner}", corner=display_names.corner(visible, corner))
        case actions.MoveRobber():
            tile, victim = display_names.tile(visible, action.hex), _victim(visible, action)
            move = phrase("Move the robber to hex {hex} ({tile})", hex=action.hex, tile=tile)
            return move if victim is None else phrase("{move} and rob {who}", move=move, who=who(victim))
        case actions.Discard():
            return phrase("Discard {cards}", cards=_cards(action.cards))
        case actions.PlayPlenty():
            return phrase("Play Plenty and take {cards}", cards=_cards(action.cards))
        case actions.PlayMonopoly():
            return phrase(
                "Play Monopoly and take all the {resource}", resource=RESOURCE_NAMES[action.resource]
            )
    return _FIXED_WORDS.get(action.type) or _trade(visible, action)


def _cards(counts: Cards) -> tuple[Phrase, ...]:
    return display_names.cards({resource: count for resource, count in counts.items() if count})


def _terms(give: Cards, get: Cards) -> Phrase:
    return phrase("give {give} for {get}", give=_cards(give), get=_cards(get))


def _trade(visible: VisibleState, action: Action) -> Phrase:
    """The terms are always the mover's own, whoever proposed them."""
    offer, proposer = visible.offer, who(visible.turn)
    match action:
        case actions.BankTrade(give=give, get=get):
            return phrase("Trade with the bank: {terms}", terms=_terms(give, get))
        case actions.OfferTrade(give=give, get=get):
            return phrase("Offer a trade: {terms}", terms=_terms(give, get))
        case actions.CounterTrade(give=give, get=get):
            return phrase("Make {who} a counter-offer: {terms}", who=proposer, terms=_terms(give, get))
        case actions.AcceptTrade() if offer:
            return phrase(
                "Accept the offer from {who}: {terms}", who=proposer, terms=_terms(offer.get, offer.give)
            )
        case actions.ConfirmTrade(partner=partner) if offer:
            reply = next(reply for reply in offer.answers if reply.seat == partner)
            terms = _terms(reply.get or offer.give, reply.give or offer.get)
            return phrase("Trade with {who}: {terms}", who=who(partner), terms=terms)
    return phrase("Decline the offer from {who}", who=proposer)


def _victim(visible: VisibleState, action: actions.MoveRobber) -> int | None:
    """An action may leave the victim out where only one seat can be robbed."""
    if action.victim is not None:
        return action.victim
    corners = set(HEX_CORNERS[HEX_NAMED[action.hex]])
    victims = (
        seat
        for seat, player in enumerate(visible.players)
        if seat != visible.turn and player.hand_count and corners & {*player.settlements, *player.cities}
    )
    return next(victims, None)


def marks(board: BoardView, action: Action) -> list[Mark]:
    """After the set-up, a piece is built by its button first, so that button is marked too."""
    button = [control(action.type)] if board.state.phase == "main" else []
    match action:
        case actions.BuildRoad():
            return [*button, Mark(place=f"edge:{EDGE_NAMES[EDGE_NAMED[action.edge]]}")]
        case actions.BuildSettlement() | actions.BuildCity():
            return [*button, Mark(place=f"corner:{action.corner}")]
        case actions.MoveRobber():
            victim = _victim(board.state, action)
            robbed = [] if victim is None else [Mark(place=f"seat:{victim}")]
            return [*robbed, Mark(place=f"hex:{action.hex}", source=f"hex:{board.state.robber}")]
        case actions.Discard():
            return _changes(action.cards, "−")
        case actions.BankTrade() | actions.OfferTrade() | actions.CounterTrade():
            return [*_changes(action.give, "−"), *_changes(action.get, "+"), control(action.type)]
        case actions.PlayPlenty():
            return [*_changes(action.cards, "+"), control("development")]
        case actions.PlayMonopoly():
            return [control(action.resource, label="+"), control("development")]
        case actions.PlayKnight() | actions.PlayRoadBuilding():
            return [control("development")]
        case actions.ConfirmTrade():
            return [Mark(place=f"seat:{action.partner}"), control(f"confirmTrade-{action.partner}")]
    return [control(action.type)]


def _changes(cards: Cards, sign: str) -> list[Mark]:
    """Marks on the stacks of the mover's hand."""
    return [control(resource, label=f"{sign}{count}") for resource, count in cards.items() if count]
