"""The command line of `arcade match`."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing, redirect_stdout
from pathlib import Path

from pydantic import ValidationError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from arcade.agents.match import display, journal, series
from arcade.agents.match.plan import CannotPlay, Plan, Played
from arcade.agents.match.players import player
from arcade.agents.match.purse import Purse
from arcade.agents.match.report import Report, report
from arcade.hosted.llm import money
from games.codec import Json, wire_name
from games.contract import AnyGame
from games.registry import GAMES

_USUAL_GAMES = 100
_MOST = 10**6
_MOST_JOBS = 256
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
    add("--resume", action="store_true", help="keep the games that this series has played already")
    add("--records", metavar="FOLDER", type=Path, help="write each game's record there")
    add("--json", action="store_true", help="print the report as JSON")
    return parser


def _game(name: str) -> AnyGame:
    name = name.strip().lower()
    for game in GAMES.values():
        if name in (game.id, *game.aliases):
            return game
    raise CannotPlay(f"There is no such game. The games are: {', '.join(GAMES)}")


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
            raise CannotPlay(f"Expected --option NAME=VALUE. {game.id} has: {', '.join(known.values())}")
        given[known[name]] = _value(text)
    try:
        return game.options_codec.dump(game.options_codec.parse(json.dumps(given)))
    except ValidationError as error:
        problem = error.errors()[0]
        raise CannotPlay(f"--option {'.'.join(map(str, problem['loc'][:1]))}: {problem['msg']}") from None


def _plan(asked: Namespace) -> Plan:
    game, players = _game(asked.game), tuple(name.strip() for name in asked.players)
    if len(players) not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        raise CannotPlay(f"{game.id} takes {least if least == most else f'{least} to {most}'} players")
    options = _options(game, asked.option, len(players))
    if [name for name in players if player(name).paid] and asked.max_cost is None:
        raise CannotPlay("A paid model needs --max-cost USD: the most that this run may spend")
    if asked.records:
        asked.records.mkdir(parents=True, exist_ok=True)
    return Plan(
        game_id=game.id, players=players, seed=asked.seed.strip(), options=options, records=asked.records
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(plan: Plan, asked: Namespace) -> Report:
    games = asked.games or _USUAL_GAMES + -_USUAL_GAMES % len(plan.players)
    earlier = journal.read(plan) if asked.resume else {}
    played: list[Played] = [game for number, game in earlier.items() if number < games]
    left = [number for number in range(games) if number not in earlier]
    purse, stopped, console = Purse(asked.max_cost or 0), None, Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        journal.writing(plan, asked.resume) as keep,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(series.play_all(plan, left, min(asked.jobs or _cores(), _MOST_JOBS), purse)) as results,
    ):
        bar = progress.add_task(plan.game.name.text, total=games, completed=len(played))
        try:
            for game in results:
                keep(game)
                played.append(game)
                progress.advance(bar)
        except CannotPlay as error:
            stopped = str(error)
        except KeyboardInterrupt:
            stopped = _INTERRUPTED
    return report(plan, played, purse.spent, stopped)


def main(arguments: list[str]) -> int:
    asked = _parser().parse_intermixed_args(arguments)
    try:
        with redirect_stdout(sys.stderr):  # What a player prints is no part of the report.
            result = _play(_plan(asked), asked)
    except (CannotPlay, OSError) as error:
        print(f"arcade match: {error}", file=sys.stderr)
        return 2
    if asked.json:
        print(json.dumps(result))
    elif result["games"]:
        display.show(result)
    if result["stopped"]:
        spent = f" It spent {money.shown(money.micros(result['spentUsd']))}." if result["spentUsd"] else ""
        print(f"The series stopped early. {result['stopped']}{spent} --resume carries on.", file=sys.stderr)
    return 130 if result["stopped"] == _INTERRUPTED else int(bool(result["stopped"]))
