"""The command line of `arcade match`."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import get_args

from pydantic import ValidationError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from arcade.agents.match.display import print_report
from arcade.agents.match.plan import OnFailure, Plan, SeriesError
from arcade.agents.match.player_loader import load_player
from arcade.agents.match.report import Report, build_report
from arcade.agents.match.results import VoidGame
from arcade.agents.match.saved_series import SavedSeries
from arcade.agents.match.series_runner import play_games
from arcade.agents.match.spend_cap import SpendCap
from arcade.hosted.llm import money
from games.codec import Json, wire_name
from games.contract import AnyGame
from games.registry import GAMES

_USUAL_GAMES = 100
_MOST = 10**6
_MOST_JOBS = 256
_MOST_VOID_IN_A_ROW = 3
_INTERRUPTED = "Interrupted."


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= _MOST:
        raise ArgumentTypeError(f"expected a whole number from 1 to {_MOST}")
    return int(text)


def _usd(text: str) -> money.Micros:
    try:
        if 0 <= (usd := float(text.strip().removeprefix("$"))) <= _MOST:
            return money.micros(usd)
    except ValueError:
        pass
    raise ArgumentTypeError("expected US dollars, such as 2.50")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "arcade match", description="Play a series with no server and no clocks, and see who is stronger."
    )
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(GAMES))
    add(
        "players",
        metavar="PLAYER",
        nargs="+",
        help="one for each seat: random, house:LEVEL, model:PROVIDER/MODEL or python:MODULE:FUNCTION",
    )
    add("--games", metavar="N", type=_count, help=f"default {_USUAL_GAMES}, rounded up to whole rotations")
    add("--seed", metavar="S", default="1", help="the same seed gives the same deals; default 1")
    add("--option", metavar="K=V", action="append", default=[], help="one of the game's options")
    add("--jobs", metavar="N", type=_count, help="games played at once; default one for each core")
    add("--max-cost", metavar="USD", type=_usd, help="the most that this run may spend; paid models need it")
    add(
        "--on-failure",
        type=str.lower,
        choices=get_args(OnFailure),
        default="forfeit",
        help="what a crash or an illegal move gets: a loss (the default), a random move or the timeout move",
    )
    add("--resume", action="store_true", help="keep the games that this series has played already")
    add("--records", metavar="FOLDER", type=Path, help="write each game's record there")
    add("--json", action="store_true", help="print the report as JSON")
    return parser


def _game(name: str) -> AnyGame:
    name = name.strip().lower()
    for game in GAMES.values():
        if name in (game.id, *game.aliases):
            return game
    raise SeriesError(f"There is no such game. The games are: {', '.join(GAMES)}")


def _value(text: str) -> Json:
    try:
        return json.loads(text.lower())
    except ValueError:
        return text.strip().lower()


def _options(game: AnyGame, pairs: list[str], seats: int) -> Json:
    known = {wire_name(field).lower(): wire_name(field) for field in game.types.options.__dataclass_fields__}
    given = {}
    for name, equals, text in (pair.partition("=") for pair in pairs):
        name = name.strip().lower()
        if name == "seats" and _value(text) == seats:
            continue
        if not equals or name not in known:
            raise SeriesError(f"Expected --option NAME=VALUE. {game.id} has: {', '.join(known.values())}")
        given[known[name]] = _value(text)
    try:
        return game.options_codec.dump(game.options_codec.parse(json.dumps(given)))
    except ValidationError as error:
        problem = error.errors()[0]
        raise SeriesError(f"--option {'.'.join(map(str, problem['loc'][:1]))}: {problem['msg']}") from None


def _plan(arguments: Namespace) -> Plan:
    game, players = _game(arguments.game), tuple(name.strip() for name in arguments.players)
    if len(players) not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        raise SeriesError(f"{game.id} takes {least if least == most else f'{least} to {most}'} players")
    options = _options(game, arguments.option, len(players))
    if [name for name in players if load_player(name).paid] and arguments.max_cost is None:
        raise SeriesError("A paid model needs --max-cost USD: the most that this run may spend")
    if arguments.records:
        arguments.records.mkdir(parents=True, exist_ok=True)
    return Plan(
        game_id=game.id,
        players=players,
        seed=arguments.seed.strip(),
        options=options,
        on_failure=arguments.on_failure,
        records=arguments.records,
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(plan: Plan, arguments: Namespace) -> Report:
    games = arguments.games or _USUAL_GAMES + -_USUAL_GAMES % len(plan.players)
    saved = SavedSeries(plan, arguments.resume)
    earlier = saved.games()
    if arguments.resume and not earlier:
        print("No games are saved for these players as they are now, so all are played.", file=sys.stderr)
    played = [game for number, game in earlier.items() if number < games]
    left = [number for number in range(games) if number not in earlier]
    spend_cap = SpendCap(arguments.max_cost or 0, saved.spend_log)
    jobs = min(arguments.jobs or _cores(), _MOST_JOBS)
    void: list[VoidGame] = []
    void_in_a_row, stopped, console = 0, None, Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(play_games(plan, left, jobs, spend_cap)) as results,
    ):
        bar = progress.add_task(plan.game.name.text, total=games, completed=len(played))
        try:
            for game in results:
                if isinstance(game, VoidGame):
                    void.append(game)
                    void_in_a_row += 1
                else:
                    saved.add(game)
                    played.append(game)
                    void_in_a_row = 0
                if void_in_a_row == _MOST_VOID_IN_A_ROW:
                    raise SeriesError(f"{void_in_a_row} games in a row were void.")
                progress.advance(bar)
        except SeriesError as error:
            stopped = str(error)
        except KeyboardInterrupt:
            stopped = _INTERRUPTED
    return build_report(plan, played, void, spend_cap, stopped)


def _closing_notes(report: Report) -> Iterator[str]:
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


def main(command_line: list[str]) -> int:
    arguments = _parser().parse_intermixed_args(command_line)
    try:
        with redirect_stdout(sys.stderr):  # What a player prints is no part of the report.
            report = _play(_plan(arguments), arguments)
    except (SeriesError, OSError) as error:
        print(f"arcade match: {error}", file=sys.stderr)
        return 2
    if arguments.json:
        print(json.dumps(report))
    elif report["games"]:
        print_report(report)
    for note in _closing_notes(report):
        print(note, file=sys.stderr)
    if report["stopped"] == _INTERRUPTED:
        return 130
    return 1 if report["stopped"] or report["voidGames"] else 0
