"""Writes `--csv` and `--transcripts`."""

from collections.abc import Iterator
from pathlib import Path

from arcade.agents.match.run import Run
from arcade.competition.scoring import GameResult
from arcade.hosted.llm import money
from arcade.people.spreadsheets import as_csv


def _rows(run: Run) -> Iterator[dict[str, object]]:
    for table_number, table in enumerate(run.tables, start=1):
        plan = table.plan
        for game in table.games:
            points = GameResult(table.entrants, tuple(game.ranks)).points()
            for seat, index in enumerate(plan.seating(game.number)):
                stats = game.stats[index]
                yield {
                    "table": table_number,
                    "game": plan.game_id,
                    "number": game.number + 1,
                    "deal": plan.deal(game.number),
                    "seat": seat,
                    "player": plan.players[index],
                    "rank": game.ranks[index],
                    "points": round(float(points[table.entrants[index]]), 4),
                    "moves": stats.moves,
                    "timeouts": stats.timeouts,
                    "forfeited": int(stats.forfeited),
                    "seconds": round(stats.seconds, 4),
                    "calls": stats.calls,
                    "inputTokens": stats.input_tokens,
                    "outputTokens": stats.output_tokens,
                    "costUsd": money.dollars(stats.cost),
                    "firstProblem": stats.first_problem,
                }


def write_csv(run: Run, path: Path) -> None:
    """A row for each player in each game. The run must have a game."""
    path.write_bytes(as_csv(list(next(_rows(run))), _rows(run)))


def write_transcripts(run: Run, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(table.series.transcript(game.number) for table in run.tables for game in table.games)
