"""Battleship's rules: both seats place their fleets at once, then fire in turn."""

from collections.abc import Mapping
from itertools import product
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.battleship.fleet import (
    BERTHS,
    CELLS,
    HIT,
    MISS,
    NUMBERS,
    SHIPS,
    SIZE,
    STEPS,
    UNTRIED,
    Fleet,
    Grid,
    Placement,
    cells_marked,
    overlap,
    random_fleet,
    ship_cells,
)
from games.codec import LowercaseStr, frozen_dataclass
from games.contract import Prompt, Result, RuleError, Step, View, ranked
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.phrases import phrase


@frozen_dataclass
class Wreck:
    ship: str
    places: tuple[Placement, ...]
    """Where it can lie, judging by the shots alone. Ships may touch, so there can be several."""


@frozen_dataclass
class Sea:
    """One seat's own waters, with the shots that the other seat has fired into them."""

    placed: bool = False
    ships: Fleet | None = None
    """Null until placed, and where hidden."""
    grid: Grid = (UNTRIED * SIZE,) * SIZE
    sunk: tuple[Wreck, ...] = ()
    last_shot: str | None = None


@frozen_dataclass
class State:
    seas: tuple[Sea, Sea] = (Sea(), Sea())
    turn: int
    result: Result | None = None

    @property
    def placing(self) -> bool:
        return not (self.seas[0].placed and self.seas[1].placed)


@frozen_dataclass
class PlaceFleet:
    type: Literal["place"] = "place"
    ships: Annotated[Fleet, Field(max_length=2 * len(SHIPS))]


@frozen_dataclass
class PlaceRandom:
    type: Literal["placeRandom"] = "placeRandom"


@frozen_dataclass
class Fire:
    type: Literal["fire"] = "fire"
    cell: LowercaseStr


Action: TypeAlias = PlaceFleet | PlaceRandom | Fire


@frozen_dataclass
class FleetPlaced:
    type: Literal["placed"] = "placed"
    seat: int
    ships: Fleet | None


@frozen_dataclass
class BattleBegan:
    type: Literal["battle"] = "battle"
    first: int


@frozen_dataclass
class ShotFired:
    type: Literal["shot"] = "shot"
    seat: int
    cell: str
    result: Literal["miss", "hit", "sunk"]
    ship: Annotated[str | None, Field(exclude_if=lambda ship: ship is None)] = None
    """Only when sunk."""


Event: TypeAlias = FleetPlaced | BattleBegan | ShotFired


@frozen_dataclass
class VisibleState:
    phase: Literal["placing", "firing"]
    turn: int
    """Who fires next."""
    lengths: Mapping[str, int]
    seas: tuple[Sea, ...]


@frozen_dataclass
class Legal:
    actions: tuple[str, ...]
    cells: tuple[str, ...] = ()


BoardView: TypeAlias = View[VisibleState, Legal]

_PLACE, _FIRE = Prompt(kind="place"), Prompt(kind="fire")
_PLACING = Legal(actions=("place", "placeRandom"))
_SHOTS = {cell: Fire(cell=cell) for cell in CELLS}

EXAMPLE = PlaceFleet(
    ships=(
        Placement(ship="carrier", at="b2", direction="across"),
        Placement(ship="battleship", at="i3", direction="down"),
        Placement(ship="cruiser", at="a6", direction="down"),
        Placement(ship="submarine", at="d5", direction="across"),
        Placement(ship="destroyer", at="f9", direction="across"),
    )
)


def setup(options: TwoPlayerOptions, seats: int, dice: Dice) -> Step[State, Event]:
    return Step(State(turn=options.first_seat(dice)), ())


def prompts(state: State) -> Mapping[int, Prompt]:
    return {seat: _PLACE for seat, sea in enumerate(state.seas) if not sea.placed} or {state.turn: _FIRE}


def apply(state: State, seat: int, action: Action, dice: Dice) -> Step[State, Event]:
    if isinstance(action, Fire):
        if state.placing:
            raise RuleError("WRONG_PHASE", phrase("Place your fleet first, with place or placeRandom"))
        return _fire(state, seat, action.cell)
    if not state.placing:
        raise RuleError("WRONG_PHASE", phrase("The fleets are placed: fire a shot"))
    fleet = _checked_fleet(action.ships) if isinstance(action, PlaceFleet) else random_fleet(dice.choice)
    after = State(seas=_with(state, seat, Sea(placed=True, ships=fleet)), turn=state.turn)
    placed = FleetPlaced(seat=seat, ships=fleet)
    return Step(after, (placed,) if after.placing else (placed, BattleBegan(first=state.turn)))


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Event]:
    """A random fleet, or a shot at a random untried cell."""
    action = PlaceRandom() if state.placing else _SHOTS[dice.choice(_untried(state.seas[1 - seat]))]
    return apply(state, seat, action, dice)


