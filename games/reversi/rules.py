"""Reversi's rules, on one bitboard for each seat."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, TypeAlias

from games.bitboards import FILES, single_bits
from games.codec import LowercaseStr, frozen_dataclass
from games.contract import Prompt, Result, RuleError, Step, View, ranked
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.reversi.bitboard import SIZE, flips, placements

SQUARES = {f"{FILES[bit % SIZE]}{bit // SIZE + 1}": 1 << bit for bit in range(SIZE * SIZE)}
_NAMES = {square: name for name, square in SQUARES.items()}


@frozen_dataclass
class Placed:
    type: Literal["placed"] = "placed"
    seat: int
    cell: str
    flipped: tuple[str, ...]


@frozen_dataclass
class Passed:
    type: Literal["passed"] = "passed"
    seat: int


@frozen_dataclass
class State:
    discs: tuple[int, int]
    black: int
    turn: int
    last: Placed | None = None
    result: Result | None = None


@frozen_dataclass
class Place:
    type: Literal["place"] = "place"
    cell: LowercaseStr


@frozen_dataclass
class VisibleState:
    board: tuple[tuple[int | None, ...], ...]
    """Rows 1 to 8, each from a to h; a cell holds a seat or null."""
    black: int
    """The seat that moved first."""
    turn: int
    counts: tuple[int, int]
    last: Placed | None
    passed: int | None
    """The seat that had no move after the last one, if the game went on."""


@frozen_dataclass
class Legal:
    actions: tuple[str, ...] = ("place",)
    cells: tuple[str, ...]


Event: TypeAlias = Placed | Passed
BoardView: TypeAlias = View[VisibleState, Legal]

_PLACE = Prompt(kind="place")
_ACTIONS = {name: Place(cell=name) for name in SQUARES}


def names(squares: int) -> tuple[str, ...]:
    return tuple([_NAMES[square] for square in single_bits(squares)])


def squares_of(cells: Iterable[str]) -> int:
    return sum(SQUARES[cell] for cell in cells)


def setup(options: TwoPlayerOptions, seats: int, dice: Dice) -> Step[State, Event]:
    first = options.first_seat(dice)
    black, white = squares_of(("d5", "e4")), squares_of(("d4", "e5"))
    return Step(State(discs=(white, black) if first else (black, white), black=first, turn=first), ())


def prompts(state: State) -> Mapping[int, Prompt]:
    return {state.turn: _PLACE}


def apply(state: State, seat: int, action: Place, dice: Dice) -> Step[State, Event]:
    rival = 1 - seat
    mine, theirs = state.discs[seat], state.discs[rival]
    square = SQUARES.get(action.cell)
    if square is None:
        raise RuleError("INVALID_CELL", phrase("Name a cell from a1 to h8"))
    if square & (mine | theirs):
        raise RuleError("CELL_TAKEN", phrase("That cell already holds a disc"))
    flipped = flips(mine, theirs, square)
    if not flipped:
        raise RuleError(
            "NO_FLIP", phrase("A disc must trap at least one of your rival's against one of yours")
        )
    mine, theirs = mine | square | flipped, theirs ^ flipped
    discs = (theirs, mine) if seat else (mine, theirs)
    placed = Placed(seat=seat, cell=action.cell, flipped=names(flipped))
    if placements(theirs, mine):
        return Step(State(discs=discs, black=state.black, turn=rival, last=placed), (placed,))
    if placements(mine, theirs):
        return Step(
            State(discs=discs, black=state.black, turn=seat, last=placed), (placed, Passed(seat=rival))
        )
    result = ranked("discs", [side.bit_count() for side in discs])
    return Step(State(discs=discs, black=state.black, turn=rival, last=placed, result=result), (placed,))


def _open_cells(state: State) -> tuple[str, ...]:
    return names(placements(state.discs[state.turn], state.discs[1 - state.turn]))


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Event]:
    """The first legal cell, reading row by row from a1."""
    return apply(state, seat, _ACTIONS[_open_cells(state)[0]], dice)


@cache
def _row(first: int, second: int) -> tuple[int | None, ...]:
    return tuple(0 if first >> file & 1 else 1 if second >> file & 1 else None for file in range(SIZE))


def view(state: State, seat: int | None) -> BoardView:
    first, second = state.discs
    moved_again = state.last is not None and state.last.seat == state.turn
    visible = VisibleState(
        board=tuple(map(_row, first.to_bytes(SIZE, "little"), second.to_bytes(SIZE, "little"))),
        black=state.black,
        turn=state.turn,
        counts=(first.bit_count(), second.bit_count()),
        last=state.last,
        passed=1 - state.turn if moved_again else None,
    )
    return View(seat, visible, Legal(cells=_open_cells(state)) if seat == state.turn else None)


def moves(board: BoardView) -> list[Place]:
    return [_ACTIONS[cell] for cell in board.legal.cells] if board.legal else []


def discs_of(visible: VisibleState, seat: int) -> int:
    """A seat's bitboard, read back from a view."""
    owners = (owner for row in visible.board for owner in row)
    return sum(1 << bit for bit, owner in enumerate(owners) if owner == seat)
