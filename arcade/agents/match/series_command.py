"""What `arcade match` and `arcade tournament` both do."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TypeVar

from arcade.agents.match import data_files
from arcade.agents.match.arguments import require_loadable
from arcade.agents.match.plan import SeriesError
from arcade.agents.match.report import RunReport
from arcade.agents.match.run import INTERRUPTED, Run, TablePlan, play_tables
from arcade.hosted.llm import money

R = TypeVar("R", bound=RunReport)


def _require_writable(files: Sequence[Path]) -> None:
    """A bad path is found before any game is paid for. A file that exists is left as it is until the end."""
    if len({file.resolve() for file in files}) < len(files):
        raise SeriesError("--report, --csv and --transcripts each need a file of their own")
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        existed = file.exists()
        file.open("ab").close()
        if not existed:
            file.unlink()


def _play(arguments: Namespace, players: tuple[str, ...], tables: Sequence[TablePlan]) -> Run:
    require_loadable(players, arguments.max_cost)
    _require_writable([file for file in (arguments.report, arguments.csv, arguments.transcripts) if file])
    for table in tables:
        if table.plan.records:
            table.plan.records.mkdir(parents=True, exist_ok=True)
    return play_tables(
        players, tables, resume=arguments.resume, jobs=arguments.jobs, max_cost=arguments.max_cost or 0
    )


def _write_files(arguments: Namespace, run: Run) -> None:
    if not any(table.games for table in run.tables):
        return
    if arguments.csv:
        data_files.write_csv(run, arguments.csv)
    if arguments.transcripts:
        data_files.write_transcripts(run, arguments.transcripts)
    if arguments.report:
        from arcade.agents.tournament import (
            html_report,  # It imports SciPy and Django, which are slow to load.
        )

        html_report.write(run, arguments.report)


def _closing_notes(report: RunReport) -> Iterator[str]:
    if report["voidGames"]:
        yield f"Void games, which count for nobody: {report['voidGames']}. {report['voidReason']}"
    if report["totalSpentUsd"]:
        run, total = (
            money.format_usd(money.micros(usd)) for usd in (report["spentUsd"], report["totalSpentUsd"])
        )
        yield f"This run spent {run}. The whole series has spent {total}, unfinished games included."
    if report["stopped"]:
        yield f"The series stopped early. {report['stopped']}"
    if report["stopped"] or report["voidGames"]:
        yield "--resume plays the games that are missing."


def run_command(
    parser: ArgumentParser,
    command_line: list[str],
    plan_tables: Callable[[Namespace], tuple[tuple[str, ...], Sequence[TablePlan]]],
    build_report: Callable[[Run], R],
    print_report: Callable[[R], None],
) -> int:
    """Play, write the files, print the report and return the exit status."""
    arguments = parser.parse_intermixed_args(command_line)
    try:
        with redirect_stdout(sys.stderr):  # What a player prints is no part of the report.
            run = _play(arguments, *plan_tables(arguments))
        run.command = [*parser.prog.split(), *command_line]
        _write_files(arguments, run)
    except (SeriesError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    report = build_report(run)
    if arguments.json:
        print(json.dumps(report))
    elif report["games"]:
        print_report(report)
    for note in _closing_notes(report):
        print(note, file=sys.stderr)
    if report["stopped"] == INTERRUPTED:
        return 130
    return 1 if report["stopped"] or report["voidGames"] else 0