def _with(state: State, seat: int, sea: Sea) -> tuple[Sea, Sea]:
    return (sea, state.seas[1]) if seat == 0 else (state.seas[0], sea)


def _number(cell: str) -> int:
    if cell not in NUMBERS:
        raise RuleError(
            "INVALID_CELL", phrase("A cell is a Latin letter from a to j and a row from 1 to 10, like b7")
        )
    return NUMBERS[cell]


def _checked_fleet(ships: Fleet) -> Fleet:
    if sorted(placement.ship for placement in ships) != sorted(SHIPS):
        raise RuleError(
            "INVALID_FLEET", phrase("Place each of these ships once: {ships}", ships=tuple(SHIPS))
        )
    for placement in ships:
        _number(placement.at)
        if placement.direction not in STEPS:
            raise RuleError("INVALID_FLEET", phrase('A direction is "across" or "down"'))
        if placement not in BERTHS[placement.ship]:
            raise RuleError("OFF_BOARD", phrase("The {ship} runs off the board", ship=placement.ship))
    if overlap(ships):
        raise RuleError("SHIPS_OVERLAP", phrase("Ships may touch, but not share a cell"))
    return tuple(sorted(ships, key=lambda placement: list(SHIPS).index(placement.ship)))


def _fire(state: State, seat: int, cell: str) -> Step[State, Event]:
    sea, number = state.seas[1 - seat], _number(cell)
    row, column = divmod(number, SIZE)
    signs = sea.grid[row]
    if signs[column] != UNTRIED:
        raise RuleError("ALREADY_FIRED", phrase("You have already fired at that cell"))
    struck = next((ship for ship in sea.ships or () if ship_cells(ship) >> number & 1), None)
    signs = signs[:column] + (HIT if struck else MISS) + signs[column + 1 :]
    grid, sunk = (*sea.grid[:row], signs, *sea.grid[row + 1 :]), sea.sunk
    shot = ShotFired(seat=seat, cell=cell, result="hit" if struck else "miss")
    if struck and not ship_cells(struck) & ~(hits := cells_marked(grid, HIT)):
        shot = ShotFired(seat=seat, cell=cell, result="sunk", ship=struck.ship)
        sunk = _wrecks(sunk, struck.ship, number, hits)
    after = State(
        seas=_with(state, 1 - seat, Sea(placed=True, ships=sea.ships, grid=grid, sunk=sunk, last_shot=cell)),
        turn=1 - seat,
        result=ranked("sunk", [seat == 0, seat == 1]) if len(sunk) == len(SHIPS) else None,
    )
    return Step(after, (shot,))


def _wrecks(earlier: tuple[Wreck, ...], ship: str, last_hit: int, hits: int) -> tuple[Wreck, ...]:
    """What anyone who has watched the shots can work out. The real fleet plays no part in it."""
    places = tuple(
        place for place, cells in BERTHS[ship].items() if cells >> last_hit & 1 and not cells & ~hits
    )
    wrecks = (*earlier, Wreck(ship=ship, places=places))
    layouts = [layout for layout in product(*(wreck.places for wreck in wrecks)) if not overlap(layout)]
    return tuple(
        Wreck(ship=wreck.ship, places=tuple(dict.fromkeys(possible)))
        for wreck, possible in zip(wrecks, zip(*layouts, strict=True), strict=True)
    )


def _untried(sea: Sea) -> tuple[str, ...]:
    return tuple([cell for cell, sign in zip(CELLS, "".join(sea.grid), strict=True) if sign == UNTRIED])


def view(state: State, seat: int | None) -> BoardView:
    seas = [
        sea
        if owner == seat or state.result
        else Sea(placed=sea.placed, grid=sea.grid, sunk=sea.sunk, last_shot=sea.last_shot)
        for owner, sea in enumerate(state.seas)
    ]
    placing = state.placing
    visible = VisibleState(
        phase="placing" if placing else "firing", turn=state.turn, lengths=SHIPS, seas=tuple(seas)
    )
    if seat is None or seat not in prompts(state):
        return View(seat, visible, None)
    return View(
        seat, visible, _PLACING if placing else Legal(actions=("fire",), cells=_untried(seas[1 - seat]))
    )


def visible_event(event: Event, viewer: int | None, over: bool) -> Event:
    if isinstance(event, FleetPlaced) and not over and viewer != event.seat:
        return FleetPlaced(seat=event.seat, ships=None)
    return event


def moves(board: BoardView) -> list[Action]:
    if board.state.phase == "placing":
        return [PlaceRandom(), EXAMPLE]
    return [_SHOTS[cell] for cell in board.legal.cells] if board.legal else []
