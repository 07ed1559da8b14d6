"""The names of resources, development cards and places, as phrases."""

from collections.abc import Iterable

from games.hex_island.cards import Cards
from games.hex_island.geometry import CORNER_HEXES, EDGE_CORNERS, EDGE_NAMED, HEX_NAMES
from games.hex_island.view import VisibleState
from games.phrases import Phrase, phrase

RESOURCE_NAMES = {
    "wood": phrase("wood"),
    "brick": phrase("brick"),
    "sheep": phrase("sheep"),
    "wheat": phrase("wheat"),
    "ore": phrase("ore"),
}
_TERRAIN_NAMES = RESOURCE_NAMES | {"desert": phrase("desert")}
CARD_NAMES = {
    "knight": phrase("Knight"),
    "point": phrase("Point card"),
    "roadBuilding": phrase("Road Building"),
    "plenty": phrase("Plenty"),
    "monopoly": phrase("Monopoly"),
}


def cards(counts: Cards) -> tuple[Phrase, ...]:
    return tuple(
        phrase("{count} {resource}", count=count, resource=RESOURCE_NAMES[resource])
        for resource, count in counts.items()
    )


def tile(visible: VisibleState, name: str) -> Phrase:
    """What a player sees on that hex, such as "wood 5"."""
    terrain, number = _TERRAIN_NAMES[visible.terrain[name]], visible.numbers.get(name)
    return phrase("{terrain} {number}", terrain=terrain, number=number) if number else terrain


def tiles(visible: VisibleState, hexes: Iterable[int]) -> tuple[Phrase, ...]:
    return tuple(tile(visible, HEX_NAMES[hex_]) for hex_ in hexes)


def port_rate(kind: str) -> Phrase:
    return phrase("3:1 any") if kind == "any" else phrase("2:1 {resource}", resource=RESOURCE_NAMES[kind])


def corner(visible: VisibleState, number: int) -> Phrase:
    """A corner's number with all that it touches, such as "12 (wood 5, wheat 3, ore 8)"."""
    ports = tuple(
        phrase("port {rate}", rate=port_rate(kind))
        for edge, kind in visible.ports.items()
        if number in EDGE_CORNERS[EDGE_NAMED[edge]]
    )
    return phrase("{corner} ({around})", corner=number, around=tiles(visible, CORNER_HEXES[number]) + ports)
