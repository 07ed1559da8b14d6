"""Actions that can be sent as they are. Trades between seats and discards are a sample.

Whatever brings the end nearer comes first, so an agent that always takes the first move finishes.
"""

from functools import lru_cache
from itertools import combinations_with_replacement

from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.cards import (
    CITY,
    DEVELOPMENT,
    KINDS,
    NOTHING,
    RESOURCES,
    ROAD,
    SETTLEMENT,
    Hand,
    cards_of_kind,
    counts_by_name,
    covers,
    difference,
    from_largest_stacks,
    hand_named,
)
from games.hex_island.development import plenty_count
from games.hex_island.geometry import CORNERS, EDGE_NAMES, HEX_NAMES
from games.hex_island.state import MAX_OFFERS
from games.hex_island.view import BoardView

_WISHES = (CITY, SETTLEMENT, DEVELOPMENT, ROAD)
_SAMPLED_OFFERS = 2

_ROADS = {edge: actions.BuildRoad(edge=edge) for edge in EDGE_NAMES}
_SETTLEMENTS = [actions.BuildSettlement(corner=corner) for corner in CORNERS]
_CITIES = [actions.BuildCity(corner=corner) for corner in CORNERS]
_ROBBERIES = {
    (name, victim): actions.MoveRobber(hex=name, victim=victim)
    for name in HEX_NAMES
    for victim in (None, *range(4))
}
_FIXED: dict[str, list[Action]] = {
    "roll": [actions.Roll()],
    "endTurn": [actions.EndTurn()],
    "buyCard": [actions.BuyCard()],
    "playKnight": [actions.PlayKnight()],
    "playRoadBuilding": [actions.PlayRoadBuilding()],
    "playMonopoly": [actions.PlayMonopoly(resource=resource) for resource in RESOURCES],
    "acceptTrade": [actions.AcceptTrade()],
    "declineTrade": [actions.DeclineTrade()],
    "cancelTrade": [actions.CancelTrade()],
}


def moves(board_view: BoardView) -> list[Action]:
    visible, legal = board_view.state, board_view.legal
    if legal is None or visible.mine is None:
        return []
    hand = tuple(visible.mine.hand.values())
    found: list[Action] = []
    offers: tuple[Action, ...] = ()
    for kind in legal.actions:
        if kind in _FIXED:
            found += _FIXED[kind]
        elif kind == "offerTrade":
            # Only the turn's first offer is sampled, so that no agent repeats itself at the table.
            offers = _offers(hand) if visible.offers_left == MAX_OFFERS else ()
        elif kind == "bankTrade":
            stocked = tuple(map(bool, visible.bank.values()))
            found += _bank_trades(hand, tuple(visible.mine.rates.values()), stocked)
        elif kind == "buildRoad":
            found += [_ROADS[edge] for edge in legal.roads]
        elif kind == "buildSettlement":
            found += [_SETTLEMENTS[corner] for corner in legal.settlements]
        elif kind == "buildCity":
            found += [_CITIES[corner] for corner in legal.cities]
        elif kind == "moveRobber":
            found += [_ROBBERIES[at, seat] for at, seats in legal.robber.items() for seat in seats or (None,)]
        elif kind == "counterTrade" and visible.offer:
            found += _counters(hand, hand_named(visible.offer.give), hand_named(visible.offer.get))
        elif kind == "confirmTrade":
            found += [actions.ConfirmTrade(partner=partner) for partner in legal.partners]
        elif kind == "discard":
            found += _discards(hand, legal.discard)
        elif kind == "playPlenty":
            found += _plenties(tuple([min(2, count) for count in visible.bank.values()]))
    found += offers
    return found


@lru_cache(maxsize=128)
def bank_trade(give: int, rate: int, get: int) -> actions.BankTrade:
    return actions.BankTrade(
        give=counts_by_name(cards_of_kind(give, rate)), get=counts_by_name(cards_of_kind(get))
    )


def _bank_trades(hand: Hand, rates: Hand, stocked: tuple[bool, ...]) -> list[Action]:
    scarcest_first = sorted(KINDS, key=hand.__getitem__)
    return [
        bank_trade(give, rates[give], get)
        for give in KINDS
        if hand[give] >= rates[give]
        for get in scarcest_first
        if get != give and stocked[get]
    ]


@lru_cache(maxsize=4096)
def _offers(hand: Hand) -> tuple[Action, ...]:
    """A spare card for the one card that a purchase lacks."""
    terms: dict[Hand, Hand] = {}
    for cost in _WISHES:
        missing, spare = difference(cost, hand), difference(hand, cost)
        if sum(missing) == 1 and max(spare) > 1:
            terms.setdefault(missing, from_largest_stacks(spare, 1))
    offers = [
        actions.OfferTrade(give=counts_by_name(give), get=counts_by_name(get)) for get, give in terms.items()
    ]
    return tuple(offers[:_SAMPLED_OFFERS])


@lru_cache(maxsize=4096)
def _counters(hand: Hand, offered: Hand, asked: Hand) -> tuple[Action, ...]:
    """What was offered, for a card from the largest other stack."""
    others = tuple(0 if offered[kind] or asked[kind] else hand[kind] for kind in KINDS)
    if others == NOTHING:
        return ()
    return (
        actions.CounterTrade(
            give=counts_by_name(from_largest_stacks(others, 1)), get=counts_by_name(offered)
        ),
    )


def _discards(hand: Hand, count: int) -> list[Action]:
    """From the largest stacks, and likewise while saving for each purchase or sparing each resource."""
    kept = (NOTHING, *_WISHES, *(cards_of_kind(kind, hand[kind]) for kind in KINDS))
    spares = (difference(hand, cards) for cards in kept)
    choices = dict.fromkeys(from_largest_stacks(spare, count) for spare in spares if sum(spare) >= count)
    return [actions.Discard(cards=counts_by_name(cards)) for cards in choices]


@lru_cache(maxsize=256)
def _plenties(bank: Hand) -> tuple[Action, ...]:
    picks = combinations_with_replacement(KINDS, plenty_count(bank))
    hands = (tuple(pick.count(kind) for kind in KINDS) for pick in picks)
    return tuple(actions.PlayPlenty(cards=counts_by_name(cards)) for cards in hands if covers(bank, cards))


def forced(board_view: BoardView) -> Action | None:
    """The only move, where the whole table can tell that it is."""
    if board_view.you is None or board_view.legal is None:
        return None
    visible, me = board_view.state, board_view.state.players[board_view.you]
    no_card_to_play = not me.development_count or visible.card_played
    if visible.phase == "roll" and no_card_to_play:
        return actions.Roll()
    if visible.phase == "main" and no_card_to_play and not me.hand_count:
        return actions.EndTurn()
    if visible.phase == "answer" and not me.hand_count:
        return actions.DeclineTrade()
    return None


def has_unlisted_moves(board_view: BoardView) -> bool:
    """Offers and discards are only sampled, so one listed move need not be the only legal one."""
    legal, mine = board_view.legal, board_view.state.mine
    if legal is None or mine is None:
        return False
    kinds_held = sum(map(bool, mine.hand.values()))
    return len(legal.actions) > 1 or ("discard" in legal.actions and kinds_held > 1)
