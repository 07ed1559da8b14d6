"""The play-by-play of Battleship, and the sentences that end a game."""

from games.battleship.rules import BattleBegan, Event, FleetPlaced
from games.contract import NarrationLine
from games.phrases import phrase, who

ENDINGS = {"sunk": phrase("A whole fleet has been sunk.")}

_SINKS = {
    "carrier": phrase("sinks the carrier"),
    "battleship": phrase("sinks the battleship"),
    "cruiser": phrase("sinks the cruiser"),
    "submarine": phrase("sinks the submarine"),
    "destroyer": phrase("sinks the destroyer"),
}


def narrate(event: Event) -> list[NarrationLine]:
    if isinstance(event, FleetPlaced):
        return [NarrationLine(2, phrase("{who} places the fleet.", who=who(event.seat)))]
    if isinstance(event, BattleBegan):
        return [NarrationLine(1, phrase("Both fleets are at sea. {who} fires first.", who=who(event.first)))]
    gunner, cell = who(event.seat), event.cell.upper()
    if event.ship:
        return [
            NarrationLine(
                1,
                phrase("{who} fires at {cell} and {sinks}!", who=gunner, cell=cell, sinks=_SINKS[event.ship]),
            )
        ]
    if event.result == "hit":
        return [NarrationLine(2, phrase("{who} fires at {cell}: a hit!", who=gunner, cell=cell))]
    return [NarrationLine(2, phrase("{who} fires at {cell}: a miss.", who=gunner, cell=cell))]
