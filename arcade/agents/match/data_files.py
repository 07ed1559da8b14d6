"""Writes `--csv` and `--transcripts`."""

import csv
from collections.abc import Iterator
from pathlib import Path

from arcade.agents.match.run import Run
from arcade.competition.scoring import GameResult
from arcade.hosted.llm import money

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _as_text(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _rows(run: Run) -> Iterator[dict[str, object]]:
    for table_number, table in enumerate(run.tables, start=1):
        plan = table.plan
        for game in table.games:
            points = GameResult(table.entrants, tuple(game.ranks)).points()
            for seat, index in enumerate(plan.seating(game.number)):
                stats = game.stats[index]
                yield {
                    "game": plan.game_id,
                    "table": table_number,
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
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(next(_rows(run)))
        writer.writerows(map(_as_text, row.values()) for row in _rows(run))


def write_transcripts(run: Run, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(table.series.transcript(game.number) for table in run.tables for game in table.games)
