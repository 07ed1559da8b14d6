"""The course of a game: set-up, who is asked, which action fits which phase, timeouts and the end."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias

from games.contract import Prompt, RuleError, Step, ranked
from games.dice import Dice
from games.hex_island import actions, building, development, road_network, rolling, trading
from games.hex_island.actions import Action
from games.hex_island.cards import NOTHING, counts_by_name, from_largest_stacks
from games.hex_island.events import Event, Outcome, Started, TurnEnded
from games.hex_island.geometry import CORNER_HEXES, HEX_NAMED, HEX_NAMES, members
from games.hex_island.island import DESERT, draw_layout, island_of, pips
from games.hex_island.state import (
    MAX_TURNS,
    WINNING_POINTS,
    Board,
    Holdings,
    IslandOptions,
    Phase,
    State,
    Turn,
    changed,
    points,
)
from games.phrases import Phrase, phrase

Rule: TypeAlias = Callable[[State, int, Any, Dice], Outcome]

ANSWER_SECONDS = 20
_ANSWER = Prompt(kind="answer", seconds=ANSWER_SECONDS)
_DISCARD = Prompt(kind="discard")


def setup(options: IslandOptions, seats: int, dice: Dice) -> Outcome:
    layout = draw_layout(dice)
    first = dice.below(seats)
    state = State(
        board=Board(layout, (Holdings(),) * seats, robber=island_of(layout).kinds.index(DESERT)),
        turn=Turn(first, 1 - 2 * seats, "setupSettlement"),
        hands=(NOTHING,) * seats,
        developments=(NOTHING,) * seats,
        refused=(None,) * seats,
    )
    return Step(state, [Started(first=first)])


@lru_cache(maxsize=4096)
def _own_turn(phase: Phase, number: int) -> Prompt:
    return Prompt(kind=phase, clock=f"turn:{number}")


def prompts(state: State) -> Mapping[int, Prompt]:
    turn = state.turn
    if turn.phase == "discard":
        return {seat: _DISCARD for seat, due in enumerate(turn.discards) if due}
    if turn.phase == "answer":
        answers = trading.open_offer(state).answers
        return {answer.seat: _ANSWER for answer in answers if answer.reply == "waiting"}
    return {turn.seat: _own_turn(turn.phase, turn.number)}


def _end_turn(state: State, seat: int, action: actions.EndTurn, dice: Dice) -> Outcome:
    seats = range(len(state.hands))
    if state.turn.number == MAX_TURNS:
        after = replace(state, result=ranked("turns", [points(state, other) for other in seats]))
    else:
        after = changed(state, turn=Turn((seat + 1) % len(seats), state.turn.number + 1, "roll"))
    return Step(after, [TurnEnded(seat=seat)])


_CARDS: dict[type, Rule] = {
    actions.PlayKnight: development.knight,
    actions.PlayRoadBuilding: development.road_building,
    actions.PlayPlenty: development.plenty,
    actions.PlayMonopoly: development.monopoly,
}
_PHASES: dict[Phase, tuple[dict[type, Rule], Phrase]] = {
    "setupSettlement": (
        {actions.BuildSettlement: building.opening_settlement},
        phrase("Place a settlement first"),
    ),
    "setupRoad": (
        {actions.BuildRoad: building.opening_road},
        phrase("Place a road at your new settlement first"),
    ),
    "roll": ({actions.Roll: rolling.roll, **_CARDS}, phrase("Roll the dice first")),
    "discard": ({actions.Discard: rolling.discard}, phrase("Discard half of your cards first")),
    "robber": ({actions.MoveRobber: rolling.move_robber}, phrase("Move the robber first")),
    "freeRoad": ({actions.BuildRoad: building.free_road}, phrase("Place your free road first")),
    "main": (
        {
            actions.BuildRoad: building.build_road,
            actions.BuildSettlement: building.build_settlement,
            actions.BuildCity: building.build_city,
            actions.BuyCard: development.buy,
            actions.BankTrade: trading.with_bank,
            actions.OfferTrade: trading.offer,
            actions.EndTurn: _end_turn,
            **_CARDS,
        },
        phrase("You have rolled: now build, trade, play a card or end your turn"),
    ),
    "answer": (
        {
            actions.AcceptTrade: trading.accept,
            actions.DeclineTrade: trading.decline,
            actions.CounterTrade: trading.counter,
        },
        phrase("Accept, decline or counter the offer"),
    ),
    "confirm": (
        {actions.ConfirmTrade: trading.confirm, actions.CancelTrade: trading.cancel},
        phrase("Confirm a trade or cancel your offer first"),
    ),
}


def apply(state: State, seat: int, action: Action, dice: Dice) -> Outcome:
    allowed, advice = _PHASES[state.turn.phase]
    rule = allowed.get(type(action))
    if rule is None:
        raise RuleError("WRONG_PHASE", advice)
    step = rule(state, seat, action, dice)
    # Only the seat whose turn it is can win, which it may do the moment that its turn begins.
    after, active = step.state, step.state.turn.seat
    same_score = after.board is state.board and after.deck is state.deck and active == state.turn.seat
    if same_score or points(after, active) < WINNING_POINTS:
        return step
    scores = [(other == active, points(after, other)) for other in range(len(after.hands))]
    return Step(replace(after, result=ranked("points", scores)), step.events)


def on_timeout(state: State, seat: int, dice: Dice) -> Outcome:
    """One clock covers the whole turn, so play the rest of it, until other seats have to decide."""
    events: list[Event] = []
    clock = prompts(state)[seat].clock
    while True:
        state, more = apply(state, seat, _simplest(state, seat), dice)
        events += more
        prompt = prompts(state).get(seat)
        if state.result or clock is None or prompt is None or prompt.clock != clock:
            return Step(state, events)


def _simplest(state: State, seat: int) -> Action:
    board = state.board
    match state.turn.phase:
        case "setupSettlement":
            return actions.BuildSettlement(corner=_richest_corner(board))
        case "setupRoad":
            return actions.BuildRoad(edge=building.opening_roads(board)[0])
        case "freeRoad":
            return actions.BuildRoad(edge=road_network.sites(board.estates, seat).roads[0])
        case "roll":
            return actions.Roll()
        case "discard":
            return actions.Discard(
                cards=counts_by_name(from_largest_stacks(state.hands[seat], state.turn.discards[seat]))
            )
        case "robber":
            return _quietest_robbery(state, seat)
        case "answer":
            return actions.DeclineTrade()
        case "confirm":
            return actions.CancelTrade()
        case "main":
            return actions.EndTurn()


def _richest_corner(board: Board) -> int:
    numbers = island_of(board.layout).numbers

    def richness(corner: int) -> int:
        return sum(pips(numbers[HEX_NAMES[h]]) for h in CORNER_HEXES[corner] if HEX_NAMES[h] in numbers)

    return max(members(road_network.free_corners(board.estates)), key=richness)


def _quietest_robbery(state: State, seat: int) -> actions.MoveRobber:
    """The robber's move for a seat that timed out. It avoids that seat's own hexes, and hurts as few others
    as it can.
    """
    targets, living = rolling.robber_targets(state, seat), road_network.neighbours(state.board.estates)
    name = min(targets, key=lambda name: (seat in living[HEX_NAMED[name]], len(living[HEX_NAMED[name]])))
    return actions.MoveRobber(hex=name, victim=next(iter(targets[name]), None))
