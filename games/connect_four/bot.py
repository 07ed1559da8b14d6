"""Connect Four's house bot, and the reasons that the coach gives."""

from contextlib import suppress
from math import exp
from random import Random

from games.connect_four import bitboard
from games.connect_four.game_tree import GAME_TREE, own_rows
from games.connect_four.rules import BoardView, Drop, discs_of, moves
from games.connect_four.solver import WIN, Solver
from games.options import Level
from games.phrases import Phrase, phrase
from games.search import move_ranking
from games.search.alpha_beta import Position
from games.search.move_ranking import Candidate, MoveRanker, OutOfNodesError, Skill, children_of

SKILLS: dict[Level, Skill] = {
    "low": Skill(depth=1, noise=12, careless_share=0.25),
    "medium": Skill(depth=4, noise=6, nodes=20_000),
    "high": Skill(depth=12, noise=1, nodes=60_000),
}
"""Hard looks ahead only to choose among the drops that the solver finds equally good."""
_TRAP_NODES = 1_000_000
_REPLY_TEMPERATURE = 25
"""A reply that looks this much better at a glance is taken to be e times as likely."""


def warm_up() -> None:
    move_ranking.warm_up(GAME_TREE)
    Solver()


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
    ranker = MoveRanker(GAME_TREE, candidates, SKILLS[level], random)
    ranker.look_ahead()
    if level != "high" or ranker.is_settled:
        return ranker.best
    return _perfect_drop(mine, theirs, ranker.moves)


def move_values(board: BoardView) -> dict[Drop, int]:
    """Each legal drop's exact result for the mover under perfect play: 1 wins, 0 draws and -1 loses."""
    mine, theirs = _sides(board)
    solver = Solver()
    return {drop: -solver.result(theirs, mine | _landing(drop, mine | theirs)) for drop in moves(board)}


def _perfect_drop(mine: int, theirs: int, drops: list[Drop]) -> Drop:
    """The first of the drops that wins. With no win, the perfect drop that is hardest to answer."""
    solver = Solver()
    result = solver.result(mine, theirs)
    after = {drop: (theirs, mine | _landing(drop, mine | theirs), 0) for drop in drops}
    perfect = (drop for drop in drops if not solver.reaches(*after[drop][:2], 1 - result))
    best = next(perfect)
    if result < WIN:
        solver.limit(_TRAP_NODES)
        with suppress(OutOfNodesError):
            best_chance = _chance_of_an_error(solver, after[best], result + 1)
            for drop in perfect:
                if (chance := _chance_of_an_error(solver, after[drop], result + 1)) > best_chance:
                    best, best_chance = drop, chance
    return best


def _chance_of_an_error(solver: Solver, position: Position, goal: int) -> float:
    """How likely the rival, who is to move, is to pick a reply that lets the bot reach `goal`."""
    appeal = {
        reply: exp(-GAME_TREE.evaluate(*reply) / _REPLY_TEMPERATURE)
        for reply in children_of(GAME_TREE, position)
    }
    errors = (reply for reply in appeal if solver.reaches(*reply[:2], goal))
    return sum(appeal[reply] for reply in errors) / (sum(appeal.values()) or 1)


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
