"""Why the hard bot made its move, read back from the same goals that it chose by."""

from games.hex_island import actions, display_names
from games.hex_island.actions import Action
from games.hex_island.bot import bargaining, spending
from games.hex_island.bot.goals import Goal, goals
from games.hex_island.bot.placing import blocked_pips
from games.hex_island.bot.position import STYLES, Position
from games.hex_island.cards import KINDS, RESOURCES, counts_by_name, difference
from games.hex_island.geometry import EDGE_NAMED
from games.hex_island.view import BoardView
from games.phrases import Phrase, phrase, plural_phrase, who

_AIMS = {
    "settlement": phrase("a settlement"),
    "city": phrase("a city"),
    "development": phrase("a development card"),
    "longestRoad": phrase("the longest road"),
}


def explain(board_view: BoardView, action: Action) -> Phrase:
    position = Position(board_view, STYLES["high"])
    aims = goals(position)
    if isinstance(action, actions.BankTrade):
        # With too many cards to keep, it may be trading for a lesser goal.
        aims = [
            goal for goal in aims if action.get.keys() & counts_by_name(difference(goal.cost, position.hand))
        ]
    aim = _AIMS[aims[0].kind] if aims else phrase("whatever comes next")
    match action:
        case actions.BuildSettlement(corner=corner):
            return _settlement(position, corner)
        case actions.BuildCity():
            return phrase("A city is one more point, and doubles the settlement that is worth most to you.")
        case actions.BuildRoad(edge=edge):
            if next((goal.kind for goal in aims if EDGE_NAMED[edge] in goal.route), None) == "settlement":
                return phrase("This road leads to a good corner for your next settlement.")
            if position.visible.phase == "setupRoad":
                return phrase(
                    "This road leads to corners that should still be free once everyone has settled."
                )
            return phrase("This road works towards the longest road, which is worth 2 points.")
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
        case actions.Discard():
            return phrase("This keeps the cards that you need for {aim}.", aim=aim)
        case actions.DeclineTrade() if bargaining.too_close_to_winning(position, position.visible.turn):
            return phrase("{who} is too close to winning to be helped.", who=who(position.visible.turn))
        case actions.DeclineTrade() if "acceptTrade" not in position.legal.actions:
            return phrase("You do not hold the cards that are asked for.")
        case actions.DeclineTrade() | actions.CancelTrade():
            return phrase("No trade on offer brings you closer to {aim}.", aim=aim)
        case actions.EndTurn():
            return _saving(position, aims, aim)
        case actions.PlayPlenty():
            return phrase("These cards let you pay for {aim} this turn.", aim=aim)
        case _:
            return phrase("This swaps cards that you can spare for what you need for {aim}.", aim=aim)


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
