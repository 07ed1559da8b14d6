"""Connect Four's rules, on one bitboard for each seat."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, TypeAlias

from games.codec import frozen_dataclass
from games.connect_four.bitboard import BOTTOM, CENTRE, COLUMNS, HEIGHT, ROWS, fours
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
_TOP_ROW = sum(_BITS[0])
_HEIGHTS = tuple(reversed(range(ROWS)))
"""How far each row is above the bottom one."""
_BOARD_BITS = COLUMNS * HEIGHT
_BOTTOMS = BOTTOM | BOTTOM << _BOARD_BITS

# Programs that train play millions of steps, so the small values that a game is made of are built only once.
_PROMPTS = tuple({seat: Prompt(kind="drop")} for seat in (0, 1))
_CELLS = tuple(tuple(Cell(column=column, row=row) for column in range(COLUMNS)) for row in range(ROWS))
_DROPPED = tuple(
    tuple(tuple(Dropped(seat=seat, column=cell.column, row=cell.row) for cell in row) for row in _CELLS)
    for seat in (0, 1)
)
_WINS = tuple(ranked("four", [seat == 0, seat == 1]) for seat in (0, 1))


@cache
def _legal(filled_tops: int) -> Legal:
    return Legal(columns=tuple(column for column, top in enumerate(_BITS[0]) if not filled_tops & top))


@cache
def _drops(columns: tuple[int, ...]) -> tuple[Drop, ...]:
    return tuple(Drop(column=column) for column in columns)


@cache
def _row(discs: int) -> tuple[int | None, ...]:
    """One row, given as the bottom row of both seats' bitboards, laid side by side."""
    return tuple(0 if discs & bit else 1 if discs >> _BOARD_BITS & bit else None for bit in _BITS[-1])


def open_columns(state: State) -> tuple[int, ...]:
    return _legal((state.discs[0] | state.discs[1]) & _TOP_ROW).columns


def setup(options: TwoPlayerOptions, seats: int, dice: Dice) -> Step[State, Dropped]:
    return Step(State(discs=(0, 0), turn=options.first_seat(dice)), ())


def prompts(state: State) -> Mapping[int, Prompt]:
    return _PROMPTS[state.turn]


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
    if mine.bit_count() >= 4 and fours(mine):
        result = _WINS[seat]
    elif filled.bit_count() + 1 == COLUMNS * ROWS:
        result = ranked("full", [0, 0])
    discs = (mine, state.discs[1]) if seat == 0 else (state.discs[0], mine)
    after = State(discs=discs, turn=1 - seat, last=_CELLS[row][column], result=result)
    return Step(after, (_DROPPED[seat][row][column],))


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Dropped]:
    """The open column nearest to the centre."""
    return apply(state, seat, Drop(column=min(open_columns(state), key=lambda c: abs(c - CENTRE))), dice)


def _winning_line(state: State) -> tuple[Cell, ...]:
    won = fours(state.discs[0]) | fours(state.discs[1])
    return tuple(cell for row in _CELLS for cell in row if won & _BITS[cell.row][cell.column])


def view(state: State, seat: int | None) -> BoardView:
    first, second = state.discs
    both, board = first | second << _BOARD_BITS, []
    for height in _HEIGHTS:
        board.append(_row(both >> height & _BOTTOMS))
    line = _winning_line(state) if state.result else ()
    visible = VisibleState(board=tuple(board), turn=state.turn, last=state.last, winning_line=line)
    return View(seat, visible, _legal((first | second) & _TOP_ROW) if seat == state.turn else None)


def moves(board: BoardView) -> tuple[Drop, ...]:
    return _drops(board.legal.columns) if board.legal else ()


def discs_of(visible: VisibleState, seat: int) -> int:
    """A seat's bitboard, read back from a view."""
    cells = (zip(seats, bits, strict=True) for seats, bits in zip(visible.board, _BITS, strict=True))
    return sum(bit for row in cells for owner, bit in row if owner == seat)
