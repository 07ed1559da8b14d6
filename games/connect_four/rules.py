"""Connect Four's rules, on one bitboard for each seat."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from games.codec import frozen_dataclass
from games.connect_four.bitboard import CENTRE, COLUMNS, HEIGHT, ROWS, fours
from games.contract import Prompt, Result, RuleError, Step, View, ranked
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.phrases import phrase, zero_based


@frozen_dataclass
class Cell:
    column: int
    row: int
    """Row 0 is the top."""


@frozen_dataclass
class State:
    discs: tuple[int, int]
    turn: int
    last: Cell | None = None
    result: Result | None = None


@frozen_dataclass
class Drop:
    type: Literal["drop"] = "drop"
    column: int


@frozen_dataclass
class Dropped:
    type: Literal["dropped"] = "dropped"
    seat: int
    column: int
    row: int


@frozen_dataclass
class VisibleState:
    board: tuple[tuple[int | None, ...], ...]
    """Rows from the top; each cell holds a seat or null."""
    turn: int
    last: Cell | None
    winning_line: tuple[Cell, ...]


@frozen_dataclass
class Legal:
    actions: tuple[str, ...] = ("drop",)
    columns: tuple[int, ...]


BoardView: TypeAlias = View[VisibleState, Legal]

_BITS = tuple(
    tuple(1 << (column * HEIGHT + ROWS - 1 - row) for column in range(COLUMNS)) for row in range(ROWS)
)
_DROP = Prompt(kind="drop")


def open_columns(state: State) -> tuple[int, ...]:
    filled = state.discs[0] | state.discs[1]
    return tuple([column for column, top in enumerate(_BITS[0]) if not filled & top])


def setup(options: TwoPlayerOptions, seats: int, dice: Dice) -> Step[State, Dropped]:
    return Step(State(discs=(0, 0), turn=options.first_seat(dice)), ())


def prompts(state: State) -> Mapping[int, Prompt]:
    return {state.turn: _DROP}


def apply(state: State, seat: int, action: Drop, dice: Dice) -> Step[State, Dropped]:
    column = action.column
    if not 0 <= column < COLUMNS:
        raise RuleError(
            "INVALID_COLUMN",
            phrase(
                "Choose a column from {first} to {last}", first=zero_based(0), last=zero_based(COLUMNS - 1)
            ),
        )
    filled = state.discs[0] | state.discs[1]
    row = ROWS - 1 - (filled >> column * HEIGHT & 0b111111).bit_count()
    if row < 0:
        raise RuleError("COLUMN_FULL", phrase("That column is full"))
    mine = state.discs[seat] | _BITS[row][column]
    result = None
    if fours(mine):
        result = ranked("four", [seat == 0, seat == 1])
    elif filled.bit_count() + 1 == COLUMNS * ROWS:
        result = ranked("full", [0, 0])
    discs = (mine, state.discs[1]) if seat == 0 else (state.discs[0], mine)
    after = State(discs=discs, turn=1 - seat, last=Cell(column=column, row=row), result=result)
    return Step(after, (Dropped(seat=seat, column=column, row=row),))


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Dropped]:
    """The open column nearest to the centre."""
    return apply(state, seat, Drop(column=min(open_columns(state), key=lambda c: abs(c - CENTRE))), dice)


def view(state: State, seat: int | None) -> BoardView:
    first, second = state.discs
    won = fours(first) | fours(second) if state.result else 0
    line = (
        [Cell(column=c, row=r) for r in range(ROWS) for c in range(COLUMNS) if won & _BITS[r][c]]
        if won
        else []
    )
    board = [tuple([0 if first & bit else 1 if second & bit else None for bit in row]) for row in _BITS]
    visible = VisibleState(board=tuple(board), turn=state.turn, last=state.last, winning_line=tuple(line))
    return View(seat, visible, Legal(columns=open_columns(state)) if seat == state.turn else None)


def moves(board: BoardView) -> list[Drop]:
    return [Drop(column=column) for column in board.legal.columns] if board.legal else []


def discs_of(visible: VisibleState, seat: int) -> int:
    """A seat's bitboard, read back from a view."""
    cells = (zip(seats, bits, strict=True) for seats, bits in zip(visible.board, _BITS, strict=True))
    return sum(bit for row in cells for owner, bit in row if owner == seat)
