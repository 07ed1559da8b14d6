"""Conquest as numbers. A move of armies names its territories first, and then one of five amounts."""

from collections.abc import Mapping
from typing import get_args

from games.conquest.actions import Action, Attack, EndAttack, EndTurn, Fortify, Occupy, Reinforce
from games.conquest.rules import ATTACK_DICE, TURN_LIMIT
from games.conquest.state import Phase
from games.conquest.view import BoardView, Legal
from games.conquest.world_map import IDS, INDEX, NEIGHBOURS
from games.encoding import Array, Chosen, Encoding, FlatArray, Sections, squashed

AMOUNTS = 5
BORDERS = tuple((IDS[source], IDS[target]) for source, around in enumerate(NEIGHBOURS) for target in around)
"""Every attacking territory with every one that it can attack, both in map order."""

_PHASES = get_args(Phase)
_ACTIONS = Sections(
    reinforce=len(IDS),
    attack=len(BORDERS) * ATTACK_DICE,
    fortify_from=len(IDS),
    fortify_to=len(IDS),
    amount=AMOUNTS,
    end_attack=1,
    end_turn=1,
)
_ATTACKS = {
    (source, target, most): {
        _ACTIONS["attack"][border * ATTACK_DICE + dice - 1]: Attack(from_=source, to=target, dice=dice)
        for dice in range(1, most + 1)
    }
    for border, (source, target) in enumerate(BORDERS)
    for most in range(1, ATTACK_DICE + 1)
}
"""The numbered attacks across a border, by the most dice that can be rolled."""
_ENDS: dict[str, tuple[int, Action]] = {
    "endAttack": (_ACTIONS["end_attack"].start, EndAttack()),
    "endTurn": (_ACTIONS["end_turn"].start, EndTurn()),
}


def _amounts(least: int, most: int) -> list[tuple[int, int]]:
    """Each amount's number with its armies. They run evenly from the least to the most, rounded down."""
    numbers = _ACTIONS["amount"]
    return [(number, least + (most - least) * step // (AMOUNTS - 1)) for step, number in enumerate(numbers)]


def _territory_choices(section: str, territories: tuple[str, ...] | list[str]) -> dict[int, Action | None]:
    first = _ACTIONS[section].start
    return {first + INDEX[territory]: None for territory in territories}


def _chosen_territory(section: str, number: int) -> str:
    return IDS[_ACTIONS[section].index(number)]


class ConquestEncoding(Encoding[BoardView, Action]):
    """Seats are counted in the order of play, from the viewer."""

    actions = _ACTIONS

    def __init__(self, seats: int) -> None:
        self.features = Sections(
            owner=seats * len(IDS),
            armies=len(IDS),
            source=len(IDS),
            target=len(IDS),
            phase=len(_PHASES),
            on_turn=seats,
            turn_number=1,
            reinforcements=1,
            occupy_range=2,
        )

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        order, turn = view.state.turn_order, view.state.turn
        me = order.index(view.you)
        sides = {seat: side for side, seat in enumerate(order[me:] + order[:me])}
        holdings = [view.state.territories[territory] for territory in IDS]
        out = FlatArray(self.features)
        out.mark("owner", *[sides[one.owner] * len(IDS) + at for at, one in enumerate(holdings)])
        out.fill("armies", [squashed(one.armies) for one in holdings])
        out.mark("phase", _PHASES.index(turn.phase))
        out.mark("on_turn", sides[turn.seat])
        out.fill("turn_number", [turn.number], TURN_LIMIT)
        out.fill("reinforcements", [squashed(turn.reinforcements_left)])
        if occupation := turn.pending_occupy:
            out.mark("source", INDEX[occupation.from_])
            out.mark("target", INDEX[occupation.to])
            out.fill("occupy_range", [squashed(occupation.min), squashed(occupation.max)])
        if chosen:
            out.mark("source", *_ACTIONS.offsets("fortify_from", chosen))
            out.mark(
                "target", *_ACTIONS.offsets("reinforce", chosen), *_ACTIONS.offsets("fortify_to", chosen)
            )
        return out.array

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Action | None]:
        legal = view.legal
        assert legal
        if legal.reinforce:
            if not chosen:
                return _territory_choices("reinforce", legal.reinforce.territories)
            territory = _chosen_territory("reinforce", chosen[0])
            amounts = _amounts(1, legal.reinforce.armies_left)
            return {number: Reinforce(territory=territory, armies=armies) for number, armies in amounts}
        if legal.occupy:
            amounts = _amounts(legal.occupy.min, legal.occupy.max)
            return {number: Occupy(armies=armies) for number, armies in amounts}
        if chosen:
            return _fortify_choices(legal, chosen)
        choices = _territory_choices("fortify_from", [route.from_ for route in legal.fortify])
        for attack in legal.attacks:
            choices.update(_ATTACKS[attack.from_, attack.to, attack.max_dice])
        choices.update([_ENDS[kind] for kind in legal.actions if kind in _ENDS])
        return choices


def _fortify_choices(legal: Legal, chosen: Chosen) -> Mapping[int, Action | None]:
    source = _chosen_territory("fortify_from", chosen[0])
    route = next(route for route in legal.fortify if route.from_ == source)
    if len(chosen) == 1:
        return _territory_choices("fortify_to", route.to)
    target = _chosen_territory("fortify_to", chosen[1])
    amounts = _amounts(1, route.max_armies)
    return {number: Fortify(from_=source, to=target, armies=armies) for number, armies in amounts}
