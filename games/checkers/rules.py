"""The rules of English draughts, on bitboards."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from games.bitboards import FILES, single_bits
from games.checkers import bitboard
from games.codec import LowercaseStr, frozen_dataclass
from games.contract import Prompt, Result, RuleError, Step, View, ranked
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.search.alpha_beta import ENTRY_SLOTS

SQUARES = {f"{FILES[file]}{rank + 1}": square for (file, rank), square in bitboard.DARK.items()}
_NAMES = {square: name for name, square in SQUARES.items()}

PIECES = 12
QUIET_LIMIT = 80
"""Moves in a row, counting both seats', with no capture and no man moved, that draw the game."""
REPETITIONS = 3


@frozen_dataclass
class Moved:
    type: Literal["moved"] = "moved"
    seat: int
    path: tuple[str, ...]
    captured: tuple[str, ...]
    """The cells of the pieces taken, in the order of the hops."""
    crowned: bool


@frozen_dataclass
class State:
    pieces: tuple[int, int]
    kings: int = 0
    first: int
    turn: int
    earlier: tuple[tuple[int, int], ...] = ()
    """`pieces` before each move since the last capture or man's move. No older position can return."""
    last: Moved | None = None
    result: Result | None = None


@frozen_dataclass
class Move:
    type: Literal["move"] = "move"
    path: Annotated[tuple[LowercaseStr, ...], Field(min_length=2, max_length=PIECES + 1)]


@frozen_dataclass
class VisibleState:
    men: tuple[tuple[str, ...], tuple[str, ...]]
    """The cells of each seat's men."""
    kings: tuple[tuple[str, ...], tuple[str, ...]]
    first: int
    """The seat that moved first. It started on ranks 1 to 3."""
    turn: int
    quiet_moves: int
    last: Moved | None


@frozen_dataclass
class Route:
    path: tuple[str, ...]
    captures: tuple[str, ...]
    repeats: int = 0
    """How often the position after this move has stood before. At 2 the move draws the game."""


@frozen_dataclass
class Legal:
    actions: tuple[str, ...] = ("move",)
    must_capture: bool
    routes: tuple[Route, ...]


BoardView: TypeAlias = View[VisibleState, Legal]

_MOVE = Prompt(kind="move")


class Position(NamedTuple):
    """The board as the mover has it."""

    mine: int
    theirs: int
    kings: int
    upwards: bool

    def routes(self) -> list[Route]:
        found: dict[int, int] = {}
        end = bitboard.list_moves(*self, found, 0)
        return [_route(found[at], found[at + 3], found[at + 2] != 0) for at in range(0, end, ENTRY_SLOTS)]

    def after(self, route: Route) -> "Position":
        """The board as the rival will have it."""
        origin, target = SQUARES[route.path[0]], SQUARES[route.path[-1]]
        mine, theirs, kings = bitboard.moved(*self, origin, target, squares_of(route.captures))
        return Position(theirs, mine, kings, not self.upwards)


@lru_cache(maxsize=4096)
def _route(square: int, ways: int, jumps: bool) -> Route:
    passed = [_NAMES[square]]
    for place in range(ways.bit_length() - 3, -1, -2):
        for _ in range(1 + jumps):
            square = bitboard.shifted(square, bitboard.STEPS[ways >> place & 3])
            passed.append(_NAMES[square])
    return Route(path=tuple(passed[:: 1 + jumps]), captures=tuple(passed[1::2]) if jumps else ())


@lru_cache(maxsize=1024)
def _names(squares: int) -> tuple[str, ...]:
    return tuple([_NAMES[square] for square in single_bits(squares)])


def squares_of(cells: Iterable[str]) -> int:
    return sum([SQUARES[cell] for cell in cells])


def position_from_state(state: State) -> Position:
    turn = state.turn
    return Position(state.pieces[turn], state.pieces[1 - turn], state.kings, turn == state.first)


def position_from_view(visible: VisibleState) -> Position:
    mine, theirs = (
        squares_of(visible.men[seat] + visible.kings[seat]) for seat in (visible.turn, 1 - visible.turn)
    )
    return Position(
        mine, theirs, squares_of(visible.kings[0] + visible.kings[1]), visible.turn == visible.first
    )


