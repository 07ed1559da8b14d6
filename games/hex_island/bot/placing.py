"""Choices on the board that cost nothing: the opening, free roads and the robber."""

from itertools import compress
from random import Random

from games.hex_island import road_network
from games.hex_island.actions import BuildRoad, BuildSettlement, MoveRobber
from games.hex_island.bot import opening, routes
from games.hex_island.bot.goals import goals, saving_for
from games.hex_island.bot.position import Position
from games.hex_island.bot.rival_hands import guess_hands
from games.hex_island.cards import difference
from games.hex_island.geometry import EDGE_NAMES, HEX_NAMED, HEX_RING
from games.hex_island.island import pips


def opening_settlement(position: Position, random: Random) -> BuildSettlement:
    if position.style.shrewd:
        return BuildSettlement(corner=opening.best_corner(position))

    def judged(corner: int) -> float:
        return position.gain(corner) + position.style.blur * random.random()

    return BuildSettlement(corner=max(position.legal.settlements, key=judged))


def opening_road(position: Position) -> BuildRoad:
    """Towards the best corner nearby that should still be free once everyone has settled."""
    assert isinstance(position.visible.last_built, int)
    free = road_network.free_corners(position.estates)
    if position.style.shrewd:
        to_come = 2 * len(position.estates) - road_network.all_buildings(position.estates).bit_count()
        free = opening.left_after(position, free, to_come)
    promise = dict.fromkeys(position.legal.roads, 0.0)
    for corner, route in routes.to_corners(
        position.estates, position.seat, 1 << position.visible.last_built
    ).items():
        likely = 1 if free >> corner & 1 else 0.2
        promise[EDGE_NAMES[route[0]]] += (likely * (3 + position.gain(corner)) / len(route) ** 2) ** 2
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


def _chances_of_useful_loot(position: Position) -> dict[int, float]:
    """For each rival, the chance that a stolen card is one that our best goal lacks."""
    missing = difference(saving_for(goals(position)), position.hand)
    return {
        rival: sum(compress(guess, missing)) / max(1.0, sum(guess))
        for rival, guess in guess_hands(position).items()
    }


def robbery(position: Position, random: Random) -> MoveRobber:
    style, players = position.style, position.visible.players
    fear = {rival: (position.threat(rival) / 5) ** style.fear_power for rival in position.rivals}
    exposure = {
        rival: fear[rival] * (1 if players[rival].development_count else style.unguarded_factor)
        for rival in position.rivals
    }
    useful = _chances_of_useful_loot(position) if style.shrewd else dict.fromkeys(position.rivals, 0.0)

    def harm(choice: tuple[str, int | None]) -> float:
        name, victim = choice
        blocked = sum(exposure[rival] * blocked_pips(position, name, rival) for rival in position.rivals)
        loot = 0 if victim is None else 4 + 2 * fear[victim] + 0.1 * players[victim].hand_count
        loot += 0 if victim is None else style.loot_worth * useful[victim]
        return blocked + loot - 5 * blocked_pips(position, name, position.seat) + style.blur * random.random()

    choices = [(name, victim) for name, seats in position.legal.robber.items() for victim in seats or (None,)]
    name, victim = max(choices, key=harm)
    return MoveRobber(hex=name, victim=victim)
