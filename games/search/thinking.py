"""Choosing among the moves of one position. Work is counted in nodes, so a seed always repeats."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Generic, NamedTuple, TypeVar

from games.bitboards import Numbers
from games.search.alpha_beta import DECIDED, INFINITY, MAX_PLY, NODES_LEFT, Position, Tree, searcher

M = TypeVar("M")

UNLIMITED = 1 << 62


class Skill(NamedTuple):
    depth: int
    """The most plies to look at, counting the move itself."""
    noise: int
    """The spread of the error in judging each move."""
    nodes: int | None = None
    """The budget of the compiled search. Without one the search runs as plain Python."""
    slips: float = 0
    """The share of moves made without a thought for the reply."""


class Candidate(NamedTuple):
    after: Position | None
    """The position that the rival would face, or None if the move draws the game."""
    leaning: int = 0
    """Added to the move's score, unless that is a proven win or loss."""


class _OutOfNodesError(Exception):
    pass


def warm_up(tree: Tree) -> None:
    from games.search import compiled

    compiled.search_of(tree)


class Thinker(Generic[M]):
    """Keeps the moves in order, best first. Each way of thinking may improve that order."""

    def __init__(self, tree: Tree, candidates: Mapping[M, Candidate], skill: Skill, random: Random) -> None:
        self.tree, self.skill = tree, skill
        self.moves = random.sample(list(candidates), len(candidates))
        self.score = 0
        self._after = {move: candidate.after for move, candidate in candidates.items()}
        self._leaning = {
            move: candidate.leaning + round(random.gauss(0, skill.noise))
            for move, candidate in candidates.items()
        }
        self._careless = random.random() < skill.slips
        self._stack: Numbers
        self._table: Numbers
        if skill.nodes is None:
            self._search, self._stack, self._table = searcher(tree), defaultdict(int), defaultdict(int)
        else:
            from games.search import compiled

            self._search, (self._stack, self._table) = compiled.search_of(tree), compiled.memory()

    @property
    def best(self) -> M:
        return self.moves[0]

    @property
    def is_settled(self) -> bool:
        return len(self.moves) == 1 or abs(self.score) > DECIDED

    def look_ahead(self) -> None:
        """Search ever deeper, as far as the skill allows."""
        self.moves.sort(key=self._at_a_glance, reverse=True)
        self._stack[NODES_LEFT] = self.skill.nodes or UNLIMITED
        with suppress(_OutOfNodesError):
            for depth in range(self.skill.depth):
                if self._careless or self.is_settled:
                    return
                self._rank(depth, self._leaning)

    def solve(self) -> None:
        """Search to the end of the game, whatever it takes, for the best final score."""
        self._stack[NODES_LEFT] = UNLIMITED
        self._rank(MAX_PLY, dict.fromkeys(self.moves, 0))

    def prove(self, nodes: int) -> None:
        """Look for a move that wins by force, or else one that draws. Much cheaper than `solve`."""
        if self.is_settled:
            return
        self._stack[NODES_LEFT] = nodes
        favourite, hopeful = self.best, list(self.moves)
        with suppress(_OutOfNodesError):
            # A draw is sought first, so that a budget that runs out has still weeded out lost moves.
            while hopeful and self._score(hopeful[0], MAX_PLY, -1, 0) < 0:
                del hopeful[0]
                self._prefer(hopeful[0] if hopeful else favourite)
            for move in hopeful:
                if self._score(move, MAX_PLY, 0, 1) > 0:
                    self._prefer(move)
                    return

    def _at_a_glance(self, move: M) -> int:
        after = self._after[move]
        return self._leaning[move] - (self.tree.evaluate(*after) if after else 0)

    def _rank(self, depth: int, leaning: Mapping[M, int]) -> None:
        best = -INFINITY
        for move in list(self.moves):
            floor = best if abs(best) > DECIDED else best - leaning[move]
            if best > -INFINITY and self._score(move, depth, floor, floor + 1) <= floor:
                continue
            score = self._score(move, depth, floor, INFINITY)
            if score > floor:
                best = self.score = score if abs(score) > DECIDED else score + leaning[move]
                self._prefer(move)

    def _prefer(self, move: M) -> None:
        self.moves.sort(key=lambda other: other != move)

    def _score(self, move: M, depth: int, alpha: int, beta: int) -> int:
        after = self._after[move]
        if after is None:
            return 0
        score = -self._search(*after, depth, -beta, -alpha, 1, NODES_LEFT + 1, self._stack, self._table)
        if self._stack[NODES_LEFT] < 0:
            raise _OutOfNodesError
        return score