def setup(options: TwoPlayerOptions, seats: int, dice: Dice) -> Step[State, Moved]:
    first = options.first_seat(dice)
    low, high = sum(bitboard.RANKS[:3]), sum(bitboard.RANKS[-3:])
    return Step(State(pieces=(high, low) if first else (low, high), first=first, turn=first), ())


def prompts(state: State) -> Mapping[int, Prompt]:
    return {state.turn: _MOVE}


def _refusal(path: tuple[str, ...], position: Position, routes: list[Route]) -> RuleError:
    if not all(cell in SQUARES for cell in path):
        return RuleError("INVALID_CELL", phrase("Name dark squares only, from a1 to h8"))
    if not SQUARES[path[0]] & position.mine:
        return RuleError("NOT_YOUR_PIECE", phrase("The path must start on one of your pieces"))
    if any(path in (route.path[: len(path)], (route.path[0], route.path[-1])) for route in routes):
        return RuleError(
            "CHAIN_UNFINISHED", phrase("Send the whole chain of jumps, with every square landed on")
        )
    if any(route.path == path[: len(route.path)] for route in routes):
        return RuleError("ILLEGAL_MOVE", phrase("The move ends before that path does"))
    if routes[0].captures and not any(route.path[:2] == path[:2] for route in routes):
        return RuleError("MUST_CAPTURE", phrase("You can capture, so you must"))
    return RuleError(
        "ILLEGAL_MOVE", phrase("Step or jump diagonally to an empty square; only kings go backwards")
    )


def _pieces_after(state: State, after: Position) -> tuple[int, int]:
    return (after.mine, after.theirs) if state.turn else (after.theirs, after.mine)


def _times_before(state: State, pieces: tuple[int, int]) -> int:
    """How often these pieces have stood with the mover's rival to move."""
    return state.earlier[::-2].count(pieces)


def apply(state: State, seat: int, action: Move, dice: Dice) -> Step[State, Moved]:
    position = position_from_state(state)
    routes = position.routes()
    route = next((route for route in routes if route.path == action.path), None)
    if route is None:
        raise _refusal(action.path, position, routes)
    after = position.after(route)
    pieces = _pieces_after(state, after)
    was_king = bool(SQUARES[route.path[0]] & state.kings)
    crowned = not was_king and bool(SQUARES[route.path[-1]] & after.kings)
    earlier = (*state.earlier, state.pieces) if was_king and not route.captures else ()
    result = None
    if not (bitboard.steppers(*after) or bitboard.jumpers(*after)):
        result = ranked("blocked" if after.mine else "captured", [seat == 0, seat == 1])
    elif earlier and _times_before(state, pieces) + 1 >= REPETITIONS:
        result = ranked("repetition", [0, 0])
    elif len(earlier) >= QUIET_LIMIT:
        result = ranked("quiet", [0, 0])
    moved = Moved(seat=seat, path=route.path, captured=route.captures, crowned=crowned)
    state = State(
        pieces=pieces,
        kings=after.kings,
        first=state.first,
        turn=1 - seat,
        earlier=earlier,
        last=moved,
        result=result,
    )
    return Step(state, (moved,))


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Moved]:
    """The first of the legal routes."""
    return apply(state, seat, Move(path=position_from_state(state).routes()[0].path), dice)


def _with_repeats(state: State, position: Position, route: Route) -> Route:
    if not SQUARES[route.path[0]] & state.kings:
        return route
    repeats = _times_before(state, _pieces_after(state, position.after(route)))
    return Route(path=route.path, captures=route.captures, repeats=repeats) if repeats else route


def _legal(state: State) -> Legal:
    position = position_from_state(state)
    routes = position.routes()
    if len(state.earlier) >= 3:
        routes = [_with_repeats(state, position, route) for route in routes]
    return Legal(must_capture=bool(routes and routes[0].captures), routes=tuple(routes))


def view(state: State, seat: int | None) -> BoardView:
    (one, other), kings = state.pieces, state.kings
    visible = VisibleState(
        men=(_names(one & ~kings), _names(other & ~kings)),
        kings=(_names(one & kings), _names(other & kings)),
        first=state.first,
        turn=state.turn,
        quiet_moves=len(state.earlier),
        last=state.last,
    )
    return View(seat, visible, _legal(state) if seat == state.turn else None)


def moves(board: BoardView) -> list[Move]:
    return [Move(path=route.path) for route in board.legal.routes] if board.legal else []
