"""Choosing among the moves of one position. Work is counted in nodes, so a seed always repeats."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Generic, NamedTuple, TypeVar

from games.bitboards import IntSlots
from games.search.alpha_beta import DECIDED, ENTRY_SLOTS, INFINITY, NODES_LEFT, GameTree, Position, searcher

M = TypeVar("M")

UNLIMITED = 1 << 62


class Skill(NamedTuple):
    """How well one level of a bot plays."""

    depth: int
    """The most plies to look at, counting the move itself."""
    noise: int
    """The spread of the error in judging each move."""
    nodes: int | None = None
    """The budget of the compiled search. Without one the search runs as plain Python."""
    careless_share: float = 0
    """The share of moves made without a thought for the reply."""


class Candidate(NamedTuple):
    """One legal move, as the search needs it."""

    after: Position | None
    """The position that the rival would face, or None if the move draws the game."""
    bias: int = 0
    """Added to the move's score, unless that is a proven win or loss."""


class OutOfNodesError(Exception):
    """A search has spent its budget."""


def children_of(tree: GameTree, position: Position | None) -> list[Position]:
    """The positions that one move can lead to."""
    found: dict[int, int] = {}
    end = tree.children(*position, found, 0) if position else 0
    return [(found[at], found[at + 1], found[at + 2]) for at in range(0, end, ENTRY_SLOTS)]


def warm_up(tree: GameTree) -> None:
    """Compile the search, or load it from the cache, before a move needs it."""
    from games.search import compiled

    compiled.search_of(tree)
    compiled.weights_of(tree)


class MoveRanker(Generic[M]):
    """Keeps a position's moves in order, best first. `look_ahead` improves that order."""

    def __init__(
        self, tree: GameTree, candidates: Mapping[M, Candidate], skill: Skill, random: Random
    ) -> None:
        self.tree, self.skill = tree, skill
        self.moves = random.sample(list(candidates), len(candidates))
        self.score = 0
        self._after = {move: candidate.after for move, candidate in candidates.items()}
        self._bias = {
            move: candidate.bias + round(random.gauss(0, skill.noise))
            for move, candidate in candidates.items()
        }
        self._careless = random.random() < skill.careless_share
        self._stack: IntSlots
        self._table: IntSlots
        self._weights: IntSlots = {}
        if skill.nodes is None:
            self._search, self._stack, self._table = searcher(tree), defaultdict(int), defaultdict(int)
        else:
            from games.search import compiled

            self._search, (self._stack, self._table) = compiled.search_of(tree), compiled.memory()
            self._weights = compiled.weights_of(tree)

    @property
    def best(self) -> M:
        return self.moves[0]

    @property
    def is_settled(self) -> bool:
        return len(self.moves) == 1 or abs(self.score) > DECIDED

    def look_ahead(self) -> None:
        """Search ever deeper, as far as the skill allows."""
        self.moves.sort(key=self._static_score, reverse=True)
        self._stack[NODES_LEFT] = self.skill.nodes or UNLIMITED
        with suppress(OutOfNodesError):
            for depth in range(self.skill.depth):
                if self._careless or self.is_settled:
                    return
                self._rank(depth, self._bias)

    def values(self) -> dict[M, int]:
        """Every move's score, from the deepest search of them all that the skill allows."""
        self._stack[NODES_LEFT] = UNLIMITED
        scores = self._score_all(0)
        self._stack[NODES_LEFT] = self.skill.nodes or UNLIMITED
        with suppress(OutOfNodesError):
            for depth in range(1, self.skill.depth):
                scores = self._score_all(depth)
        return scores

    def _score_all(self, depth: int) -> dict[M, int]:
        return {move: self._score(after, depth, -INFINITY, INFINITY) for move, after in self._after.items()}

    def _static_score(self, move: M) -> int:
        after = self._after[move]
        return self._bias[move] - (self.tree.evaluate(*after) if after else 0)

    def _rank(self, depth: int, bias: Mapping[M, int]) -> None:
        best = -INFINITY
        for move in list(self.moves):
            floor = best if abs(best) > DECIDED else best - bias[move]
            if best > -INFINITY and self._score(self._after[move], depth, floor, floor + 1) <= floor:
                continue
            score = self._score(self._after[move], depth, floor, INFINITY)
            if score > floor:
                best = self.score = score if abs(score) > DECIDED else score + bias[move]
                self._prefer(move)

    def _prefer(self, move: M) -> None:
        self.moves.sort(key=lambda other: other != move)

    def _score(self, after: Position | None, depth: int, alpha: int, beta: int) -> int:
        """What a position is worth to the player who has just moved."""
        if after is None:
            return 0
        memory = self._stack, self._table, self._weights
        score = -self._search(*after, depth, -beta, -alpha, 1, NODES_LEFT + 1, *memory)
        if self._stack[NODES_LEFT] < 0:
            raise OutOfNodesError
        return score
