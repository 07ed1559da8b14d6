"""Where roads should go: to a good corner, or on towards the longest road."""

from functools import lru_cache
from typing import TypeAlias

from games.hex_island import road_network
from games.hex_island.geometry import EDGE_NAMED, LINKS, Corners, members
from games.hex_island.state import MAX_ROADS, AllHoldings, with_item

Route: TypeAlias = tuple[int, ...]
"""Edges, in the order that they can be built."""

FARTHEST = 3
_BEAM = 3


@lru_cache(maxsize=1024)
def to_corners(estates: AllHoldings, seat: int, start: Corners | None = None) -> dict[int, Route]:
    """The shortest route to each free corner that a few roads would reach."""
    taken, barriers = road_network.all_roads(estates), road_network.rival_buildings(estates, seat)
    routes: dict[int, Route] = dict.fromkeys(
        members(start or road_network.reachable_corners(estates, seat)), ()
    )
    frontier = list(routes)
    for _ in range(min(FARTHEST, MAX_ROADS - estates[seat].roads.bit_count())):
        reached = []
        for corner in frontier:
            for edge, far in LINKS[corner]:
                if far not in routes and not taken >> edge & 1 and not barriers >> far & 1:
                    routes[far] = (*routes[corner], edge)
                    reached.append(far)
        frontier = reached
    free = road_network.free_corners(estates)
    return {corner: route for corner, route in routes.items() if free >> corner & 1}


@lru_cache(maxsize=1024)
def roads_to_reach_length(estates: AllHoldings, seat: int, wanted: int) -> Route | None:
    """A few roads that would make the seat's longest road that long, if a narrow search finds them."""
    barriers = road_network.rival_buildings(estates, seat)
    beam: list[tuple[Route, AllHoldings]] = [((), estates)]
    for _ in range(FARTHEST):
        grown: dict[int, tuple[Route, AllHoldings]] = {}
        for route, before in beam:
            for name in road_network.sites(before, seat).roads:
                roads = before[seat].roads | 1 << EDGE_NAMED[name]
                length = _length(roads, barriers & road_network.road_ends(roads))
                if length >= wanted:
                    return (*route, EDGE_NAMED[name])
                if length > before[seat].road_length:
                    longer = before[seat]._replace(roads=roads, road_length=length)
                    grown[roads] = (*route, EDGE_NAMED[name]), with_item(before, seat, longer)
        beam = sorted(grown.values(), key=lambda found: -found[1][seat].road_length)[:_BEAM]
    return None


_length = lru_cache(maxsize=4096)(road_network.road_length)
