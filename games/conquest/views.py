"""What everyone sees of a game of Conquest, and what the seat on turn may do."""

from functools import lru_cache
from typing import TypeAlias

from games.codec import frozen_dataclass
from games.conquest import atlas
from games.conquest.atlas import AROUND, IDS, INDEX, ids, members
from games.conquest.rules import ALLOWED, most_dice
from games.conquest.shapes import (
    Action,
    Attack,
    Elimination,
    EndAttack,
    EndTurn,
    Fortify,
    Occupation,
    Occupy,
    Phase,
    Reinforce,
    State,
    Turn,
)
from games.contract import View


@frozen_dataclass
class Holding:
    owner: int
    armies: int


@frozen_dataclass
class Seen:
    turn_order: tuple[int, ...]
    territories: dict[str, Holding]
    turn: Turn
    eliminated: tuple[Elimination, ...]
    map_id: str = atlas.MAP_ID


@frozen_dataclass
class Muster:
    territories: tuple[str, ...]
    armies_left: int


@frozen_dataclass
class Front:
    from_: str
    to: str
    max_dice: int


@frozen_dataclass
class Route:
    from_: str
    to: tuple[str, ...]
    max_armies: int


@frozen_dataclass
class Legal:
    seat: int
    phase: Phase
    actions: tuple[str, ...]
    reinforce: Muster | None
    attacks: tuple[Front, ...]
    occupy: Occupation | None
    fortify: tuple[Route, ...]


Board: TypeAlias = View[Seen, Legal]


# Few of these change from one move to the next, and a look-up is cheaper than building them again.
@lru_cache(maxsize=2048)
def _holding(owner: int, armies: int) -> Holding:
    return Holding(owner=owner, armies=armies)


@lru_cache(maxsize=2048)
def _fronts(source: int, targets: int, dice: int) -> tuple[Front, ...]:
    return tuple(Front(from_=IDS[source], to=target, max_dice=dice) for target in ids(targets))


@lru_cache(maxsize=4096)
def _route(source: int, targets: int, armies: int) -> Route:
    return Route(from_=IDS[source], to=ids(targets), max_armies=armies)


def view(state: State, seat: int | None) -> Board:
    seen = Seen(
        turn_order=state.turn_order,
        territories=dict(zip(IDS, map(_holding, state.owners, state.armies), strict=True)),
        turn=state.turn,
        eliminated=state.eliminated,
    )
    return View(seat, seen, _legal(state) if seat == state.turn.seat else None)


def _legal(state: State) -> Legal:
    turn, armies = state.turn, state.armies
    held, allowed = atlas.held_by(state.owners, turn.seat), ALLOWED[turn.phase]
    attacks: list[Front] = []
    routes: list[Route] = []
    if "fortify" in allowed:
        realms = atlas.realms(held)
        for source in members(held):
            if armies[source] > 1:
                if "attack" in allowed:
                    attacks += _fronts(source, AROUND[source] & ~held, most_dice(armies[source]))
                if targets := realms[source] ^ 1 << source:
                    routes.append(_route(source, targets, armies[source] - 1))
    left = turn.reinforcements_left
    offered = {"attack": attacks, "fortify": routes}
    return Legal(
        seat=turn.seat,
        phase=turn.phase,
        actions=tuple([action for action in allowed if offered.get(action, True)]),
        reinforce=Muster(territories=ids(held), armies_left=left) if left else None,
        attacks=tuple(attacks),
        occupy=turn.pending_occupy,
        fortify=tuple(routes),
    )


def moves(board: Board) -> list[Action]:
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
    front = {IDS[territory] for territory in atlas.frontier(holdings(board.state)[legal.seat])}
    for route in legal.fortify:
        targets = [target for target in route.to if target in front] or route.to
        found += [Fortify(from_=route.from_, to=target, armies=route.max_armies) for target in targets]
    return [*found, EndTurn()]


def holdings(seen: Seen) -> list[int]:
    """The territories of each seat."""
    held = [0] * len(seen.turn_order)
    for territory, holding in seen.territories.items():
        held[holding.owner] |= 1 << INDEX[territory]
    return held
