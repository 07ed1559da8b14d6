"""What follows from the pieces alone: where more may go, and how long a road is."""

from functools import lru_cache
from typing import NamedTuple

from games.hex_island.geometry import (
    ALL_CORNERS,
    EDGE_ENDS,
    EDGE_NAMES,
    EDGES_AT,
    HEX_RING,
    LINKS,
    TOO_CLOSE,
    Corners,
    Edges,
    members,
)
from games.hex_island.state import MAX_CITIES, MAX_ROADS, MAX_SETTLEMENTS, AllHoldings


class Sites(NamedTuple):
    """Where a seat may build, cost aside. Empty where it has no such piece left."""

    roads: tuple[str, ...]
    settlements: tuple[int, ...]
    cities: tuple[int, ...]


def _spread(bits: int, table: tuple[int, ...]) -> int:
    joined = 0
    for index in members(bits):
        joined |= table[index]
    return joined


@lru_cache(maxsize=4096)
def road_ends(roads: Edges) -> Corners:
    return _spread(roads, EDGE_ENDS)


@lru_cache(maxsize=4096)
def _edges_at(corners: Corners) -> Edges:
    return _spread(corners, EDGES_AT)


@lru_cache(maxsize=4096)
def _clear_of(buildings: Corners) -> Corners:
    return ALL_CORNERS & ~_spread(buildings, TOO_CLOSE)


@lru_cache(maxsize=4096)
def edge_names(edges: Edges) -> tuple[str, ...]:
    return tuple([EDGE_NAMES[edge] for edge in members(edges)])


@lru_cache(maxsize=4096)
def corner_list(corners: Corners) -> tuple[int, ...]:
    return tuple(members(corners))


def all_roads(estates: AllHoldings) -> Edges:
    return sum([estate.roads for estate in estates])


def all_buildings(estates: AllHoldings) -> Corners:
    return sum([estate.settlements | estate.cities for estate in estates])


def rival_buildings(estates: AllHoldings, seat: int) -> Corners:
    return all_buildings(estates) ^ estates[seat].buildings


def free_corners(estates: AllHoldings) -> Corners:
    """Corners with no building on or next to them."""
    return _clear_of(all_buildings(estates))


def reachable_corners(estates: AllHoldings, seat: int) -> Corners:
    """The corners from which a seat may lay a road."""
    return (road_ends(estates[seat].roads) | estates[seat].buildings) & ~rival_buildings(estates, seat)


@lru_cache(maxsize=4096)
def sites(estates: AllHoldings, seat: int) -> Sites:
    roads, settlements, cities = estates[seat][:3]
    edges = _edges_at(reachable_corners(estates, seat)) & ~all_roads(estates)
    corners = road_ends(roads) & free_corners(estates)
    return Sites(
        edge_names(edges) if roads.bit_count() < MAX_ROADS else (),
        corner_list(corners) if settlements.bit_count() < MAX_SETTLEMENTS else (),
        corner_list(settlements) if cities.bit_count() < MAX_CITIES else (),
    )


@lru_cache(maxsize=1024)
def neighbours(estates: AllHoldings) -> tuple[tuple[int, ...], ...]:
    """For each hex, the seats that have a building on it."""
    owned = list(enumerate(estate.buildings for estate in estates))
    return tuple([tuple([seat for seat, buildings in owned if buildings & ring]) for ring in HEX_RING])


def road_length(roads: Edges, barriers: Corners) -> int:
    """The longest trail that uses no road twice. It may end at a rival's building, but not pass one."""
    walked: Edges = 0

    def onward(corner: int, unused: Edges) -> int:
        nonlocal walked
        best = 0
        for edge, far in LINKS[corner]:
            if unused >> edge & 1:
                walked |= 1 << edge
                length = 1 if barriers >> far & 1 else 1 + onward(far, unused ^ 1 << edge)
                if length > best:
                    best = length
        return best

    # A longest trail starts at an end, a fork or a barrier, unless it is a plain ring, which has none.
    corners = corner_list(road_ends(roads))
    lengths = [
        onward(at, roads) for at in corners if (EDGES_AT[at] & roads).bit_count() != 2 or barriers >> at & 1
    ]
    lengths += [onward(at, roads) for at in corners if EDGES_AT[at] & roads & ~walked]
    return max(lengths, default=0)
