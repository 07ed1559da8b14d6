"""Choices on the board that cost nothing: the opening, free roads and the robber."""

from random import Random

from games.hex_island.actions import BuildRoad, BuildSettlement, MoveRobber
from games.hex_island.bot import routes
from games.hex_island.bot.goals import goals
from games.hex_island.bot.position import Position
from games.hex_island.geometry import EDGE_NAMES, HEX_NAMED, HEX_RING
from games.hex_island.island import pips


def opening_settlement(position: Position, blur: float, random: Random) -> BuildSettlement:
    def judged(corner: int) -> float:
        return position.gain(corner) + blur * random.random()

    return BuildSettlement(corner=max(position.legal.settlements, key=judged))


def opening_road(position: Position) -> BuildRoad:
    """Towards the best corner nearby."""
    assert isinstance(position.visible.last_built, int)
    promise = dict.fromkeys(position.legal.roads, 0.0)
    for corner, route in routes.to_corners(
        position.estates, position.seat, 1 << position.visible.last_built
    ).items():
        promise[EDGE_NAMES[route[0]]] += ((3 + position.gain(corner)) / len(route) ** 2) ** 2
    return BuildRoad(edge=max(promise, key=promise.__getitem__))


def free_road(position: Position) -> BuildRoad:
    wanted = [goal.route for goal in goals(position) if goal.route]
    route = (
        wanted[0]
        if wanted
        else routes.roads_to_reach_length(position.estates, position.seat, position.me.road_length + 1)
    )
    return BuildRoad(edge=EDGE_NAMES[route[0]] if route else position.legal.roads[0])


def blocked_pips(position: Position, name: str, seat: int) -> int:
    """The income that a seat loses while the robber is on that hex."""
    estate, ring, number = (
        position.estates[seat],
        HEX_RING[HEX_NAMED[name]],
        position.visible.numbers.get(name),
    )
    shares = (estate.settlements & ring).bit_count() + 2 * (estate.cities & ring).bit_count()
    return shares * pips(number) if number else 0


def robbery(position: Position, blur: float, random: Random) -> MoveRobber:
    def harm(choice: tuple[str, int | None]) -> float:
        name, victim = choice
        blocked = sum(blocked_pips(position, name, rival) for rival in position.rivals)
        loot = 0 if victim is None else 6 + 0.1 * position.visible.players[victim].hand_count
        return blocked + loot - 5 * blocked_pips(position, name, position.seat) + blur * random.random()

    choices = [(name, victim) for name, seats in position.legal.robber.items() for victim in seats or (None,)]
    name, victim = max(choices, key=harm)
    return MoveRobber(hex=name, victim=victim)
