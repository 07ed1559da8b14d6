"""Reversi's house bot, and the reasons that the coach gives."""

from random import Random

from games.options import Level
from games.phrases import Phrase, phrase, plural_phrase
from games.reversi.bitboard import CORNERS, SIZE, flips, placements
from games.reversi.game_tree import GAME_TREE, stable_discs
from games.reversi.rules import SQUARES, BoardView, Place, discs_of, moves
from games.search.move_ranking import Candidate, MoveRanker, Skill

SKILLS: dict[Level, Skill] = {
    "low": Skill(depth=1, noise=80),
    "medium": Skill(depth=3, noise=14, nodes=20_000),
    "high": Skill(depth=20, noise=2, nodes=120_000),
}
EXACT_FROM = 14
"""With this many empty squares or fewer, Hard plays for the best final count."""
_PROOF_FROM, _PROOF_NODES = 18, 1_500_000
_GREED = 14
"""Like most beginners, Easy thinks that flipping many discs is good."""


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
    ranker = MoveRanker(GAME_TREE, candidates, SKILLS[level], random)
    ranker.look_ahead()
    if level == "high" and _empty_count(board) <= EXACT_FROM:
        ranker.solve()
    elif level == "high" and _empty_count(board) <= _PROOF_FROM:
        ranker.prove(_PROOF_NODES)
    return ranker.best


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
