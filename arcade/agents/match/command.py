"""The command line of `arcade match`, which is a tournament of one table."""

from argparse import ArgumentParser, Namespace

from arcade.agents.match.arguments import (
    PLAYER_FORMS,
    add_series_arguments,
    count,
    describe_seats,
    game_named,
    parse_options,
)
from arcade.agents.match.display import print_report
from arcade.agents.match.plan import Plan, SeriesError
from arcade.agents.match.report import build_report
from arcade.agents.match.run import TablePlan
from arcade.agents.match.series_command import run_command
from games.registry import GAMES

_USUAL_GAMES = 100


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "arcade match", description="Play a series with no server and no clocks, and see who is stronger."
    )
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(GAMES))
    add("players", metavar="PLAYER", nargs="+", help=f"one for each seat: {PLAYER_FORMS}")
    add("--games", metavar="N", type=count, help=f"default {_USUAL_GAMES}, rounded up to whole rotations")
    add_series_arguments(parser)
    return parser


def _plan_table(arguments: Namespace) -> tuple[tuple[str, ...], list[TablePlan]]:
    game, players = game_named(arguments.game), tuple(name.strip() for name in arguments.players)
    if len(players) not in game.seats:
        advice = ". To compare more, use arcade tournament" if len(players) > game.seats[-1] else ""
        raise SeriesError(describe_seats(game) + advice)
    (options,), seats = parse_options([game], arguments.option)
    if seats not in (None, len(players)):
        raise SeriesError(f"--option seats={seats} needs {seats} players, one for each seat")
    plan = Plan(
        game_id=game.id,
        players=players,
        seed=arguments.seed.strip(),
        options=options,
        on_failure=arguments.on_failure,
        instructions=arguments.prompt,
        records=arguments.records,
        transcripts=bool(arguments.transcripts),
        review=arguments.review,
    )
    games = arguments.games or _USUAL_GAMES + -_USUAL_GAMES % len(players)
    return players, [TablePlan(plan, tuple(range(len(players))), games)]


def main(command_line: list[str]) -> int:
    return run_command(_parser(), command_line, _plan_table, build_report, print_report)
