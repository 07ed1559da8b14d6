"""Checkers' house bot, and the reasons that the coach gives."""

from random import Random

from games.checkers import bitboard
from games.checkers.game_tree import CENTRE, GAME_TREE, MAN, UPWARDS, material
from games.checkers.patterns import FEWEST_PIECES, FITTED_TREE
from games.checkers.rules import (
    QUIET_LIMIT,
    REPETITIONS,
    SQUARES,
    BoardView,
    Move,
    Position,
    Route,
    position_from_view,
)
from games.options import Level
from games.phrases import Phrase, phrase, plural_phrase
from games.search import move_ranking
from games.search.alpha_beta import GameTree
from games.search.move_ranking import Candidate, MoveRanker, Skill

SKILLS: dict[Level, Skill] = {
    "low": Skill(depth=1, noise=18, careless_share=0.25),
    "medium": Skill(depth=4, noise=8, nodes=20_000),
    "high": Skill(depth=40, noise=1, nodes=400_000),
}
_SAFE_LEAD, _FAR_AHEAD = 3 * MAN, SKILLS["high"]._replace(nodes=100_000)
"""With this lead a shorter search wins too. That saves much CPU, as most people fall that far behind."""
_STALLING = 30
"""What a repeated position costs the side that is ahead, and gains the side that is behind."""


def warm_up() -> None:
    move_ranking.warm_up(GAME_TREE)
    move_ranking.warm_up(FITTED_TREE)


def _lead(position: Position) -> int:
    return material(position.mine, position.kings) - material(position.theirs, position.kings)


def _routes(board: BoardView) -> tuple[Route, ...]:
    return board.legal.routes if board.legal else ()


def search_position(position: Position) -> tuple[int, int, int]:
    return position.mine, position.theirs, position.kings | UPWARDS * position.upwards


def _candidate(position: Position, route: Route, quiet_moves: int) -> Candidate:
    """The search knows neither drawing rule, so the moves that approach a draw are weighed here."""
    after = position.after(route)
    if route.captures or not SQUARES[route.path[0]] & position.kings:
        return Candidate(search_position(after))
    if after.routes() and (route.repeats + 1 >= REPETITIONS or quiet_moves + 1 >= QUIET_LIMIT):
        return Candidate(None)
    stalling = _STALLING * route.repeats + quiet_moves // 2
    return Candidate(search_position(after), stalling if _lead(position) < 0 else -stalling)


def _candidates(board: BoardView) -> dict[Route, Candidate]:
    position = position_from_view(board.state)
    return {route: _candidate(position, route, board.state.quiet_moves) for route in _routes(board)}


def _best_tree(board: BoardView) -> GameTree:
    """With few pieces left every line is searched fully, which wins a won ending in fewer moves."""
    position = position_from_view(board.state)
    return FITTED_TREE if (position.mine | position.theirs).bit_count() >= FEWEST_PIECES else GAME_TREE


def choose(board: BoardView, level: Level, random: Random) -> Move:
    tree = _best_tree(board) if level == "high" else GAME_TREE
    is_far_ahead = tree is FITTED_TREE and _lead(position_from_view(board.state)) >= _SAFE_LEAD
    ranker = MoveRanker(tree, _candidates(board), _FAR_AHEAD if is_far_ahead else SKILLS[level], random)
    ranker.look_ahead()
    return Move(path=ranker.best.path)


def move_values(board: BoardView, nodes: int = 300_000) -> dict[Move, int]:
    """Each legal move's score for the mover, from a search of `nodes` positions.

    A man is worth about `MAN`, a move that draws the game 0, and a proven win more than `DECIDED`.
    """
    skill = SKILLS["high"]._replace(nodes=nodes)
    ranker = MoveRanker(_best_tree(board), _candidates(board), skill, Random(0))
    return {Move(path=route.path): score for route, score in ranker.values().items()}


def _lead_after_captures(position: Position) -> int:
    """The mover's lead once both sides have made the captures that they are forced to."""
    if not bitboard.jumpers(*position):
        return _lead(position)
    return max(-_lead_after_captures(position.after(route)) for route in position.routes())


def _explain_capture(position: Position, route: Route, routes: tuple[Route, ...]) -> Phrase:
    if all(len(route.captures) > len(other.captures) for other in routes if other != route):
        return plural_phrase(
            "You must capture, and this takes the most: {count} piece.",
            "You must capture, and this takes the most: {count} pieces.",
            len(route.captures),
        )
    if not bitboard.jumpers(*position.after(route)):
        return phrase("You must capture, and this way your rival cannot capture back.")
    return phrase("You must capture, and this way you come out of the exchange best.")


def explain(board: BoardView, move: Move) -> Phrase:
    position, routes = position_from_view(board.state), _routes(board)
    route = next(route for route in routes if route.path == move.path)
    after = position.after(route)
    origin, target = SQUARES[route.path[0]], SQUARES[route.path[-1]]
    lead, gain = _lead(position), -_lead_after_captures(after) - _lead(position)
    rival_now = Position(position.theirs, position.mine, position.kings, after.upwards)
    rival_passes = Position(after.theirs, after.mine, after.kings, position.upwards)
    if not after.routes():
        return phrase("This leaves your rival with no move, and wins.")
    if len(routes) == 1:
        return phrase("Capturing is compulsory.") if route.captures else phrase("It is your only move.")
    if route.captures:
        return _explain_capture(position, route, routes)
    if _candidate(position, route, board.state.quiet_moves).after is None:
        return phrase("This draws the game, and playing on promises no more.")
    if bitboard.jumpers(*after):
        if gain > 0:
            return phrase("Offer a piece: your rival must take it, and you win more back.")
        if gain == 0 and lead > 0:
            return phrase("You are ahead, so trade pieces: each even trade makes your lead count for more.")
        if gain == 0:
            return phrase("This is an even trade that leaves your pieces better placed.")
        return phrase("You lose a piece here, but the other moves turn out worse.")
    if target & after.kings and not origin & position.kings:
        return phrase("This crowns a king, which can move backwards too.")
    if bitboard.jumpers(*rival_now):
        return phrase("Your rival was threatening to capture. This stops it.")
    if _lead_after_captures(rival_passes) >= lead + MAN:
        return phrase("This threatens to win a piece.")
    if origin & position.kings:
        if lead > 0:
            return phrase("You are ahead: use your kings together to crowd your rival's pieces.")
        return phrase("This keeps your king out of traps.")
    if target & CENTRE:
        return phrase("Pieces in the centre have the most moves, and this one is safe there.")
    if any(-_lead_after_captures(position.after(other)) < lead for other in routes):
        return phrase("This advances safely, where some other moves would lose a piece.")
    return phrase("This brings a man nearer to the crown without giving anything away.")
