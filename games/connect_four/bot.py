"""Connect Four's house bot, and the reasons that the coach gives."""

from random import Random

from games.connect_four import bitboard
from games.connect_four.game_tree import GAME_TREE, own_rows
from games.connect_four.rules import BoardView, Drop, discs_of, moves
from games.options import Level
from games.phrases import Phrase, phrase
from games.search.move_ranking import Candidate, MoveRanker, Skill

SKILLS: dict[Level, Skill] = {
    "low": Skill(depth=1, noise=12, careless_share=0.25),
    "medium": Skill(depth=4, noise=6, nodes=20_000),
    "high": Skill(depth=24, noise=1, nodes=400_000),
}
# With fewer discs on the board no proof is within reach, so Hard looks further ahead instead.
_PROOF_FROM, _PROOF_NODES = 6, 10_000_000
_OPENING = SKILLS["high"]._replace(nodes=2_500_000)


def _sides(board: BoardView) -> tuple[int, int]:
    return discs_of(board.state, board.state.turn), discs_of(board.state, 1 - board.state.turn)


def _landing(drop: Drop, filled: int) -> int:
    return bitboard.landing_cells(filled) & bitboard.COLUMN_BITS[drop.column]


def choose(board: BoardView, level: Level, random: Random) -> Drop:
    mine, theirs = _sides(board)
    filled = mine | theirs
    if level == "high" and not filled:
        # The one first move that wins against any defence.
        return Drop(column=bitboard.CENTRE)
    cells = {drop: _landing(drop, filled) for drop in moves(board)}
    for drop, cell in cells.items():
        if cell & bitboard.winning_drops(mine, filled):
            return drop
    # The blocking drop is preferred even when all is lost: it is what a person would play.
    if level != "low" and (urgent := bitboard.winning_drops(theirs, filled)):
        return next(drop for drop, cell in cells.items() if cell & urgent)
    candidates = {drop: Candidate((theirs, mine | cell, 0)) for drop, cell in cells.items()}
    opening = level == "high" and filled.bit_count() < _PROOF_FROM
    ranker = MoveRanker(GAME_TREE, candidates, _OPENING if opening else SKILLS[level], random)
    ranker.look_ahead()
    if level == "high" and not opening:
        ranker.prove(_PROOF_NODES)
    return ranker.best


def _allows_a_trap(mine: int, theirs: int) -> bool:
    """Whether the rival, moving now, could leave no safe drop."""
    drops = (bitboard.safe_drops(theirs, mine) & column for column in bitboard.COLUMN_BITS)
    return any(drop and not bitboard.safe_drops(mine, theirs | drop) for drop in drops)


def explain(board: BoardView, drop: Drop) -> Phrase:
    mine, theirs = _sides(board)
    filled = mine | theirs
    cell = _landing(drop, filled)
    after, safe = mine | cell, bitboard.safe_drops(mine, theirs)
    made = bitboard.threats(after, filled | cell) & ~bitboard.threats(mine, filled)
    if bitboard.fours(after):
        return phrase("This makes four in a row and wins.")
    if cell & bitboard.winning_drops(theirs, filled):
        return phrase("Your rival would make four here, so block it.")
    if filled | cell == bitboard.BOARD:
        return phrase("It is the last free cell.")
    if not safe:
        return phrase("Every drop lets your rival make four on top of it. Hope that they miss it.")
    if not bitboard.safe_drops(theirs, after):
        return phrase("This sets a trap: wherever your rival drops, you make four next.")
    if safe == cell and safe != bitboard.landing_cells(filled):
        return phrase("Any other column lets your rival make four on top of your disc.")
    if bitboard.winning_drops(after, filled | cell):
        return phrase("This threatens four, so your rival must block instead of attacking.")
    if _allows_a_trap(mine, theirs) and not _allows_a_trap(after, theirs):
        return phrase("Your rival was about to threaten four in two places at once. This stops it.")
    if made & own_rows(filled):
        return phrase("This makes three with a gap on a row that should fall to you as the board fills.")
    if made:
        return phrase("This makes three with a gap, and your rival can never drop just below that gap.")
    if bitboard.threats(theirs | cell, filled | cell) & ~bitboard.threats(theirs, filled):
        return phrase("This takes the cell where your rival would make three of a line.")
    if abs(drop.column - bitboard.CENTRE) <= 1:
        return phrase("Discs near the centre are part of the most lines.")
    return phrase("A waiting move: it keeps your lines open and gives no useful cell away.")
