"""The names of things, for sentences."""

from games.hex_island.cards import Cards
from games.phrases import Phrase, say

RESOURCE_NAMES = {
    "wood": say("wood"),
    "brick": say("brick"),
    "sheep": say("sheep"),
    "wheat": say("wheat"),
    "ore": say("ore"),
}
CARD_NAMES = {
    "knight": say("Knight"),
    "point": say("Point card"),
    "roadBuilding": say("Road Building"),
    "plenty": say("Plenty"),
    "monopoly": say("Monopoly"),
}


def cards(counts: Cards) -> tuple[Phrase, ...]:
    return tuple(
        say("{count} {resource}", count=count, resource=RESOURCE_NAMES[resource])
        for resource, count in counts.items()
    )
