"""Turns an island and the network into the record that the compiled functions work in."""

from functools import cache
from pathlib import Path

import numpy as np

from games.hex_island.bot.lookahead import WORKSPACE
from games.hex_island.bot.simulation import EVERYONE, GAME, NOBODY, NOWHERE, Row
from games.hex_island.cards import RESOURCES
from games.hex_island.geometry import (
    ALL_CORNERS,
    CORNERS,
    EDGE_CORNERS,
    EDGE_NAMED,
    HEX_CORNERS,
    HEX_NAMES,
)
from games.hex_island.island import PORTS, pips
from games.hex_island.view import VisibleState

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
_TOUCHES = np.array([[corner in ring for ring in HEX_CORNERS] for corner in CORNERS])


def workspace_for(terrain: dict[str, str], numbers: dict[str, int], ports: dict[str, str]) -> Row:
    """An array of one workspace, without the network's weights."""
    spaces = np.zeros(1, WORKSPACE)
    kinds = [RESOURCES.index(terrain[name]) if name in numbers else 0 for name in HEX_NAMES]
    hex_pips = [pips(numbers[name]) if name in numbers else 0 for name in HEX_NAMES]
    port_at = {at: PORTS.index(port) for edge, port in ports.items() for at in EDGE_CORNERS[EDGE_NAMED[edge]]}
    spaces["hex_kind"], spaces["hex_pips"] = kinds, hex_pips
    spaces["yields"] = (_TOUCHES * hex_pips) @ np.eye(len(RESOURCES), dtype=np.int64)[kinds]
    spaces["port"] = [port_at.get(corner, NOWHERE) for corner in CORNERS]
    return spaces


@cache
def _weights() -> dict[str, Row]:
    with np.load(WEIGHTS_FILE) as stored:
        return dict(stored)


def fitted_workspace(visible: VisibleState) -> Row:
    spaces = workspace_for(visible.terrain, visible.numbers, visible.ports)
    for name, weights in _weights().items():
        spaces[name] = weights
    return spaces


def empty_game(seats: int) -> Row:
    """An array of one game, with no pieces and no cards."""
    games = np.zeros(1, GAME)
    for name in ("longest_road", "largest_army", "road_owner"):
        games[name] = NOBODY
    games["seats"], games["turn"], games["rates"] = seats, seats - 1, 4
    games["free_corners"], games["awaits_road"], games["changed"] = ALL_CORNERS, NOWHERE, EVERYONE
    games["roads_to_open"] = 2 * seats
    return games
