"""A reason for Hard's move. Its network gives none, so the coach says which goal the move serves."""

from games.hex_island import actions, display_names, road_network
from games.hex_island.actions import Action
from games.hex_island.bot import bargaining, routes, spending
from games.hex_island.bot.goals import Goal, affordable, goals
from games.hex_island.bot.placing import blocked_pips
from games.hex_island.bot.position import Position
from games.hex_island.cards import (
    KINDS,
    RESOURCES,
    Hand,
    counts_by_name,
    covers,
    difference,
    hand_named,
    minus,
    plus,
)
from games.hex_island.geometry import EDGE_NAMED
from games.hex_island.state import LONG_ROAD, with_item
from games.hex_island.view import BoardView
from games.phrases import Phrase, phrase, plural_phrase, who

_AIMS = {
    "settlement": phrase("a settlement"),
    "city": phrase("a city"),
    "development": phrase("a development card"),
    "longestRoad": phrase("the longest road"),
}


def explain(board_view: BoardView, action: Action) -> Phrase:
    position = Position(board_view)
    aims = goals(position)
    aim = _name(aims)
    match action:
        case actions.BuildSettlement(corner=corner):
            return _settlement(position, corner)
        case actions.BuildCity():
            return phrase("A city is one more point, and doubles the settlement that is worth most to you.")
        case actions.BuildRoad(edge=edge):
            return _road(position, EDGE_NAMED[edge])
        case actions.BuyCard():
            return phrase(
                "Nothing better is within reach, and a card may be a point or a knight for the largest army."
            )
        case actions.Roll():
            return phrase("Roll first: no card of yours needs playing before the dice.")
        case actions.MoveRobber():
            return _robbery(position, action)
        case actions.PlayKnight() if spending.is_blocked_by_robber(position):
            return phrase("A knight drives the robber off your hex, and lets you take a card.")
        case actions.PlayKnight():
            return phrase("A knight takes a card from a rival, and counts towards the largest army.")
        case actions.PlayRoadBuilding():
            return phrase("Two free roads take you where you were going anyway.")
        case actions.PlayMonopoly(resource=resource):
            return plural_phrase(
                "The bank's stock shows that the others hold {count} card of this kind.",
                "The bank's stock shows that the others hold {count} cards of this kind.",
                spending.monopoly_gain(position, RESOURCES.index(resource)),
            )
        case actions.Discard(cards=cards):
            kept = minus(position.hand, hand_named(cards))
            return phrase(
                "This keeps the cards that you need for {aim}.", aim=_name(_nearest_first(aims, kept))
            )
        case actions.DeclineTrade() if bargaining.too_close_to_winning(position, position.visible.turn):
            return phrase("{who} is too close to winning to be helped.", who=who(position.visible.turn))
        case actions.DeclineTrade() if "acceptTrade" not in position.legal.actions:
            return phrase("You do not hold the cards that are asked for.")
        case actions.DeclineTrade() | actions.CancelTrade():
            if any(bargaining.gain(position, aims, *terms) > 1 for terms in _on_offer(position).values()):
                return phrase("What you would gain here is not worth the help that it gives a rival.")
            return phrase("No trade on offer brings you closer to {aim}.", aim=aim)
        case actions.EndTurn():
            return _saving(position, aims, aim)
        case actions.PlayPlenty(cards=cards):
            return _plenty(position, aims, hand_named(cards))
        case actions.AcceptTrade():
            return _swap(position, aims, *_on_offer(position)[position.visible.turn])
        case actions.ConfirmTrade(partner=partner):
            return _swap(position, aims, *_on_offer(position)[partner])
        case actions.BankTrade() | actions.OfferTrade() | actions.CounterTrade():
            return _swap(position, aims, hand_named(action.give), hand_named(action.get))


def _name(aims: list[Goal]) -> Phrase:
    return _AIMS[aims[0].kind] if aims else phrase("whatever comes next")


def _nearest_first(aims: list[Goal], hand: Hand) -> list[Goal]:
    return sorted(aims, key=lambda goal: sum(difference(goal.cost, hand)))


