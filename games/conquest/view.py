"""What everyone sees of a game of Conquest, and what the seat on turn may do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from games.codec import frozen_dataclass
from games.conquest import world_map
from games.conquest.actions import Action, Attack, EndAttack, EndTurn, Fortify, Occupy, Reinforce
from games.conquest.events import Attacked, Event
from games.conquest.rules import ALLOWED, most_dice
from games.conquest.state import Elimination, Occupation, Phase, State, Turn
from games.conquest.world_map import AROUND, IDS, INDEX, ids, members
from games.contract import View


@frozen_dataclass
class Holding:
    owner: int
    armies: int


@frozen_dataclass
class VisibleState:
    turn_order: tuple[int, ...]
    territories: dict[str, Holding]
    turn: Turn
    eliminated: tuple[Elimination, ...]
    map_id: str = world_map.MAP_ID


@frozen_dataclass
class ReinforceOption:
    territories: tuple[str, ...]
    armies_left: int


@frozen_dataclass
class AttackOption:
    from_: str
    to: str
    max_dice: int


@frozen_dataclass
class FortifyOption:
    from_: str
    to: tuple[str, ...]
    max_armies: int


@frozen_dataclass
class Legal:
    seat: int
    phase: Phase
    actions: tuple[str, ...]
    reinforce: ReinforceOption | None
    attacks: tuple[AttackOption, ...]
    occupy: Occupation | None
    fortify: tuple[FortifyOption, ...]


BoardView: TypeAlias = View[VisibleState, Legal]


# Few of these change from one move to the next, and a look-up is cheaper than building them again.
@lru_cache(maxsize=2048)
def _holding(owner: int, armies: int) -> Holding:
    return Holding(owner=owner, armies=armies)


@lru_cache(maxsize=2048)
def _fronts(source: int, targets: int, dice: int) -> tuple[AttackOption, ...]:
    return tuple(AttackOption(from_=IDS[source], to=target, max_dice=dice) for target in ids(targets))


@lru_cache(maxsize=4096)
def _route(source: int, targets: int, armies: int) -> FortifyOption:
    return FortifyOption(from_=IDS[source], to=ids(targets), max_armies=armies)


def view(state: State, seat: int | None) -> BoardView:
    visible = VisibleState(
        turn_order=state.turn_order,
        territories=dict(zip(IDS, map(_holding, state.owners, state.armies), strict=True)),
        turn=state.turn,
        eliminated=state.eliminated,
    )
    return View(seat, visible, _legal(state) if seat == state.turn.seat else None)


def _legal(state: State) -> Legal:
    turn, armies = state.turn, state.armies
    held, allowed = world_map.held_by(state.owners, turn.seat), ALLOWED[turn.phase]
    attacks: list[AttackOption] = []
    routes: list[FortifyOption] = []
    if "fortify" in allowed:
        connected_groups = world_map.connected_groups(held)
        for source in members(held):
            if armies[source] > 1:
                if "attack" in allowed:
                    attacks += _fronts(source, AROUND[source] & ~held, most_dice(armies[source]))
                if targets := connected_groups[source] ^ 1 << source:
                    routes.append(_route(source, targets, armies[source] - 1))
    left = turn.reinforcements_left
    offered = {"attack": attacks, "fortify": routes}
    return Legal(
        seat=turn.seat,
        phase=turn.phase,
        actions=tuple([action for action in allowed if offered.get(action, True)]),
        reinforce=ReinforceOption(territories=ids(held), armies_left=left) if left else None,
        attacks=tuple(attacks),
        occupy=turn.pending_occupy,
        fortify=tuple(routes),
    )


def moves(board: BoardView) -> list[Action]:
    """Every attack at full strength, and a sample of the ways to place and move armies."""
    legal = board.legal
    if legal is None:
        return []
    if legal.reinforce:
        left = legal.reinforce.armies_left
        return [
            Reinforce(territory=territory, armies=armies)
            for armies in dict.fromkeys((left, 1))
            for territory in legal.reinforce.territories
        ]
    if legal.occupy:
        least, most = legal.occupy.min, legal.occupy.max
        return [Occupy(armies=armies) for armies in dict.fromkeys((most, (least + most) // 2, least))]
    found: list[Action] = [Attack(from_=one.from_, to=one.to, dice=one.max_dice) for one in legal.attacks]
    if legal.phase == "attack":
        return [*found, EndAttack(), EndTurn()]
    front = {IDS[territory] for territory in world_map.frontier(holdings(board.state)[legal.seat])}
    for route in legal.fortify:
        targets = [target for target in route.to if target in front] or route.to
        found += [Fortify(from_=route.from_, to=target, armies=route.max_armies) for target in targets]
    return [*found, EndTurn()]


def next_attack(board: BoardView, events: Sequence[Event]) -> Attack | None:
    """The same attack again while it is legal, with as many of the same dice as the armies left allow."""
    last = next((event for event in events if isinstance(event, Attacked)), None)
    if last is None or board.legal is None:
        return None
    for option in board.legal.attacks:
        if (option.from_, option.to) == (last.from_, last.to):
            return Attack(from_=last.from_, to=last.to, dice=min(len(last.attacker_dice), option.max_dice))
    return None


def holdings(visible: VisibleState) -> list[int]:
    """The territories of each seat."""
    held = [0] * len(visible.turn_order)
    for territory, holding in visible.territories.items():
        held[holding.owner] |= 1 << INDEX[territory]
    return held
