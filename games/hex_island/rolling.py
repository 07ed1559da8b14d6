"""The roll and what follows from it: production, or discards and the robber."""

from functools import cache, lru_cache, reduce

from games.contract import RuleError, Step
from games.dice import Dice
from games.hex_island import road_network
from games.hex_island.actions import Discard, MoveRobber, Roll
from games.hex_island.cards import (
    HAND_LIMIT,
    KINDS,
    NOTHING,
    RESOURCES,
    Hand,
    bank_of,
    cards_of_kind,
    counts_by_name,
    hand_named,
    kind_at,
    minus,
    plus,
)
from games.hex_island.events import (
    Blocked,
    Collected,
    Discarded,
    Event,
    Outcome,
    RobberMoved,
    Rolled,
    Shortage,
    Stole,
)
from games.hex_island.geometry import HEX_NAMED, HEX_NAMES, HEX_RING
from games.hex_island.island import island_of
from games.hex_island.state import Board, State, after_paying, after_receiving, changed, with_item
from games.phrases import phrase, plural_phrase

ROBBER_ROLL = 7

_rolled = cache(Rolled)


def roll(state: State, seat: int, action: Roll, dice: Dice) -> Outcome:
    thrown = (dice.die(), dice.die())
    events: list[Event] = [_rolled(seat=seat, dice=thrown)]
    if sum(thrown) != ROBBER_ROLL:
        hands = _produce(state, sum(thrown), events)
        return Step(changed(state, hands=hands, turn=state.turn._replace(dice=thrown, phase="main")), events)
    discards = tuple([held // 2 if held > HAND_LIMIT else 0 for held in map(sum, state.hands)])
    return Step(_awaiting(changed(state, turn=state.turn._replace(dice=thrown)), discards), events)


def owed(board: Board, total: int) -> list[Hand]:
    """What a roll yields to each seat, if the bank can pay."""
    island = island_of(board.layout)
    due = [NOTHING] * len(board.estates)
    for hex_ in island.rolled[total]:
        if hex_ != board.robber:
            ring = HEX_RING[hex_]
            for seat, estate in enumerate(board.estates):
                count = (estate.settlements & ring).bit_count() + 2 * (estate.cities & ring).bit_count()
                if count:
                    due[seat] = plus(due[seat], cards_of_kind(island.kinds[hex_], count))
    return due


@lru_cache(maxsize=1024)
def _collected(seat: int, cards: Hand) -> Collected:
    return Collected(seat=seat, cards=counts_by_name(cards))


def _produce(state: State, total: int, events: list[Event]) -> tuple[Hand, ...]:
    board = state.board
    due = owed(board, total)
    left = reduce(minus, due, bank_of(state.hands))
    if min(left) < 0:
        for kind in KINDS:
            if left[kind] < 0:
                due = _rationed(due, kind, -left[kind])
                events.append(Shortage(resource=RESOURCES[kind]))
    hands = list(state.hands)
    for seat, cards in enumerate(due):
        if cards != NOTHING:
            hands[seat] = plus(hands[seat], cards)
            events.append(_collected(seat, cards))
    under_robber = board.robber in island_of(board.layout).rolled[total]
    if under_robber and HEX_RING[board.robber] & road_network.all_buildings(board.estates):
        events.append(Blocked(hex=HEX_NAMES[board.robber]))
    return tuple(hands)


def _rationed(due: list[Hand], kind: int, lacking: int) -> list[Hand]:
    """When the bank is short nobody is paid, unless only one seat is owed: it takes what is left."""
    alone = sum(cards[kind] > 0 for cards in due) == 1
    return [with_item(cards, kind, cards[kind] - lacking if alone and cards[kind] else 0) for cards in due]


def discard(state: State, seat: int, action: Discard, dice: Dice) -> Outcome:
    cards, due = hand_named(action.cards), state.turn.discards[seat]
    if sum(cards) != due:
        raise RuleError(
            "WRONG_COUNT", plural_phrase("Discard exactly {count} card", "Discard exactly {count} cards", due)
        )
    after = changed(state, hands=after_paying(state.hands, seat, cards))
    discarded = Discarded(seat=seat, cards=counts_by_name(cards))
    return Step(_awaiting(after, with_item(state.turn.discards, seat, 0)), [discarded])


def _awaiting(state: State, discards: tuple[int, ...]) -> State:
    if any(discards):
        return changed(state, turn=state.turn._replace(phase="discard", discards=discards))
    return changed(state, turn=state.turn._replace(phase="robber", discards=()))


def _worth_robbing(state: State, seat: int) -> tuple[bool, ...]:
    return with_item(tuple(map(any, state.hands)), seat, False)


def robber_targets(state: State, seat: int) -> dict[str, tuple[int, ...]]:
    """Each hex that the robber may move to, with the seats that could be robbed there."""
    worth_robbing = _worth_robbing(state, seat)
    return {
        HEX_NAMES[hex_]: _among(seats, worth_robbing)
        for hex_, seats in enumerate(road_network.neighbours(state.board.estates))
        if hex_ != state.board.robber
    }


@lru_cache(maxsize=512)
def _among(seats: tuple[int, ...], chosen: tuple[bool, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in seats if chosen[seat])


def move_robber(state: State, seat: int, action: MoveRobber, dice: Dice) -> Outcome:
    name = action.hex
    if name not in HEX_NAMED:
        raise RuleError("UNKNOWN_HEX", phrase("A hex is a letter from a to s"))
    if HEX_NAMED[name] == state.board.robber:
        raise RuleError("ROBBER_MUST_MOVE", phrase("The robber must move to another hex"))
    victims = _among(
        road_network.neighbours(state.board.estates)[HEX_NAMED[name]], _worth_robbing(state, seat)
    )
    victim = victims[0] if action.victim is None and len(victims) == 1 else action.victim
    if victim not in (victims or (None,)):
        raise RuleError(
            "INVALID_VICTIM", phrase("Rob a rival who has a building on that hex and holds a card")
        )
    island, hands = island_of(state.board.layout), state.hands
    events: list[Event] = [
        RobberMoved(seat=seat, hex=name, terrain=island.terrain[name], number=island.numbers.get(name))
    ]
    if victim is not None:
        kind = kind_at(hands[victim], dice.below(sum(hands[victim])))
        hands = after_receiving(after_paying(hands, victim, cards_of_kind(kind)), seat, cards_of_kind(kind))
        events.append(Stole(seat=seat, victim=victim, resource=RESOURCES[kind]))
    board = state.board._replace(robber=HEX_NAMED[name])
    turn = state.turn._replace(phase=state.turn.usual_phase)
    return Step(changed(state, board=board, hands=hands, turn=turn), events)
