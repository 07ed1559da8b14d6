"""Sums a series' games into the report that `--json` prints."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean
from typing import TypedDict

from arcade.agents.match.plan import Plan
from arcade.agents.match.results import FinishedGame, PlayerStats
from arcade.agents.match.run import Run
from arcade.hosted.llm import money
from games.review.results import SeatReview

_Z = NormalDist().inv_cdf(0.975)


class ReviewTotals(TypedDict, total=False):
    """These are given only with `--review`. The two rates are None if the player never had a choice."""

    accuracy: float | None
    blunderRate: float | None
    """The share of `reviewedDecisions` that were blunders."""
    reviewedDecisions: int


class Usage(ReviewTotals):
    """A player's moves, failures, time and cost."""

    moves: int
    timeouts: int
    forfeits: int
    illegalMoves: int
    failures: dict[str, int]
    firstProblem: str | None
    seconds: float
    secondsPerMove: float
    calls: int
    inputTokens: int
    outputTokens: int
    costUsd: float


class PlayerReport(Usage):
    name: str
    games: int
    wins: int
    draws: int
    losses: int
    winRate: float
    winRateInterval: tuple[float, float]
    score: float
    scoreInterval: tuple[float, float]
    meanRank: float


def interval(deals: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Wilson's 95% interval for the mean of results from 0 to 1, given deal by deal.

    The games of one deal are not independent. Where that adds variance they count as fewer games; where it
    takes some away they never count as more.
    """
    count = sum(map(len, deals))
    if not count:
        return 0, 1
    mean = sum(map(sum, deals)) / count
    variance = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals) / count**2
    games = min(count, mean * (1 - mean) / variance) if variance else count
    pull = _Z**2 / games
    spread = _Z * sqrt(mean * (1 - mean) / games + pull / (4 * games))
    low, high = ((mean + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
    return round(max(0, low), 4), round(min(1, high), 4)


def _review_totals(reviews: Sequence[SeatReview]) -> ReviewTotals:
    accuracies = [review.accuracy for review in reviews if review.accuracy is not None]
    decisions = sum(review.decisions for review in reviews)
    return {
        "accuracy": round(fmean(accuracies), 1) if accuracies else None,
        "blunderRate": round(sum(review.blunders for review in reviews) / decisions, 4)
        if decisions
        else None,
        "reviewedDecisions": decisions,
    }


def usage(stats: Sequence[PlayerStats], is_reviewed: bool) -> Usage:
    failures = sum((Counter(one.failures) for one in stats if one.failures), Counter[str]())
    moves, seconds = sum(one.moves for one in stats), sum(one.seconds for one in stats)
    reviews = [one.review for one in stats if one.review]
    review_totals = _review_totals(reviews) if is_reviewed else ReviewTotals()
    return {
        "moves": moves,
        "timeouts": sum(one.timeouts for one in stats),
        "forfeits": sum(one.forfeited for one in stats),
        "illegalMoves": failures["illegal"],
        "failures": dict(failures),
        "firstProblem": next((one.first_problem for one in stats if one.first_problem), None),
        "seconds": round(seconds, 3),
        "secondsPerMove": round(seconds / max(1, moves), 6),
        "calls": sum(one.calls for one in stats),
        "inputTokens": sum(one.input_tokens for one in stats),
        "outputTokens": sum(one.output_tokens for one in stats),
        "costUsd": money.dollars(sum(one.cost for one in stats)),
        **review_totals,
    }


def _player_report(plan: Plan, played: Sequence[FinishedGame], index: int) -> PlayerReport:
    by_deal = defaultdict(list)
    for game in played:
        by_deal[plan.deal(game.number)].append(game.outcomes[index])
    outcomes = Counter(game.outcomes[index] for game in played)
    games = max(1, len(played))
    return {
        "name": plan.players[index],
        "games": len(played),
        "wins": outcomes[1],
        "draws": outcomes[0.5],
        "losses": outcomes[0],
        "winRate": round(outcomes[1] / games, 4),
        "winRateInterval": interval([[outcome == 1 for outcome in deal] for deal in by_deal.values()]),
        "score": round((outcomes[1] + outcomes[0.5] / 2) / games, 4),
        "scoreInterval": interval(list(by_deal.values())),
        "meanRank": round(fmean([game.ranks[index] for game in played] or [0]), 3),
        **usage([game.stats[index] for game in played], plan.review),
    }


class RunReport(TypedDict):
    """How the run went. A match's report and a tournament's both have these fields."""

    seed: str
    games: int
    voidGames: int
    voidReason: str | None
    spentUsd: float
    totalSpentUsd: float
    stopped: str | None


class Report(RunReport):
    game: str
    distinctGames: int
    players: list[PlayerReport]


def run_report(run: Run) -> RunReport:
    return {
        "seed": run.tables[0].plan.seed,
        "games": sum(len(table.games) for table in run.tables),
        "voidGames": len(run.void),
        "voidReason": str(run.void[0]) if run.void else None,
        "spentUsd": money.dollars(run.spent),
        "totalSpentUsd": money.dollars(sum(table.series.spent() for table in run.tables)),
        "stopped": run.stopped,
    }


def build_report(run: Run) -> Report:
    """The report of a run that has one table."""
    ((plan, played),) = [(table.plan, table.games) for table in run.tables]
    return {
        "game": plan.game_id,
        **run_report(run),
        "distinctGames": len({game.fingerprint for game in played}),
        "players": [_player_report(plan, played, index) for index in range(len(plan.players))],
    }
