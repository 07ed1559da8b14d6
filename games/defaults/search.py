"""A bot and a judge for any game: Monte Carlo tree search, which needs to know only the rules.

Each trial starts from a state that is imagined from the seat's view, with dice of its own. So the search
cannot use a secret or foresee a roll. Its effort is counted in trials and moves, and never in seconds, so
that a seed gives the same move on any machine.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any, NamedTuple

from games.contract import AnyView
from games.defaults.short_rules import ShortRules, as_step
from games.dice import Dice
from games.options import Level
from games.review.judge import Assessment, Decision, Judge
from games.review.rollouts import new_dice


class Effort(NamedTuple):
    """The search stops at whichever limit it reaches first."""

    trials: int
    moves: int


_EFFORTS: Mapping[Level, Effort] = {
    "low": Effort(trials=12, moves=600),
    "medium": Effort(trials=120, moves=6_000),
    "high": Effort(trials=1_500, moves=40_000),
}
_FOR_CHANCES = Effort(trials=100, moves=1_000)
_LONGEST_TRIAL = 500
"""A trial that has not ended after this many moves counts as a draw."""
_EXPLORATION = 0.8
_LEAST_DOUBT = 0.05
"""Random play is a rough guide, so the judge does not hold a smaller loss against a player."""


@dataclass(slots=True)
class _Node:
    """One seat's move, after the moves that lead to it."""

    seat: int
    action: Any
    offered: int = 0
    """The number of trials in which it was legal, which depends on the cards and the dice."""
    tried: int = 0
    won: float = 0.0
    replies: dict[tuple[int, bytes], "_Node"] = field(default_factory=dict)

    @property
    def chance(self) -> float:
        return self.won / self.tried if self.tried else 0.0

    def promise(self) -> float:
        return self.chance + _EXPLORATION * sqrt(log(self.offered) / self.tried)


class _Search:
    def __init__(self, rules: ShortRules, seats: range, random: Random) -> None:
        self.rules, self.seats, self.random, self.dice = rules, seats, random, new_dice(random)
        self.root = _Node(seat=-1, action=None)
        self.moves_made = 0

    def run(self, imagine: Callable[[Dice], Any], seat: int, effort: Effort, only: Any = None) -> list[float]:
        """Grow the tree, and return each seat's mean share. With `only`, every trial opens with that move."""
        totals, trials = [0.0] * self.seats[-1], 0
        while trials < effort.trials and self.moves_made < effort.moves:
            shares = self._trial(imagine(self.dice), seat, only)
            totals, trials = [total + share for total, share in zip(totals, shares, strict=True)], trials + 1
        return [total / trials for total in totals]

    def best(self) -> _Node:
        return max(self.root.replies.values(), key=lambda node: (node.tried, node.chance))

    def _trial(self, state: Any, seat: int, only: Any) -> Sequence[float]:
        """Follow the tree until a move is new to it, and play at random from there."""
        rules, node, path = self.rules, self.root, list[_Node]()
        for depth in range(_LONGEST_TRIAL):
            moves = [only] if only and not depth else rules.moves_of(state, seat)
            if not depth or node.tried:
                path.append(node := self._reply(node, seat, moves))
                action = node.action
            else:
                action = self.random.choice(moves)
            state = as_step(rules.own_apply(state, seat, action, self.dice)).state
            self.moves_made += 1
            if state.result:
                break
            seat = min(rules.prompts(state))
        shares = self._shares(state)
        for node in path:
            node.tried += 1
            node.won += shares[node.seat]
        return shares

    def _reply(self, parent: _Node, seat: int, moves: Sequence[Any]) -> _Node:
        offered = []
        for move in moves:
            key = seat, self.rules.action_codec.encode(move)
            node = parent.replies.get(key) or parent.replies.setdefault(key, _Node(seat, move))
            node.offered += 1
            offered.append(node)
        untried = [node for node in offered if not node.tried]
        return self.random.choice(untried) if untried else max(offered, key=_Node.promise)

    def _shares(self, state: Any) -> list[float]:
        """1 for a winner. In a draw, the seats have equal shares."""
        result = state.result
        winners = result.winners if result else ()
        even = 1 / (len(result.standings) if result and result.standings else self.seats[0])
        return [float(seat in winners) if winners else even for seat in range(self.seats[-1])]


@dataclass(frozen=True)
class SearchPlayer:
    """The bot and the judge of one game."""

    rules: ShortRules
    seats: range
    """A state does not say how many seats it has, so shares are listed for the most that the game allows."""

    def choose(self, view: AnyView, level: Level, random: Random) -> Any:
        assert view.legal
        assert view.you is not None
        if len(view.legal.moves) == 1:
            return view.legal.moves[0]
        search = _Search(self.rules, self.seats, random)
        search.run(lambda dice: self.rules.imagine(view, dice), view.you, _EFFORTS[level])
        return search.best().action

    @property
    def judge(self) -> Judge[Any, Any, Any]:
        return Judge(chances=self._chances, assess=self._assess)

    def _chances(self, state: Any) -> Sequence[float]:
        search = _Search(self.rules, self.seats, Random(0))
        return search.run(lambda dice: state, min(self.rules.prompts(state)), _FOR_CHANCES)

    def _assess(self, decision: Decision[Any, Any, Any]) -> Assessment:
        """The played move and Hard's each get a search of their own, so that both are rated as exactly."""
        view, seat, played = decision.view, decision.seat, decision.played

        def searched(level: Level, only: Any = None) -> _Search:
            search = _Search(self.rules, self.seats, decision.random)
            search.run(lambda dice: self.rules.imagine(view, dice), seat, _EFFORTS[level], only)
            return search

        whole = searched("high")
        best = whole.best()
        stake = best.chance - min(node.chance for node in whole.root.replies.values() if node.tried)
        if best.action == played:
            return Assessment(played, stake=stake)
        better, worse = (searched("high", only).best() for only in (best.action, played))
        loss = better.chance - worse.chance
        if loss <= 0:
            return Assessment(played, stake=stake)
        return Assessment(best.action, loss, max(stake, loss), _LEAST_DOUBT + 1 / sqrt(worse.tried))
