from dataclasses import replace

from games.battleship import rules
from games.battleship.fleet import Placement, random_fleet


def fleet(text):
    """Five places in fleet order, such as `a1> c3v`: the cell, then across or down."""
    names = ("carrier", "battleship", "cruiser", "submarine", "destroyer")
    return tuple(
        Placement(ship=ship, at=place[:-1], direction="across" if place[-1] == ">" else "down")
        for ship, place in zip(names, text.split(), strict=True)
    )


def target(ships):
    """Seat 0 to fire at these ships."""
    return rules.State(turn=0, seas=(rules.Sea(placed=True, ships=ships),) * 2)


def salvo(state, cells):
    """Seat 0 fires at each cell, with no answer."""
    for cell in cells:
        state = replace(rules.apply(state, 0, rules.Fire(cell=cell), None).state, turn=0)
    return state


def shots_needed(player, random):
    state, shots = target(random_fleet(random.choice)), 0
    while not state.result:
        state, shots = salvo(state, [player(rules.view(state, 0), random).cell]), shots + 1
    return shots
