"""Sums a tournament's games into the report that `--json` prints."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import TypedDict

import numpy as np

from arcade.agents.match.display import doubt_about_forfeits, doubt_about_moves
from arcade.agents.match.report import RunReport, Usage, run_report, usage
from arcade.agents.match.results import PlayerStats
from arcade.agents.match.run import PlayedTable, Run
from arcade.agents.tournament.ratings import Array, Ratings, rate, wins_in
from arcade.agents.tournament.rerun import Rerun, rerun_details
from arcade.competition.scoring import GameResult, cross_table, standings

_FEWEST_DEALS = 5


class RatedPlayer(Usage):
    name: str
    rating: float
    ratingInterval: tuple[float, float]
    games: int
    wins: int
    draws: int
    losses: int
    points: float


class Difference(TypedDict):
    higher: str
    lower: str
    difference: float
    interval: tuple[float, float]
    real: bool


class Ranking(TypedDict):
    players: list[RatedPlayer]
    """The players are listed best first."""
    crossTable: list[list[float | None]]
    """Each row has one player's mean score against each of `players`, or None where they have not met."""
    differences: list[Difference]
    caveats: list[str]


class GameRanking(Ranking):
    game: str
    games: int
    deals: int


class Report(RunReport, Ranking):
    byGame: list[GameRanking]
    rerun: Rerun


def _results(tables: Sequence[PlayedTable]) -> list[GameResult[int]]:
    return [GameResult(table.entrants, tuple(game.ranks)) for table in tables for game in table.games]


def _wins_by_deal(tables: Sequence[PlayedTable], players: int) -> Array:
    by_deal = defaultdict(list)
    for table in tables:
        for game in table.games:
            by_deal[table.plan.deal(game.number)].append(GameResult(table.entrants, tuple(game.ranks)))
    return np.array([wins_in(by_deal[deal], players) for deal in sorted(by_deal)])


def _rounded(interval: tuple[float, float]) -> tuple[float, float]:
    return round(interval[0], 1), round(interval[1], 1)


def _rated_players(
    names: Sequence[str], tables: Sequence[PlayedTable], ratings: Ratings
) -> dict[int, RatedPlayer]:
    stats = defaultdict[int, list[PlayerStats]](list)
    for table in tables:
        for game in table.games:
            for player, own in zip(table.entrants, game.stats, strict=True):
                stats[player].append(own)
    rows = standings(range(len(names)), _results(tables))
    return {
        row.player: {
            "name": names[row.player],
            "rating": round(float(ratings.ratings[row.player]), 1),
            "ratingInterval": _rounded(ratings.interval(row.player)),
            "games": row.played,
            "wins": row.wins,
            "draws": row.draws,
            "losses": row.losses,
            "points": round(row.points, 3),
            **usage(stats[row.player], tables[0].plan.review),
        }
        for row in sorted(rows, key=lambda row: -ratings.ratings[row.player])
    }


def _repeating(tables: Sequence[PlayedTable]) -> set[int]:
    """The players most of whose games repeat another game move for move, and so add no evidence."""
    spare = defaultdict[int, int](int)
    for table in tables:
        for player in table.entrants:
            spare[player] += 2 * len({game.fingerprint for game in table.games}) - len(table.games)
    return {player for player, count in spare.items() if count < 0}


def _doubts(players: dict[int, RatedPlayer], tables: Sequence[PlayedTable]) -> dict[int, str]:
    """For each player whose rating should not be trusted, the reason."""
    doubts, repeating = {}, _repeating(tables)
    for index, player in players.items():
        if not player["games"]:
            doubts[index] = f"{player['name']} has played no games."
        elif doubt := doubt_about_moves(player["name"], player):
            doubts[index] = doubt
        elif 2 * player["forfeits"] > player["games"]:
            doubts[index] = doubt_about_forfeits(player["name"])
        elif index in repeating:
            doubts[index] = f"Most games of {player['name']} repeat another, so its interval is too narrow."
    return doubts


def _ranking(names: Sequence[str], tables: Sequence[PlayedTable], wins: Sequence[Array]) -> Ranking:
    if not wins:
        return {"players": [], "crossTable": [], "differences": [], "caveats": []}
    ratings = rate(wins)
    players, cells = _rated_players(names, tables, ratings), cross_table(_results(tables))
    doubts = _doubts(players, tables)
    caveats = [f"{doubt} It is left out of the verdicts." for doubt in doubts.values()]
    if min(map(len, wins)) < _FEWEST_DEALS:
        caveats.append(f"With fewer than {_FEWEST_DEALS} deals the intervals are very wide: raise --deals.")

    def difference(higher: int, lower: int) -> Difference:
        interval = ratings.difference_interval(higher, lower)
        return {
            "higher": names[higher],
            "lower": names[lower],
            "difference": round(float(ratings.ratings[higher] - ratings.ratings[lower]), 1),
            "interval": _rounded(interval),
            "real": interval[0] > 0 and higher not in doubts and lower not in doubts,
        }

    def mean_score(player: int, rival: int) -> float | None:
        cell = cells.get((player, rival))
        return round(float(cell.score) / len(cell.games), 4) if cell else None

    return {
        "players": list(players.values()),
        "crossTable": [[mean_score(player, rival) for rival in players] for player in players],
        "differences": [difference(*pair) for pair in combinations(players, 2)],
        "caveats": caveats,
    }


def build_report(run: Run) -> Report:
    by_game = defaultdict[str, list[PlayedTable]](list)
    for table in run.tables:
        if table.games:
            by_game[table.plan.game_id].append(table)
    wins = {game: _wins_by_deal(tables, len(run.players)) for game, tables in by_game.items()}
    rankings = {game: _ranking(run.players, tables, [wins[game]]) for game, tables in by_game.items()}
    overall = (
        next(iter(rankings.values()))
        if len(rankings) == 1
        else _ranking(run.players, run.tables, list(wins.values()))
    )
    return {
        **overall,
        **run_report(run),
        "byGame": [
            {
                "game": game,
                "games": sum(len(table.games) for table in by_game[game]),
                "deals": len(wins[game]),
                **ranking,
            }
            for game, ranking in rankings.items()
        ],
        "rerun": rerun_details(run),
    }