def _road(position: Position, edge: int) -> Phrase:
    if position.visible.phase == "setupRoad":
        return phrase("This road leads to corners that should still be free once everyone has settled.")
    seat, estates = position.seat, position.estates
    built = estates[seat]._replace(roads=estates[seat].roads | 1 << edge)
    length = road_network.road_length(built.roads, road_network.rival_buildings(estates, seat))
    to_match = max(LONG_ROAD, *(estate.road_length for estate in estates))
    before, after = (routes.to_corners(one, seat) for one in (estates, with_item(estates, seat, built)))
    is_nearer = any(len(route) < len(before[corner]) for corner, route in after.items() if corner in before)
    is_racing = length > estates[seat].road_length and length >= to_match
    if is_nearer and not is_racing:
        return phrase("This road leads to a good corner for your next settlement.")
    return phrase("This road works towards the longest road, which is worth 2 points.")


def _plenty(position: Position, aims: list[Goal], cards: Hand) -> Phrase:
    hand = plus(position.hand, cards)
    served = [goal for goal in aims if any(map(min, difference(goal.cost, position.hand), cards))]
    if paid := [goal for goal in served if affordable(goal.cost, hand, position.rates)]:
        return phrase("These cards let you pay for {aim} this turn.", aim=_name(paid))
    return phrase("These cards bring you closer to {aim}.", aim=_name(_nearest_first(served, hand)))


def _on_offer(position: Position) -> dict[int, tuple[Hand, Hand]]:
    """For each rival who is ready to trade, what we would give and get."""
    offer = position.visible.offer
    assert offer is not None
    if position.seat != position.visible.turn:
        return {position.visible.turn: (hand_named(offer.get), hand_named(offer.give))}
    replies = (reply for reply in offer.answers if reply.seat in position.legal.partners)
    return {reply.seat: (hand_named(reply.get), hand_named(reply.give)) for reply in replies}


def _swap(position: Position, aims: list[Goal], give: Hand, get: Hand) -> Phrase:
    """A trade may serve a lesser goal, or no single one."""
    for goal in aims:
        missing, spare = difference(goal.cost, position.hand), difference(position.hand, goal.cost)
        if covers(spare, give) and any(map(min, missing, get)):
            return phrase(
                "This swaps cards that you can spare for what you need for {aim}.", aim=_AIMS[goal.kind]
            )
    return phrase("The cards that you get are worth more to you than those that you give.")


def _settlement(position: Position, corner: int) -> Phrase:
    yields = position.yields[corner]
    new = tuple(
        display_names.RESOURCE_NAMES[RESOURCES[kind]]
        for kind in KINDS
        if yields[kind] and not position.income[kind]
    )
    cards = plural_phrase("{count} card", "{count} cards", sum(yields))
    if new:
        return phrase(
            "This corner yields about {cards} in 36 rolls, and adds what you lack: {new}.",
            cards=cards,
            new=new,
        )
    if corner in position.ports:
        return phrase(
            "This corner yields about {cards} in 36 rolls, and its port makes trades cheaper.", cards=cards
        )
    return phrase("This corner is the best within reach: it yields about {cards} in 36 rolls.", cards=cards)


def _robbery(position: Position, action: actions.MoveRobber) -> Phrase:
    hurt = [rival for rival in position.rivals if blocked_pips(position, action.hex, rival)]
    if hurt:
        return plural_phrase(
            "Here the robber blocks about {count} card in 36 rolls. It hurts: {who}.",
            "Here the robber blocks about {count} cards in 36 rolls. It hurts: {who}.",
            sum(blocked_pips(position, action.hex, rival) for rival in hurt),
            who=tuple(map(who, hurt)),
        )
    return phrase("Here the robber does you the least harm.")


def _saving(position: Position, aims: list[Goal], aim: Phrase) -> Phrase:
    missing = counts_by_name(difference(aims[0].cost, position.hand)) if aims else {}
    if not missing:
        return phrase("There is nothing useful to buy now.")
    return phrase("Save for {aim}. You still need: {cards}.", aim=aim, cards=display_names.cards(missing))
