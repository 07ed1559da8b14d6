"""The names of resources and development cards, as phrases."""

from games.hex_island.cards import Cards
from games.phrases import Phrase, phrase

RESOURCE_NAMES = {
    "wood": phrase("wood"),
    "brick": phrase("brick"),
    "sheep": phrase("sheep"),
    "wheat": phrase("wheat"),
    "ore": phrase("ore"),
}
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
