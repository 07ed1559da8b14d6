"""Plays the games that a command's tables still lack, with a progress bar."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn

from arcade.agents.match.plan import Plan, SeriesError
from arcade.agents.match.player_loader import load_player
from arcade.agents.match.results import FinishedGame, VoidGame
from arcade.agents.match.saved_series import SavedSeries
from arcade.agents.match.series_runner import Task, play_games
from arcade.agents.match.spend_cap import SpendCap
from arcade.hosted.llm import money

INTERRUPTED = "Interrupted."
_MOST_JOBS = 256
_MOST_VOID_IN_A_ROW = 3
_PASSES = 20
"""The tables take turns, in up to this many passes, so that a run which stops early has games from all."""


class TablePlan(NamedTuple):
    """One group of players at one game. A match has one table, and a tournament many."""

    plan: Plan
    entrants: tuple[int, ...]
    """For each of the plan's players, its index among all the players of the run."""
    game_count: int


class PlayedTable(NamedTuple):
    series: SavedSeries
    entrants: tuple[int, ...]
    games: list[FinishedGame]

    @property
    def plan(self) -> Plan:
        return self.series.plan


@dataclass
class Run:
    players: tuple[str, ...]
    versions: dict[str, str]
    """For each player, a text that changes with its code or settings."""
    tables: list[PlayedTable] = field(default_factory=list)
    void: list[VoidGame] = field(default_factory=list)
    command: Sequence[str] = ()
    spent: money.Micros = 0
    stopped: str | None = None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(run: Run, tasks: list[Task], jobs: int, spend_cap: SpendCap) -> None:
    games_of = {table.series: table.games for table in run.tables}
    done, void_in_a_row, console = sum(map(len, games_of.values())), 0, Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("{task.fields[cost]}"))
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(play_games(tasks, jobs, spend_cap)) as results,
    ):
        bar = progress.add_task("Playing", total=done + len(tasks), completed=done, cost="")
        for task, game in results:
            if isinstance(game, VoidGame):
                run.void.append(game)
                void_in_a_row += 1
            else:
                task.series.add(game)
                games_of[task.series].append(game)
                void_in_a_row = 0
            if void_in_a_row == _MOST_VOID_IN_A_ROW:
                raise SeriesError(f"{void_in_a_row} games in a row were void.")
            cost = money.format_usd(spend_cap.spent) if spend_cap.spent else ""
            progress.update(bar, advance=1, description=task.series.plan.game.name.text, cost=cost)


def play_tables(
    players: tuple[str, ...], tables: Sequence[TablePlan], *, resume: bool, jobs: int | None, max_cost: int
) -> Run:
    """A run that is interrupted or cannot go on still returns its games, and says why in `stopped`."""
    run, spend_cap = Run(players, {name: load_player(name).version() for name in players}), SpendCap(max_cost)
    passes: list[list[Task]] = [[] for _ in range(_PASSES)]
    for plan, entrants, game_count in tables:
        series = SavedSeries(plan, run.versions, resume)
        saved, done = series.games(), list[FinishedGame]()
        run.tables.append(PlayedTable(series, entrants, done))
        for number in range(game_count):
            game = saved.get(number)
            if game and (game.is_reviewed or not plan.review):
                done.append(game)
            else:
                turn = _PASSES * plan.deal(number) * len(entrants) // game_count
                passes[turn].append(Task(series, number, game))
    tasks = [task for of_pass in passes for task in of_pass]
    if resume and not any(table.games for table in run.tables) and not any(task.saved for task in tasks):
        print("No games are saved for these players as they are now, so all are played.", file=sys.stderr)
    try:
        _play(run, tasks, min(jobs or _cores(), _MOST_JOBS), spend_cap)
    except SeriesError as error:
        run.stopped = str(error)
    except KeyboardInterrupt:
        run.stopped = INTERRUPTED
    run.spent = spend_cap.spent
    for table in run.tables:
        table.games.sort(key=lambda game: game.number)
    return run
