"""Buying and playing development cards, and the largest army."""

from dataclasses import replace

from games.contract import RuleError, Step
from games.dice import Dice
from games.hex_island import road_network
from games.hex_island.actions import BuyCard, PlayKnight, PlayMonopoly, PlayPlenty, PlayRoadBuilding
from games.hex_island.cards import (
    DEVELOPMENT,
    Hand,
    bank_of,
    cards_of_kind,
    counts_by_name,
    covers,
    hand_named,
    kind_at,
    kind_named,
    minus,
    plus,
)
from games.hex_island.events import Awarded, CardBought, CardPlayed, Collected, Event, Monopolised, Outcome
from games.hex_island.state import (
    DEVELOPMENTS,
    KNIGHT,
    LARGE_ARMY,
    MAX_ROADS,
    MONOPOLY,
    PLENTY,
    ROAD_BUILDING,
    State,
    after_paying,
    after_receiving,
    changed,
    with_item,
)
from games.phrases import phrase


def buy(state: State, seat: int, action: BuyCard, dice: Dice) -> Outcome:
    if not any(state.deck):
        raise RuleError("DECK_EMPTY", phrase("There are no development cards left"))
    hands = after_paying(state.hands, seat, DEVELOPMENT)
    kind = kind_at(state.deck, dice.below(sum(state.deck)))
    after = replace(
        state,
        hands=hands,
        deck=minus(state.deck, cards_of_kind(kind)),
        developments=after_receiving(state.developments, seat, cards_of_kind(kind)),
        turn=state.turn._replace(bought=plus(state.turn.bought, cards_of_kind(kind))),
    )
    return Step(after, [CardBought(seat=seat, card=DEVELOPMENTS[kind])])


def playable(state: State, seat: int) -> tuple[str, ...]:
    """The `type` of each action that plays a card now."""
    held, turn = state.developments[seat], state.turn
    if turn.card_played or not any(held):
        return ()
    ready = minus(held, turn.bought)
    plays = {
        "playKnight": ready[KNIGHT],
        "playRoadBuilding": ready[ROAD_BUILDING] and road_network.sites(state.board.estates, seat).roads,
        "playPlenty": ready[PLENTY] and any(bank_of(state.hands)),
        "playMonopoly": ready[MONOPOLY],
    }
    return tuple([action for action, possible in plays.items() if possible])


def plenty_count(bank: Hand) -> int:
    return min(2, sum(bank))


def _spend(state: State, seat: int, kind: int) -> tuple[State, list[Event]]:
    held = state.developments[seat][kind]
    if not held:
        raise RuleError("NO_SUCH_CARD", phrase("You do not hold that development card"))
    if state.turn.card_played:
        raise RuleError("CARD_ALREADY_PLAYED", phrase("You can play only one development card a turn"))
    if held == state.turn.bought[kind]:
        raise RuleError("CARD_TOO_NEW", phrase("A card cannot be played on the turn that it was bought"))
    developments = after_paying(state.developments, seat, cards_of_kind(kind))
    after = replace(state, developments=developments, turn=state.turn._replace(card_played=True))
    return after, [CardPlayed(seat=seat, card=DEVELOPMENTS[kind])]


def knight(state: State, seat: int, action: PlayKnight, dice: Dice) -> Outcome:
    state, events = _spend(state, seat, KNIGHT)
    board, estate = state.board, state.board.estates[seat]
    army, holder = estate.knights + 1, board.largest_army
    if holder != seat and army >= LARGE_ARMY and all(army > other.knights for other in board.estates):
        holder = seat
        events.append(Awarded(award="largestArmy", seat=seat))
    board = board._replace(
        estates=with_item(board.estates, seat, estate._replace(knights=army)), largest_army=holder
    )
    return Step(changed(state, board=board, turn=state.turn._replace(phase="robber")), events)


def road_building(state: State, seat: int, action: PlayRoadBuilding, dice: Dice) -> Outcome:
    state, events = _spend(state, seat, ROAD_BUILDING)
    if not road_network.sites(state.board.estates, seat).roads:
        raise RuleError("NO_ROAD_POSSIBLE", phrase("You have no road left, or nowhere to put one"))
    roads = min(2, MAX_ROADS - state.board.estates[seat].roads.bit_count())
    return Step(changed(state, turn=state.turn._replace(phase="freeRoad", free_roads=roads)), events)


def plenty(state: State, seat: int, action: PlayPlenty, dice: Dice) -> Outcome:
    state, events = _spend(state, seat, PLENTY)
    cards, bank = hand_named(action.cards), bank_of(state.hands)
    if not any(bank) or not covers(bank, cards):
        raise RuleError("BANK_SHORT", phrase("The bank does not have those cards"))
    if sum(cards) != plenty_count(bank):
        raise RuleError("WRONG_COUNT", phrase("Take two cards, or the bank's last one"))
    events.append(Collected(seat=seat, cards=counts_by_name(cards)))
    return Step(changed(state, hands=after_receiving(state.hands, seat, cards)), events)


def monopoly(state: State, seat: int, action: PlayMonopoly, dice: Dice) -> Outcome:
    state, events = _spend(state, seat, MONOPOLY)
    kind = kind_named(action.resource)
    taken = with_item(tuple(hand[kind] for hand in state.hands), seat, 0)
    hands = tuple(
        minus(hand, cards_of_kind(kind, count)) for hand, count in zip(state.hands, taken, strict=True)
    )
    events.append(Monopolised(seat=seat, resource=action.resource, taken=taken))
    return Step(changed(state, hands=after_receiving(hands, seat, cards_of_kind(kind, sum(taken)))), events)
