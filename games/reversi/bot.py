"""Reversi's house bot, and the reasons that the coach gives."""

from random import Random

from games.options import Level
from games.phrases import Phrase, phrase, plural_phrase
from games.reversi.bitboard import CORNERS, SIZE, flips, placements
from games.reversi.endgame import Solver
from games.reversi.game_tree import GAME_TREE, stable_discs
from games.reversi.patterns import FITTED_TREE, in_discs
from games.reversi.rules import SQUARES, BoardView, Place, discs_of, moves
from games.search import move_ranking
from games.search.move_ranking import Candidate, MoveRanker, Skill

SKILLS: dict[Level, Skill] = {
    "low": Skill(depth=1, noise=80),
    "medium": Skill(depth=3, noise=14, nodes=20_000),
    "high": Skill(depth=24, noise=4, nodes=150_000),
}
EXACT_FROM = 20
"""With this many empty squares or fewer, Hard plays for the best final count."""
_BEFORE_SOLVING = Skill(depth=10, noise=4, nodes=50_000)
"""The solver is much quicker when it is given the best move first, and a good guess at its count."""
_GREED = 14
"""Like most beginners, Easy thinks that flipping many discs is good."""


def warm_up() -> None:
    move_ranking.warm_up(GAME_TREE)
    move_ranking.warm_up(FITTED_TREE)
    Solver()


def _sides(board: BoardView) -> tuple[int, int]:
    return discs_of(board.state, board.state.turn), discs_of(board.state, 1 - board.state.turn)


def _after(mine: int, theirs: int, place: Place) -> tuple[int, int]:
    flipped = flips(mine, theirs, SQUARES[place.cell])
    return mine | flipped | SQUARES[place.cell], theirs ^ flipped


def _empty_count(board: BoardView) -> int:
    return SIZE * SIZE - sum(board.state.counts)


def choose(board: BoardView, level: Level, random: Random) -> Place:
    mine, theirs = _sides(board)
    candidates = {}
    for place in moves(board):
        gained, left = _after(mine, theirs, place)
        greed = _GREED * (theirs ^ left).bit_count() if level == "low" else 0
        candidates[place] = Candidate((left, gained, 0), greed)
    is_exact = level == "high" and _empty_count(board) <= EXACT_FROM
    skill = _BEFORE_SOLVING if is_exact else SKILLS[level]
    ranker = MoveRanker(FITTED_TREE if level == "high" else GAME_TREE, candidates, skill, random)
    ranker.look_ahead()
    if not is_exact or len(candidates) == 1:
        return ranker.best
    solver, best = Solver(), ranker.best
    lead = solver.lead_after(*_after(mine, theirs, best), guess=round(in_discs(ranker.score)))
    for place in ranker.moves[1:]:
        if solver.beats(*_after(mine, theirs, place), lead):
            best, lead = place, solver.lead_after(*_after(mine, theirs, place), guess=lead + 2)
    return best


def move_values(board: BoardView, nodes: int = 200_000, exact_from: int = 18) -> dict[Place, float]:
    """Each legal move's final lead in discs for the mover.

    With `exact_from` empty squares or fewer the leads are exact, and each square more makes that about 2.5
    times as slow. Before that they are estimates from a search of `nodes` positions.
    """
    mine, theirs = _sides(board)
    after = {place: _after(mine, theirs, place) for place in moves(board)}
    candidates = {place: Candidate((left, gained, 0)) for place, (gained, left) in after.items()}
    scores = MoveRanker(FITTED_TREE, candidates, SKILLS["high"]._replace(nodes=nodes), Random(0)).values()
    leads = {place: in_discs(score) for place, score in scores.items()}
    if _empty_count(board) > exact_from:
        return leads
    solver = Solver()
    return {place: solver.lead_after(*after[place], guess=round(lead)) for place, lead in leads.items()}


def explain(board: BoardView, place: Place) -> Phrase:
    mine, theirs = _sides(board)
    gained, left = _after(mine, theirs, place)
    replies = placements(left, gained)
    others = [placements(*reversed(_after(mine, theirs, other))) for other in moves(board) if other != place]
    if not others:
        return phrase("It is your only move.")
    if SQUARES[place.cell] & CORNERS:
        return phrase("Take the corner: a disc there can never be flipped.")
    if _empty_count(board) <= EXACT_FROM:
        return phrase("Counted to the last move, this gives you the best final score.")
    if not replies:
        return phrase("This leaves your rival with no move, so you play again.")
    if stable_discs(gained) != stable_discs(mine):
        return phrase("This builds along the edge from your corner, where discs can never be flipped.")
    if placements(theirs, mine) & CORNERS & ~replies:
        return phrase("Your rival could have taken a corner. This shuts them out of it.")
    if placements(gained, left) & CORNERS & ~placements(mine, theirs):
        return phrase("This opens your way to a corner.")
    if all(replies.bit_count() <= other.bit_count() for other in others):
        return plural_phrase(
            "This leaves your rival {count} move, the fewest possible. Run them out of good ones.",
            "This leaves your rival {count} moves, the fewest possible. Run them out of good ones.",
            replies.bit_count(),
        )
    if not replies & CORNERS and any(other & CORNERS for other in others):
        return phrase("This gives no corner away, as some other moves would.")
    if (theirs ^ left).bit_count() <= 2:
        return phrase("A quiet move: flipping few discs now leaves you more choices later.")
    return phrase("Looking several moves ahead, this gives you the best mix of free moves and safe discs.")
